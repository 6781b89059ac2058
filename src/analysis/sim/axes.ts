// Reads one text of `vary`, such as `Mudkip:level=14-20`, into the changes that it asks for.
import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import type { PokemonSet } from '../../core/setup.js';
import type { StatId } from '../../core/vocabulary.js';
import { evolveOnLevelUp } from '../between/evolution.js';
import { grown } from '../between/levels.js';
import { levelOf, TOP_LEVEL } from '../between/member.js';
import { findMember, membersOf } from '../members.js';
import { bestIv, statsWithIvs, withIvs } from './averaging.js';
import type { Simulation } from './simulation.js';

export const WHERE = 'vary';
const LONGEST_TEXT = 500;
const MOST_VALUES = 100;
const LEVELS_AHEAD = 6;

/** One value along an axis. */
export interface Point {
  /** From 0. */
  readonly slot: number;
  readonly value: string;
  /** The Pokémon as changed, and the words for that which follow its name. */
  apply(set: PokemonSet): readonly [PokemonSet, string];
}

/** One thing that is varied, or averaged over. */
export interface Axis {
  readonly kind: 'level' | 'nature' | 'ivs' | 'average' | 'lead';
  /** As a table's heading: `atk DV`. */
  readonly title: string;
  /** From 0; -1 for `lead`. */
  readonly slot: number;
  /** Those whose DV or IV it sets or averages over. */
  readonly stats: readonly StatId[];
  readonly points: readonly Point[];
}

/** The numbers of a list such as `14-20`, `10-50/5` or `0,15,31`. */
function readNumbers(list: string, min: number, max: number): number[] {
  const numbers = list.split(',').flatMap((entry) => {
    const match = /^(\d+)(?:(?:-|–|\.\.)(\d+)(?:\/(\d+))?)?$/.exec(entry.replace(/\s/g, ''));
    if (!match) check.fail(WHERE, `Expected numbers like 14-20, 10-50/5 or 0,15,31, not ${quote(list)}.`);
    const from = check.integer(Number(match[1]), WHERE, min, max);
    const to = check.integer(Number(match[2] ?? from), WHERE, from, max);
    const step = check.integer(Number(match[3] ?? 1), WHERE, 1, max);
    return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
  });
  return [...new Set(numbers)];
}

/** A lower level forgets nothing, but still evolves it as far as that level allows. */
function atLevel(set: PokemonSet, level: number, dex: Dex, evolve: boolean): PokemonSet {
  let changed: PokemonSet = { ...set, hp: undefined, stats: undefined, exp: undefined };
  if (level >= levelOf(set)) return grown(changed, level, dex, { evolve });
  changed = { ...changed, level };
  // A pack's evolutions can go round in a circle, and the games allow one stage for each level.
  for (let stage = 1; evolve && stage < level; stage++) changed = evolveOnLevelUp(changed, dex);
  return changed;
}

function levelPoints(slot: number, levels: readonly number[], dex: Dex, { evolve = true, plan }: Simulation): Point[] {
  return levels.map((level) => ({
    slot,
    value: String(level),
    apply(set) {
      const changed = atLevel(set, level, dex, evolve);
      const [before, after] = [set, changed].map(({ species }) => dex.species.get(species));
      const learnt = changed.moves.slice(set.moves.length).map((move) => dex.moves.get(move).name);
      const words = [`at level ${level}${before === after ? '' : ` (${after.name})`}`, ...learnt].join(' + ');
      // A plan goes on calling it by the name that it had.
      return [
        plan !== undefined && before !== after ? { ...changed, nickname: set.nickname ?? before.name } : changed,
        words,
      ];
    },
  }));
}

function naturePoints(slot: number, dex: Dex, list?: string): Point[] {
  if (!dex.features.natures) check.fail(WHERE, 'This game has no natures.');
  const natures = list?.split(',').map((name) => dex.natures.get(name, WHERE)) ?? dex.natures.all;
  return natures.map(({ id, name }) => ({
    slot,
    value: name,
    apply: (set) => [
      { ...set, hp: undefined, stats: undefined, nature: id },
      `with ${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name} nature`,
    ],
  }));
}

/** The IV or DV of one stat, or of all. */
function ivAxis(slot: number, only: StatId | null, dex: Dex, list?: string): Axis {
  const [noun, usual] = dex.features.dvs ? ['DV', '0-15/3'] : ['IV', '0-25/5,31'];
  if (only && !statsWithIvs(dex).includes(only)) check.fail(WHERE, 'The HP DV follows from the other four.');
  const stats = only ? [only] : statsWithIvs(dex);
  const title = only ? `${only} ${noun}` : `all ${noun}s`;
  if (list?.trim().toLowerCase() === 'all') return { kind: 'average', title, slot, stats, points: [] };
  const points = readNumbers(list ?? usual, 0, bestIv(dex)).map((value): Point => ({
    slot,
    value: String(value),
    apply: (set) => [
      withIvs(set, Object.fromEntries(stats.map((stat) => [stat, value])), dex),
      `with ${title} ${value}`,
    ],
  }));
  return { kind: 'ivs', title, slot, stats, points };
}

function leadAxis(
  battle: Battle,
  {
    setup: {
      sides: [player],
    },
  }: Simulation,
): Axis {
  if (player.active) check.fail(WHERE, 'The setup already says who is out.');
  const members = membersOf(battle, 0);
  const points = (player.party ?? []).flatMap(({ hp }, slot): Point[] =>
    hp === 0 ? [] : [{ slot, value: members[slot].name, apply: (set) => [set, 'leads'] }],
  );
  return { kind: 'lead', title: 'lead', slot: -1, stats: [], points };
}

function memberAxis(text: string, battle: Battle, simulation: Simulation): Axis {
  const { dex } = battle;
  const party = simulation.setup.sides[0].party ?? [];
  const members = membersOf(battle, 0).slice(0, party.length);
  const [, name, aspect = text, list] = /^(?:(.*):)?([^:=]*)(?:=(.*))?$/s.exec(text) ?? [];
  const slot = name === undefined ? 0 : findMember(members, name.trim(), 'bad-argument', WHERE);
  if (party[slot].hp === 0)
    check.fail(WHERE, `${quote(members[slot].name)} has fainted, so changing it would change nothing.`);
  const what = check.word(aspect, WHERE, ['level', 'ivs', 'dvs', 'nature', 'lead', ...dex.stats]);
  if (what === 'lead') check.fail(WHERE, 'Write "lead" on its own: every Pokémon gets a turn.');
  if (what === 'nature') return { kind: what, title: what, slot, stats: [], points: naturePoints(slot, dex, list) };
  if (what !== 'level') return ivAxis(slot, what === 'ivs' || what === 'dvs' ? null : what, dex, list);
  const { level } = members[slot];
  const levels = readNumbers(list ?? `${level}-${Math.min(TOP_LEVEL, level + LEVELS_AHEAD)}`, 1, TOP_LEVEL);
  return { kind: what, title: what, slot, stats: [], points: levelPoints(slot, levels, dex, simulation) };
}

export function readAxis(text: unknown, battle: Battle, simulation: Simulation): Axis {
  const given = check.text(text, WHERE, LONGEST_TEXT);
  const axis =
    given.trim().toLowerCase() === 'lead' ? leadAxis(battle, simulation) : memberAxis(given, battle, simulation);
  check.list(axis.points, WHERE, 0, MOST_VALUES);
  return axis;
}
