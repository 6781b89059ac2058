import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { Dex, MoveInfo } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import type { PokemonSet } from '../../core/setup.js';
import { MOVE_SLOTS, type StatId } from '../../core/vocabulary.js';
import { createBattle } from '../../games/index.js';
import { findMember, membersOf } from '../members.js';
import { formatPlan } from '../plan/format-plan.js';
import { inOrder, leadOrder, withLead } from '../plan/lead.js';
import { parsePlan } from '../plan/parse-plan.js';
import { setupsOf, type Simulation } from './simulation.js';

/** One row of a comparison. */
export interface Variation {
  /** What is different about it: `Mudkip at level 15`. */
  readonly label: string;
  readonly simulation: Simulation;
}

type Change = readonly [label: string, fields: Partial<PokemonSet>];

const WHERE = 'vary';
const LONGEST_TEXT = 500;
const MOST_VALUES = 100;
const LEVELS_AHEAD = 6;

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

/** What a Pokémon learns on its way up without being asked: the moves for which it has a free slot. */
function learntOnTheWay(dex: Dex, set: PokemonSet, from: number, to: number): MoveInfo[] {
  const known = set.moves.map((move) => dex.moves.get(move).id);
  const offered = dex.species
    .get(set.species)
    .learnset.filter(([level, move]) => level > from && level <= to && !known.includes(move));
  return [...new Set(offered.map(([, move]) => move))]
    .slice(0, MOVE_SLOTS - known.length)
    .map((id) => dex.moves.get(id));
}

function levelChanges({ dex }: Battle, set: PokemonSet, from: number, list?: string): Change[] {
  return readNumbers(list ?? `${from}-${Math.min(100, from + LEVELS_AHEAD)}`, 1, 100).map((level) => {
    const learnt = learntOnTheWay(dex, set, from, level);
    const fields = {
      level,
      exp: undefined,
      moves: [...set.moves, ...learnt.map(({ id }) => id)],
      pp: set.pp && [...set.pp, ...learnt.map(({ pp }) => pp)],
      ppUps: set.ppUps && [...set.ppUps, ...learnt.map(() => 0)],
    };
    return [[`at level ${level}`, ...learnt.map(({ name }) => name)].join(' + '), fields];
  });
}

function natureChanges({ dex }: Battle, list?: string): Change[] {
  if (dex.natures.all.length === 0) check.fail(WHERE, 'This game has no natures.');
  const natures = list?.split(',').map((name) => dex.natures.get(name, WHERE)) ?? dex.natures.all;
  return natures.map(({ id, name }) => [`with ${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name} nature`, { nature: id }]);
}

/** Sets the IV or DV of one stat, or of all. */
function geneChanges({ dex }: Battle, set: PokemonSet, only: StatId | null, list?: string): Change[] {
  const hasDvs = dex.features.dvs;
  const [key, noun, max, usual] = hasDvs
    ? (['dvs', 'DV', 15, '0-15/3'] as const)
    : (['ivs', 'IV', 31, '0-25/5,31'] as const);
  if (hasDvs && only === 'hp') check.fail(WHERE, 'The HP DV follows from the other four.');
  const stats = only ? [only] : dex.stats.filter((stat) => !hasDvs || stat !== 'hp');
  const kept = Object.entries(set[key] ?? {}).filter(([stat]) => !hasDvs || stat !== 'hp');
  return readNumbers(list ?? usual, 0, max).map((value) => [
    only ? `with ${only} ${noun} ${value}` : `with all ${noun}s ${value}`,
    { [key]: Object.fromEntries([...kept, ...stats.map((stat) => [stat, value])]) },
  ]);
}

function changesFor(battle: Battle, slot: number, set: PokemonSet, aspect: string, list?: string): Change[] {
  const what = check.word(aspect, WHERE, ['level', 'ivs', 'dvs', 'nature', 'lead', ...battle.dex.stats]);
  if (what === 'lead') check.fail(WHERE, 'Write "lead" on its own: every Pokémon gets a turn.');
  if (what === 'level') return levelChanges(battle, set, membersOf(battle, 0)[slot].level, list);
  if (what === 'nature') return natureChanges(battle, list);
  return geneChanges(battle, set, what === 'ivs' || what === 'dvs' ? null : what, list);
}

/** A plan may name Pokémon by number, so it is given the new lead and the party keeps its order. */
function ledBy(simulation: Simulation, slot: number): Simulation {
  const { setup, plan } = simulation;
  if (plan === undefined)
    return { ...simulation, setup: inOrder(setup, leadOrder([{ kind: 'lead', slots: [slot] }], setup)) };
  const fights = setupsOf(simulation).map(createBattle);
  return { ...simulation, plan: formatPlan(withLead(parsePlan(plan, fights), slot), fights) };
}

/**
 * The variations of p1's party that a text asks for: `lead`, or `[POKÉMON:]WHAT[=VALUES]`, where WHAT is `level`,
 * `nature`, `ivs` or one stat's IV, as in `Mudkip:level=14-20`. A Pokémon that is changed starts at full HP.
 * At a higher level it learns moves into its free slots, but does not evolve.
 */
export function vary(simulation: Simulation, text: string): Variation[] {
  const { setup } = simulation;
  const battle = createBattle(setup);
  const members = membersOf(battle, 0);
  const [player, opponent] = setup.sides;
  const party = player.party ?? [];
  const variation = (label: string, changed: readonly PokemonSet[]): Variation => ({
    label,
    simulation: { ...simulation, setup: { ...setup, sides: [{ ...player, party: changed }, opponent] } },
  });

  if (check.text(text, WHERE, LONGEST_TEXT).trim().toLowerCase() === 'lead') {
    if (player.active) check.fail(WHERE, 'The setup already says who is out.');
    return party.flatMap((set, slot) =>
      set.hp === 0 ? [] : [{ label: `${members[slot].name} leads`, simulation: ledBy(simulation, slot) }],
    );
  }
  const [, name, aspect = text, list] = /^(?:(.*):)?([^:=]*)(?:=(.*))?$/s.exec(text) ?? [];
  const slot = name === undefined ? 0 : findMember(members, name.trim(), 'bad-argument', WHERE);
  const set = party[slot];
  if (set.hp === 0) check.fail(WHERE, `${quote(members[slot].name)} has fainted, so changing it would change nothing.`);
  const changes = changesFor(battle, slot, set, aspect, list);
  check.list(changes, WHERE, 1, MOST_VALUES);
  return changes.map(([label, fields]) =>
    variation(
      `${members[slot].name} ${label}`,
      party.with(slot, { ...set, hp: undefined, stats: undefined, ...fields }),
    ),
  );
}
