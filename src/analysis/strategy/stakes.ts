// What a strategy plays for.
import { Head, Outcome, type Machine } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';

/**
 * `survivors` loses as few Pokémon as possible, a lost battle losing all. `flawless` wins with nobody fainting, `win`
 * wins at any price, `fastest` wins in the fewest turns, and `catch` catches a wild Pokémon.
 */
export type Goal = 'survivors' | 'flawless' | 'win' | 'fastest' | 'catch';
/** The goals, the default first. */
export const GOALS: readonly Goal[] = ['survivors', 'flawless', 'win', 'fastest', 'catch'];

/** A goal as numbers. Masks have a bit for each member of the party. */
export interface Stakes {
  readonly goal: Goal;
  /** By the mask of those standing: what a win is worth, from 0 to 1. */
  readonly worth: readonly number[];
  readonly useBag: boolean;
}

/** Who matters more or less than the rest, as masks. */
export interface Favour {
  /** The player's own Pokémon that stand at the start. */
  readonly standing: number;
  readonly keep: number;
  readonly expendable: number;
}

/** What a Pokémon counts for among the survivors, beside 1 for an ordinary one. */
const KEPT = 10;
const EXPENDABLE = 0.02;
/** Under `fastest` each turn costs this share of a win, so a loss costs as much as fifty turns. */
const HASTE = 0.02;
/** Under the other goals a turn costs just enough that nothing is put off for ever. */
const PATIENCE = 0.0002;

function weightOf(mask: number, { keep, expendable }: Favour): number {
  let weight = 0;
  for (let bit = 1; bit <= mask; bit *= 2)
    if (mask & bit) weight += keep & bit ? KEPT : expendable & bit ? EXPENDABLE : 1;
  return weight;
}

function worthOf(goal: Goal, left: number, favour: Favour): number {
  const lost = favour.standing & ~left;
  // A partner can win alone, and even that is better than a loss.
  if (goal === 'survivors') return Math.max(1 - weightOf(lost, favour) / weightOf(favour.standing, favour), 0.001);
  if (goal === 'flawless') return lost & ~favour.expendable ? 0 : 1 - weightOf(lost, favour);
  return lost & favour.keep ? 0 : 1;
}

export function stakesOf(goal: Goal, favour: Favour, useBag: boolean): Stakes {
  const worth = Array.from({ length: 1 << PARTY_SIZE }, (_, left) => worthOf(goal, left, favour));
  return { goal, worth, useBag: useBag || goal === 'catch' };
}

/** What is left of a result's worth after one more turn. */
export function discountOf({ goal }: Stakes): number {
  return 1 - (goal === 'fastest' ? HASTE : PATIENCE);
}

export function isWon(b: Machine, { goal }: Stakes): boolean {
  return b.live[Head.Outcome] === (goal === 'catch' ? Outcome.Caught : Outcome.P1);
}

export function isOutOfBalls(b: Machine, { goal }: Stakes): boolean {
  return goal === 'catch' && b.engine.gauges.balls(b) === 0;
}

/** Whether a battle that goes on can no longer meet the goal, with only these members standing. */
export function isOutOfReach(b: Machine, stakes: Stakes, standing: number): boolean {
  return stakes.worth[standing] === 0 || isOutOfBalls(b, stakes);
}

/** The mask of the members who have HP. `members` gives the member in each party slot. */
export function standingIn(b: Machine, members: readonly number[]): number {
  let mask = 0;
  for (let slot = 0; slot < members.length; slot++) if (b.engine.hp(b, 0, slot) > 0) mask |= 1 << members[slot];
  return mask;
}

/** What a battle that has gone no further is worth, `turns` after its start. */
export function scoreOf(b: Machine, members: readonly number[], stakes: Stakes, turns: number): number {
  if (!isWon(b, stakes)) return 0;
  return stakes.worth[standingIn(b, members)] * (stakes.goal === 'fastest' ? discountOf(stakes) ** turns : 1);
}
