// Writes the third generation's tables, and each of its games' own. Usage: tsx scripts/data/gen3.ts [FACTS_FOLDER]
import { isDeepStrictEqual } from 'node:util';
import { Dex } from '@pkmn/dex';
import type { EmeraldStats } from '../../src/gen3/data/types.js';
import { leafGreenFrom, type Facts } from './gen3-facts.js';
import { ITEM_NAMES, MOVE_FLAGS, titleCase } from './gen3-names.js';
import { trainerTables } from './gen3-trainers.js';
import { literal, readFacts, table, writer } from './tables.js';

const facts = readFacts<Facts>('emerald');
const write = writer('gen3.ts', 'gen3/data/packed.js', /\b(?:Emerald[A-Z]\w+|Packed\w+)/g);
const dex = Dex.forGen(3);

function itemName(id: string, capitals: string): string {
  if (/^[th]m\d+$/.test(id)) return capitals;
  const peer = dex.items.get(id);
  return ITEM_NAMES[id] ?? (peer.exists && peer.id === id ? peer.name : titleCase(capitals));
}

function enumeration(name: string, names: readonly string[], extra = ''): string {
  const members = names.map((member) => member.normalize('NFKD').replace(/[^A-Za-z0-9]/g, ''));
  return `export const enum ${name} {\n${extra}  None = 0,\n${members.map((member) => `  ${member},\n`).join('')}}\n`;
}

const speciesIdsOf = ({ species }: Facts): string[] =>
  Object.keys(species).sort((a, b) => species[a].number - species[b].number);
const moveIds = Object.keys(facts.moves);
const itemIds = Object.keys(facts.items);
const abilityIds = Object.keys(facts.abilities);

const speciesNames = speciesIdsOf(facts).map((id) => dex.species.get(id).baseSpecies);
const moveNames = moveIds.map((id) => (id === 'hiddenpower' ? 'Hidden Power' : dex.moves.get(id).name));
const itemNames = itemIds.map((id) => itemName(id, facts.items[id].name));
const abilityNames = abilityIds.map((id) =>
  dex.abilities.get(id).exists ? dex.abilities.get(id).name : titleCase(id),
);

const moveNumber = (id: string): number => facts.moves[id].index;
const inOrder = ({ hp, atk, def, spe, spa, spd }: EmeraldStats): number[] => [hp, atk, def, spe, spa, spd];

function speciesOf(game: Facts): unknown[] {
  return speciesIdsOf(game).map((id) => {
    const fact = game.species[id];
    const { index, types, abilities, genderRatio, catchRate, baseExp, growthRate, baseFriendship, weight } = fact;
    return [
      ...[
        dex.species.get(id).name,
        index,
        [...new Set(types)],
        inOrder(fact.baseStats),
        abilities,
        genderRatio,
        catchRate,
      ],
      ...[baseExp, inOrder(fact.evYield), growthRate, baseFriendship, weight],
      fact.learnset.flatMap(([level, move]) => [level, moveNumber(move)]),
      ...(fact.tableStats ? [inOrder(fact.tableStats)] : []),
    ];
  });
}

function movesOf(game: Facts): unknown[] {
  return moveIds.map((id, row) => {
    const { effect, type, power, accuracy, pp, effectChance, target, priority, flags } = game.moves[id];
    const listedIn = Object.keys(MOVE_FLAGS).filter((flag) => MOVE_FLAGS[flag].includes(id));
    return [moveNames[row], effect, type, power, accuracy, pp, effectChance, target, priority, [...flags, ...listedIn]];
  });
}

function itemsOf(game: Facts): unknown[] {
  return itemIds.map((id, row) => {
    const { index, holdEffect, holdParameter, battleUse, effect } = game.items[id] ?? facts.items[id];
    const teaches = game.machines[id];
    const powers = { holdEffect, holdParameter, battleUse, use: effect, teaches };
    return [id, itemNames[row], index, ...(holdEffect || holdParameter || battleUse || teaches ? [powers] : [])];
  });
}

write(
  'gen3/data/ids',
  enumeration('Species', speciesNames),
  enumeration(
    'Move',
    moveNames,
    '  /** In a history: the Pokémon could not move, or its move is not on record. */\n  Unavailable = -1,\n',
  ),
  enumeration('Ability', abilityNames),
  enumeration('Item', itemNames),
);
write('gen3/data/species', table('SPECIES', 'PackedSpecies', speciesOf(facts)));
function bySpecies(name: string, type: string, game: Facts, field: 'evolutions' | 'wildItems'): string {
  const rows = speciesIdsOf(game)
    .map((id) => game.species[id])
    .filter((fact) => fact[field].some(Boolean));
  return `export const ${name}: ${type} = {\n${rows.map((fact) => `  ${fact.number}: ${literal(fact[field])},\n`).join('')}};\n`;
}

function lessons(name: string, game: Facts, field: 'machines' | 'tutors'): string {
  const taught = speciesIdsOf(game).map((id) => game.species[id][field]);
  const moves = field === 'machines' ? Object.values(game.machines) : [...new Set(taught.flat())];
  const digits = taught.map((list) => moves.map((move) => Number(list.includes(move))).join(''));
  return `export const ${name}: PackedLessons = ${literal({ moves, bySpecies: digits })};\n`;
}

const growthOf = (game: Facts): string[] => [
  lessons('TUTORS', game, 'tutors'),
  bySpecies('WILD_ITEMS', 'PackedWildItems', game, 'wildItems'),
];

write(
  'gen3/data/growth',
  bySpecies('EVOLUTIONS', 'PackedEvolutions', facts, 'evolutions'),
  lessons('MACHINES', facts, 'machines'),
);
write('gen3/data/moves', table('MOVES', 'PackedMove', movesOf(facts)));
write('gen3/data/items', table('ITEMS', 'PackedItem', itemsOf(facts)));
write(
  'gen3/data/tables',
  table('ABILITY_NAMES', 'string', abilityNames),
  table('CHART', 'EmeraldChartRow', facts.typeChart),
  table(
    'NATURES',
    'EmeraldNatureData',
    Object.entries(facts.natures).map(([id, { plus = null, minus = null, dislikes = null }]) => {
      return { id, name: titleCase(id), plus, minus, dislikes };
    }),
  ),
  table(
    'TERRAINS',
    'PackedTerrain',
    Object.entries(facts.terrains).map(([id, { naturePower, camouflage }]) => [
      id,
      moveNumber(naturePower),
      camouflage,
    ]),
  ),
  `export const EXPERIENCE: Readonly<Record<EmeraldGrowthRate, readonly number[]>> = ${literal(facts.experience)};\n`,
  `export const FRIENDSHIP_CHANGES = ${literal(facts.friendshipChanges)} as const;\n`,
);

/** The rows that are not the shared ones, by their place in the table. */
function ownRows(name: string, type: string, rowsOf: (game: Facts) => unknown[], game: Facts, shared = facts): string {
  const sharedRows = rowsOf(shared);
  const lines = rowsOf(game).map((row, i) =>
    isDeepStrictEqual(row, sharedRows[i]) ? '' : `  ${i}: ${literal(row)},\n`,
  );
  return `export const ${name}: PackedChanges<${type}> = {\n${lines.join('')}};\n`;
}

const pickupOf = (game: Facts): string => `export const PICKUP: EmeraldPickup = ${literal(game.pickup)};\n`;

write('games/emerald/trainers', ...trainerTables(facts, itemIds));
write('games/emerald/tables', pickupOf(facts), ...growthOf(facts));

const fireRed = readFacts<Facts>('firered');
write('games/firered/trainers', ...trainerTables(fireRed, itemIds));
write(
  'games/firered/tables',
  ownRows('SPECIES', 'PackedSpecies', speciesOf, fireRed),
  ownRows('MOVES', 'PackedMove', movesOf, fireRed),
  ownRows('ITEMS', 'PackedItem', itemsOf, fireRed),
  `export const MISSING_ITEMS: readonly string[] = ${literal(itemIds.filter((id) => !fireRed.items[id]))};\n`,
  pickupOf(fireRed),
  ...growthOf(fireRed),
);
write('games/leafgreen/tables', ownRows('SPECIES', 'PackedSpecies', speciesOf, leafGreenFrom(fireRed), fireRed));
