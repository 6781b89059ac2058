// Writes src/gen1/data/*.generated.ts from the facts of the cartridge. Usage: tsx scripts/data/red.ts [FACTS_FILE]
import { readFileSync, writeFileSync } from 'node:fs';
import { inspect, isDeepStrictEqual } from 'node:util';
import { Dex } from '@pkmn/dex';
import { movesAtLevel } from '../../src/core/learnset.js';
import type * as Red from '../../src/gen1/data/types.js';
import { ITEM_USES, moveEffect, SCORING_RULES, TRAINER_ACTIONS } from './red-effects.js';

interface Facts {
  species: Record<
    string,
    Omit<Red.RedSpeciesData, 'learnset'> & {
      dex: number;
      startingMoves: string[];
      learnset: { level: number; move: string }[];
    }
  >;
  moves: Record<string, Red.RedMoveData>;
  items: Record<string, { name: string; index: number; heals?: number | 'all' }>;
  typeChart: Red.RedChartRow[];
  statStages: { numerator: number; denominator: number }[];
  experience: Record<Red.RedGrowthRate, number[]>;
  trainerClasses: Record<
    string,
    { name: string; moveChoice: string[]; action: string; actionUses: number; baseMoney: number }
  >;
  trainers: Record<string, Red.RedTrainerData>;
}

const facts = JSON.parse(readFileSync(process.argv[2] ?? '../shared/facts/red.json', 'utf8')) as Facts;
const dex = Dex.forGen(1);

const PHYSICAL_TYPES = ['normal', 'fighting', 'flying', 'poison', 'ground', 'rock', 'bug', 'ghost'];
const SPECIAL_TYPES = ['fire', 'water', 'grass', 'electric', 'psychic', 'ice', 'dragon'];

/** Names that title case alone gets wrong. */
const NAMES: Record<string, string> = {
  hpup: 'HP Up',
  ppup: 'PP Up',
  ssticket: 'S.S. Ticket',
  expall: 'Exp. All',
  jrtrainerm: 'Jr. Trainer M',
  jrtrainerf: 'Jr. Trainer F',
  cooltrainerm: 'Cooltrainer M',
  cooltrainerf: 'Cooltrainer F',
  profoak: 'Prof. Oak',
  ltsurge: 'Lt. Surge',
  rival1: 'Rival',
  rival2: 'Rival',
  rival3: 'Champion',
};

const TITLES: Record<string, string[]> = {
  Leader: ['brock', 'misty', 'ltsurge', 'erika', 'koga', 'sabrina', 'blaine', 'giovanni'],
  'Elite Four': ['lorelei', 'bruno', 'agatha', 'lance'],
};

function displayName(id: string, capitals: string): string {
  return NAMES[id] ?? capitals.toLowerCase().replace(/(?<=^| )./g, (letter) => letter.toUpperCase());
}

function known<T>(table: Record<string, T>, key: string): T {
  const value = table[key];
  if (value === undefined) throw new Error(`The facts name ${key}, which this script does not know.`);
  return value;
}

function rows<In, Out>(table: Record<string, In>, toRow: (id: string, fact: In) => Out): Out[] {
  return Object.entries(table).map(([id, fact]) => toRow(id, fact));
}

const types = [...PHYSICAL_TYPES, ...SPECIAL_TYPES].map((id): Red.RedTypeData => ({
  id,
  name: displayName(id, id),
  special: SPECIAL_TYPES.includes(id),
}));

const species = rows(facts.species, (id, fact): Red.RedSpeciesData => {
  const { index, baseStats, catchRate, baseExp, growthRate } = fact;
  const learnset = [
    ...fact.startingMoves.map((move) => [1, move] as const),
    ...fact.learnset.map(({ level, move }) => [level, move] as const),
  ];
  const name = dex.species.get(id).name;
  const types = [...new Set(fact.types)];
  return { id, name, number: fact.dex, index, types, baseStats, catchRate, baseExp, growthRate, learnset };
});

const moves = rows(facts.moves, (id, { index, type, power, accuracy, pp, effect, highCrit }): Red.RedMoveData => {
  return { id, name: dex.moves.get(id).name, index, type, power, accuracy, pp, ...moveEffect(id, effect), highCrit };
});

const items = rows(facts.items, (id, { name, index, heals }): Red.RedItemData => {
  const use = typeof heals === 'number' ? { use: 'heal', amount: heals } : ITEM_USES[id];
  return { id, name: displayName(id, name), index, ...use };
});

const trainerClasses = rows(facts.trainerClasses, (id, fact): Red.RedTrainerClassData => ({
  id,
  name: displayName(id, fact.name),
  title: Object.keys(TITLES).find((title) => TITLES[title].includes(id)),
  scoring: fact.moveChoice.map((routine) => known(SCORING_RULES, routine)),
  actions: known(TRAINER_ACTIONS, fact.action),
  itemUses: fact.actionUses,
  baseMoney: fact.baseMoney,
}));

const speciesById = Object.fromEntries(species.map((row) => [row.id, row]));
const trainers = rows(facts.trainers, (id, fact): Red.RedTrainerData => {
  const party = fact.party.map(({ species, level, moves }) => {
    const isOrdinary = isDeepStrictEqual(moves, movesAtLevel(known(speciesById, species), level));
    return { species, level, moves: isOrdinary ? undefined : moves };
  });
  return { id, class: fact.class, location: fact.location, party };
});

function literal(value: unknown): string {
  const withoutAbsentFields: unknown = JSON.parse(JSON.stringify(value));
  return inspect(withoutAbsentFields, { depth: null, compact: true, breakLength: Infinity, maxArrayLength: null });
}

function table(name: string, type: string, list: readonly unknown[]): string {
  return `export const ${name}: readonly ${type}[] = [\n${list.map((row) => `  ${literal(row)},\n`).join('')}];\n`;
}

function write(name: string, ...tables: string[]): void {
  const body = tables.join('\n');
  const imports = [...new Set(body.match(/\bRed[A-Z]\w+/g))].sort().join(', ');
  const header = `// Generated by scripts/data/red.ts. Do not edit.\nimport type { ${imports} } from './types.js';\n\n`;
  writeFileSync(new URL(`../../src/gen1/data/${name}.generated.ts`, import.meta.url), header + body);
}

const stageRatios = facts.statStages.map(({ numerator, denominator }) => (100 * numerator) / denominator);

write('chart', table('TYPES', 'RedTypeData', types), table('CHART', 'RedChartRow', facts.typeChart));
write('species', table('SPECIES', 'RedSpeciesData', species));
write('moves', table('MOVES', 'RedMoveData', moves));
write('items', table('ITEMS', 'RedItemData', items));
write(
  'trainers',
  table('TRAINER_CLASSES', 'RedTrainerClassData', trainerClasses),
  table('TRAINERS', 'RedTrainerData', trainers),
);
write(
  'figures',
  `export const STAGE_PERCENTS: readonly number[] = ${literal(stageRatios)};\n`,
  `export const EXPERIENCE: Readonly<Record<RedGrowthRate, readonly number[]>> = ${literal(facts.experience)};\n`,
);
