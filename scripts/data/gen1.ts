// Writes the first generation's tables, and each of its games' own. Usage: tsx scripts/data/gen1.ts [FACTS_FOLDER]
import { isDeepStrictEqual } from 'node:util';
import { Dex } from '@pkmn/dex';
import { movesAtLevel } from '../../src/core/learnset.js';
import type * as Red from '../../src/gen1/data/types.js';
import { ITEM_USES, moveEffect, SCORING_RULES, TRAINER_ACTIONS, YELLOW_ACTIONS } from './gen1-effects.js';
import { changes, known, literal, readFacts, table, writer } from './tables.js';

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
  machines: Record<string, string>;
}

const facts = readFacts<Facts>('red');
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

function rows<In, Out>(table: Record<string, In>, toRow: (id: string, fact: In) => Out): Out[] {
  return Object.entries(table).map(([id, fact]) => toRow(id, fact));
}

const types = [...PHYSICAL_TYPES, ...SPECIAL_TYPES].map((id): Red.RedTypeData => ({
  id,
  name: displayName(id, id),
  special: SPECIAL_TYPES.includes(id),
}));

function speciesOf(game: Facts): Red.RedSpeciesData[] {
  return rows(game.species, (id, fact): Red.RedSpeciesData => {
    const { index, baseStats, catchRate, baseExp, growthRate, evolutions, machineMoves } = fact;
    const learnset = [
      ...fact.startingMoves.map((move) => [1, move] as const),
      ...fact.learnset.map(({ level, move }) => [level, move] as const),
    ];
    const name = dex.species.get(id).name;
    const types = [...new Set(fact.types)];
    return {
      id,
      name,
      number: fact.dex,
      index,
      types,
      baseStats,
      catchRate,
      baseExp,
      growthRate,
      learnset,
      evolutions,
      machineMoves,
    };
  });
}

const moves = rows(facts.moves, (id, { index, type, power, accuracy, pp, effect, highCrit }): Red.RedMoveData => {
  return { id, name: dex.moves.get(id).name, index, type, power, accuracy, pp, ...moveEffect(id, effect), highCrit };
});

const items = rows(facts.items, (id, { name, index, heals }): Red.RedItemData => {
  const use = typeof heals === 'number' ? { use: 'heal', amount: heals } : ITEM_USES[id];
  return { id, name: displayName(id, name), index, ...use };
});

const FIRST_HM_INDEX = 196;
const FIRST_TM_INDEX = 201;

const machines = rows(facts.machines, (id, teaches): Red.RedItemData => {
  const index = (id.startsWith('hm') ? FIRST_HM_INDEX : FIRST_TM_INDEX) + Number(id.slice(2)) - 1;
  return { id, name: id.toUpperCase(), index, teaches };
});

function classesOf(game: Facts, actions: typeof TRAINER_ACTIONS): Red.RedTrainerClassData[] {
  return rows(game.trainerClasses, (id, fact): Red.RedTrainerClassData => ({
    id,
    name: displayName(id, fact.name),
    title: Object.keys(TITLES).find((title) => TITLES[title].includes(id)),
    scoring: fact.moveChoice.map((routine) => known(SCORING_RULES, routine)),
    actions: known(actions, fact.action),
    itemUses: fact.actionUses,
    baseMoney: fact.baseMoney,
  }));
}

function trainersOf(game: Facts): Red.RedTrainerData[] {
  const speciesById = Object.fromEntries(speciesOf(game).map((row) => [row.id, row]));
  return rows(game.trainers, (id, fact): Red.RedTrainerData => {
    const party = fact.party.map(({ species, level, moves }) => {
      const isOrdinary = isDeepStrictEqual(moves, movesAtLevel(known(speciesById, species), level));
      return { species, level, moves: isOrdinary ? undefined : moves };
    });
    return { id, class: fact.class, location: fact.location, party };
  });
}

const write = writer('gen1.ts', 'gen1/data/types.js', /\b(Red[A-Z]\w+|Change\b)/g);
const species = speciesOf(facts);
const trainerClasses = classesOf(facts, TRAINER_ACTIONS);
const stageRatios = facts.statStages.map(({ numerator, denominator }) => (100 * numerator) / denominator);

write('gen1/data/chart', table('TYPES', 'RedTypeData', types), table('CHART', 'RedChartRow', facts.typeChart));
write('gen1/data/species', table('SPECIES', 'RedSpeciesData', species));
write('gen1/data/moves', table('MOVES', 'RedMoveData', moves));
write('gen1/data/items', table('ITEMS', 'RedItemData', [...items, ...machines]));
write('gen1/data/classes', table('TRAINER_CLASSES', 'RedTrainerClassData', trainerClasses));
write(
  'gen1/data/figures',
  `export const STAGE_PERCENTS: readonly number[] = ${literal(stageRatios)};\n`,
  `export const EXPERIENCE: Readonly<Record<RedGrowthRate, readonly number[]>> = ${literal(facts.experience)};\n`,
);

write('games/red/trainers', table('TRAINERS', 'RedTrainerData', trainersOf(facts)));

const yellow = readFacts<Facts>('yellow');
write('games/yellow/trainers', table('TRAINERS', 'RedTrainerData', trainersOf(yellow)));
write(
  'games/yellow/changes',
  table('SPECIES_CHANGES', 'Change<RedSpeciesData>', changes(species, speciesOf(yellow))),
  table('CLASS_CHANGES', 'Change<RedTrainerClassData>', changes(trainerClasses, classesOf(yellow, YELLOW_ACTIONS))),
);
