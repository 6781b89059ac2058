// The pages of the `dex` command.
import { describeEvolution, STAT_LABELS } from '../../formats/index.js';
import type { Dex, StatId } from '../../index.js';
import { accuracyOf, typeNames } from '../describe.js';
import { table, wrap } from '../table.js';

/** What a look-up found in one game. */
export interface Finding {
  readonly json: object;
  readonly lines: readonly string[];
}

/** How the engine keeps the cartridge's own numbering. JSON keys are for good, so these are not printed. */
const PRIVATE_FIELDS = ['index', 'tableStats', 'genderBytes', 'isLesson'];

export function publicFields(entry: object): object {
  return Object.fromEntries(Object.entries(entry).filter(([field]) => !PRIVATE_FIELDS.includes(field)));
}

export interface EntryKind {
  readonly kind: string;
  readonly catalog: 'species' | 'moves' | 'items' | 'abilities' | 'natures';
  describe(id: string, dex: Dex): string[];
  /** What follows its name in a list of them all. */
  summarise?(id: string, dex: Dex): string[];
}

/** The figures that only Emerald's entries have, under the names that a pack gives them. */
function emeraldFacts(entry: object, labels: Readonly<Record<string, string>>): string[][] {
  return Object.entries(labels).flatMap(([field, label]) => {
    const value = [Reflect.get(entry, field) || []].flat().join(', ');
    return value ? [[label, value]] : [];
  });
}

const LESSONS_WIDTH = 80;

function lessons(label: string, moves: readonly string[], dex: Dex): string[] {
  const names = moves.flatMap((move) => dex.moves.find(move)?.name ?? []);
  return names.length === 0 ? [] : wrap(`${label}: ${names.join(', ')}`, LESSONS_WIDTH);
}

function describeSpecies(id: string, dex: Dex): string[] {
  const species = dex.species.get(id);
  const { number, types, baseStats, abilities, catchRate, baseExp, learnset, growthRate, evolutions } = species;
  const facts = [
    ['Number', number],
    ['Type', typeNames(types, dex)],
    ['Base stats', dex.stats.map((stat) => `${baseStats[stat]} ${STAT_LABELS[stat]}`).join(' / ')],
    ...(abilities.length > 0
      ? [['Abilities', abilities.map((ability) => dex.abilities.get(ability).name).join(', ')]]
      : []),
    ['Catch rate', catchRate],
    ['Base exp', baseExp],
    ['Growth', `${growthRate}: ${dex.experienceAt(id, 100).toLocaleString('en')} exp at level 100`],
    ...evolutions.map((evolution, index) => [index === 0 ? 'Evolves into' : '', describeEvolution(evolution, dex)]),
  ];
  const moves = learnset.map(([level, move]) => [level, dex.moves.get(move).name]);
  return [
    ...table(facts),
    ...table([['Level', 'Move'], ...moves], { right: [0] }),
    ...lessons('TMs and HMs', species.machineMoves, dex),
    ...lessons('Tutors', species.tutorMoves, dex),
  ];
}

function describeMove(id: string, dex: Dex): string[] {
  const move = dex.moves.get(id);
  const category = move.power === 0 ? '' : dex.types.find(move.type)?.special ? ' (special)' : ' (physical)';
  return table([
    ['Type', typeNames([move.type], dex) + category],
    ['Power', move.power > 1 ? move.power : '-'],
    ['Accuracy', accuracyOf(move, dex) + (dex.features.accuracyScale === 256 ? ` (${move.accuracy}/256)` : '')],
    ['PP', move.pp],
    ['Priority', move.priority],
    ['Effect', move.effect],
    ...emeraldFacts(move, { effectChance: 'Effect chance', target: 'Target', flags: 'Flags' }),
  ]);
}

function describeItem(id: string, dex: Dex): string[] {
  const item = dex.items.get(id);
  return table([
    ['Use from the bag in battle', item.battleUse ?? 'none'],
    ...(item.teaches ? [['Teaches', dex.moves.find(item.teaches)?.name ?? item.teaches]] : []),
    ...emeraldFacts(item, { holdEffect: 'Hold effect', holdParameter: 'Hold parameter' }),
  ]);
}

function summariseMove(id: string, dex: Dex): string[] {
  const { type, power, effect } = dex.moves.get(id);
  return [typeNames([type], dex), power > 1 ? String(power) : '-', effect];
}

function summariseItem(id: string, dex: Dex): string[] {
  const item = dex.items.get(id);
  return [item.battleUse ?? '', ...emeraldFacts(item, { holdEffect: 'held:' }).map((fact) => fact.join(' '))];
}

function describeAbility(id: string, dex: Dex): string[] {
  const holders = dex.species.all.filter(({ abilities }) => abilities.includes(id));
  return table([['Species', holders.map(({ name }) => name).join(', ') || 'none']]);
}

function describeNature(id: string, dex: Dex): string[] {
  const { plus, minus } = dex.natures.get(id);
  const label = (stat: StatId | null): string => (stat ? STAT_LABELS[stat] : 'nothing');
  return table([
    ['Raises', label(plus)],
    ['Lowers', label(minus)],
  ]);
}

export const ENTRY_KINDS: readonly EntryKind[] = [
  { kind: 'species', catalog: 'species', describe: describeSpecies },
  { kind: 'move', catalog: 'moves', describe: describeMove, summarise: summariseMove },
  { kind: 'item', catalog: 'items', describe: describeItem, summarise: summariseItem },
  { kind: 'ability', catalog: 'abilities', describe: describeAbility },
  { kind: 'nature', catalog: 'natures', describe: describeNature },
];
