import { argumentCheck as check } from '../../core/check.js';
import type { Cause } from '../../core/events.js';
import type { BattleKind } from '../../core/vocabulary.js';

/** How often something happened. Lists of these are sorted, commonest first. */
export interface Count {
  readonly name: string;
  count: number;
}

/** One way to be knocked out. Its name reads like `Geodude's Rock Throw` or `poison`. */
export interface KnockoutTally extends Count {
  /** The attacker's species, or null if there was none. */
  readonly species: string | null;
  readonly cause: Cause;
}

/** The uses of one item from p1's bag. */
export interface ItemTally extends Count {
  readonly item: string;
}

/** What became of one Pokémon. */
export interface MemberTally {
  /** Its nickname, or else its species' name. */
  readonly name: string;
  readonly species: string;
  readonly level: number;
  /** The battles in which it fainted. */
  faints: number;
  /** What first knocked it out in each. Kept for p1, outside link battles. */
  knockouts: KnockoutTally[];
}

/** One fight: the only one, unless the simulation is a gauntlet. */
export interface FightTally {
  readonly kind: BattleKind;
  /** The opponent's name, such as `Leader Roxanne`, if it has one. */
  readonly opponent: string | null;
  readonly party: readonly MemberTally[];
  /** The battles that ended here without a win. */
  ended: number;
}

/** How many wins took one number of turns. */
export interface TurnCount {
  readonly turns: number;
  readonly count: number;
}

/** The kinds of battle of which a tally keeps an example. In a `faint`, p1 lost at least one Pokémon. */
export type Example = 'win' | 'loss' | 'draw' | 'faint';

/** The outcome of some battles in whole numbers, so that parts add up exactly. A whole gauntlet counts as one battle. */
export interface Tally {
  battles: number;
  /** Of all the battles together. */
  turns: number;
  readonly wins: { p1: number; p2: number; draw: number };
  /** p1's wins in which none of its Pokémon fainted. */
  flawless: number;
  /** p1's wins by the turns that they took, fewest first. */
  winTurns: TurnCount[];
  /** p1's wins that ended in a catch. */
  caught: number;
  /** The draws in which someone fled. */
  fled: number;
  /** The draws that were stopped at the turn limit. */
  stopped: number;
  /** p1's. */
  readonly party: readonly MemberTally[];
  readonly fights: readonly FightTally[];
  items: ItemTally[];
  /** The number of the first battle of each kind, for `replayBattle`. */
  readonly examples: Record<Example, number | null>;
}

/** Merges equal names and sorts, so that the list does not depend on how the battles were shared out. */
export function combine<T extends Count>(counts: Iterable<T>): T[] {
  const byName = new Map<string, T>();
  for (const entry of counts)
    byName.set(entry.name, { ...entry, count: entry.count + (byName.get(entry.name)?.count ?? 0) });
  return [...byName.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}

function combineTurns(counts: readonly TurnCount[]): TurnCount[] {
  const byTurns = new Map<number, number>();
  for (const { turns, count } of counts) byTurns.set(turns, count + (byTurns.get(turns) ?? 0));
  return Array.from(byTurns, ([turns, count]) => ({ turns, count })).sort((a, b) => a.turns - b.turns);
}

function pair<T>(a: readonly T[], b: readonly T[], add: (a: T, b: T) => T): T[] {
  if (a.length !== b.length) refuse();
  return a.map((entry, index) => add(entry, b[index]));
}

function refuse(): never {
  return check.fail('tallies', 'These are not parts of one simulation.');
}

function addMembers(a: MemberTally, b: MemberTally): MemberTally {
  if (a.species !== b.species || a.level !== b.level) refuse();
  return { ...a, faints: a.faints + b.faints, knockouts: combine([...a.knockouts, ...b.knockouts]) };
}

function addFights(a: FightTally, b: FightTally): FightTally {
  return { ...a, party: pair(a.party, b.party, addMembers), ended: a.ended + b.ended };
}

/** Adds two parts of one simulation, in either order. */
export function addTallies(a: Tally, b: Tally): Tally {
  const earlier = (example: Example): number | null => {
    const [first, second] = [a.examples[example], b.examples[example]];
    return first === null || second === null ? (first ?? second) : Math.min(first, second);
  };
  return {
    battles: a.battles + b.battles,
    turns: a.turns + b.turns,
    wins: { p1: a.wins.p1 + b.wins.p1, p2: a.wins.p2 + b.wins.p2, draw: a.wins.draw + b.wins.draw },
    flawless: a.flawless + b.flawless,
    winTurns: combineTurns([...a.winTurns, ...b.winTurns]),
    caught: a.caught + b.caught,
    fled: a.fled + b.fled,
    stopped: a.stopped + b.stopped,
    party: pair(a.party, b.party, addMembers),
    fights: pair(a.fights, b.fights, addFights),
    items: combine([...a.items, ...b.items]),
    examples: { win: earlier('win'), loss: earlier('loss'), draw: earlier('draw'), faint: earlier('faint') },
  };
}
