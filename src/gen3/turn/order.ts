// Who acts when.
import { lowestBit } from '../../core/bits.js';
import { laterBelow, modAtLeast } from '../../core/chance.js';
import { Action } from '../../core/choice.js';
import { abilityOf, hasBadge, itemOf, moveRowIn, scale, staged, stageOf } from '../state/battler.js';
import { Need, Status, TurnFlag } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Badge, Field, Spot, Stat, Turn } from '../state/offsets.js';
import { oppositeOf } from '../state/positions.js';
import type { Comparison, Modifier, OrderGroup } from '../state/rows.js';

const TOP_SPEED = 0xfffffff;

function modifiedSpeed(b: Gen3Machine, p: number, modifier: Modifier | null, speed: number): number {
  return modifier === null ? speed : modifier(b, p, speed, 0);
}

function stagedSpeed(b: Gen3Machine, p: number, speed: number): number {
  const stage = stageOf(b, p, Stat.Speed);
  const value = stage === 0 ? speed : staged(speed, stage);
  return b.s[Field.Badges] !== 0 && hasBadge(b, p, Badge.Dynamo) ? scale(value, 110, 100) : value;
}

function alteredSpeed(b: Gen3Machine, p: number): number {
  const speed = modifiedSpeed(b, p, abilityOf(b, p).speed, b.s[Active.Speed + p]);
  return modifiedSpeed(b, p, itemOf(b, p).speed, stagedSpeed(b, p, speed));
}

/** Speed for ordering, Quick Claw aside. */
export function speedOf(b: Gen3Machine, p: number): number {
  const s = b.s;
  let speed = s[Active.Traits + p] & Need.Pace ? alteredSpeed(b, p) : stagedSpeed(b, p, s[Active.Speed + p]);
  if (s[Active.Status + p] & Status.Paralysis) speed >>= 2;
  const hook = b.rules.hooks.speed;
  return hook === null ? speed : hook(b, p, speed);
}

/** Does it hold a Quick Claw, and has this turn's draw for them come up? */
export function quickClawWorks(b: Gen3Machine, p: number): boolean {
  const item = itemOf(b, p);
  return item.hold === 'quickclaw' && laterBelow(b, Field.QuickClaw, 'quickClaw', scale(0xffff, item.amount, 100));
}

/** The priority of the move in the slot last picked here, which a Pokémon that was not asked inherits. */
export function priorityOf(b: Gen3Machine, p: number): number {
  const s = b.s;
  if (s[Turn.Action + p] !== Action.Move || s[Turn.Flags + p] & TurnFlag.Struggling) return 0;
  return moveRowIn(b, p, s[Spot.MoveSlot + p]).priority;
}

function paceOf(b: Gen3Machine, p: number): number {
  return b.s[Active.Traits + p] & Need.Pace && quickClawWorks(b, p) ? TOP_SPEED : speedOf(b, p);
}

function bySpeed(b: Gen3Machine, first: number, second: number): number {
  return paceOf(b, first) - paceOf(b, second);
}

function byPriorityThenSpeed(b: Gen3Machine, first: number, second: number): number {
  return priorityOf(b, first) - priorityOf(b, second) || bySpeed(b, first, second);
}

function switchesOrUsesItem(b: Gen3Machine, p: number): boolean {
  const action: Action = b.s[Turn.Action + p];
  return action === Action.Switch || action === Action.Item;
}

export const ORDER_GROUPS: readonly OrderGroup[] = [switchesOrUsesItem];
export const COMPARISONS: readonly Comparison[] = [byPriorityThenSpeed];

function losesTie(b: Gen3Machine): boolean {
  return modAtLeast(b, 'speedTie', 2, 1);
}

export const enum Race {
  Faster,
  Slower,
  /** It lost the draw for a tie. One that wins it counts as faster. */
  LostTie,
}

/** `GetWhoStrikesFirst` with the moves left out: how `first` fares against `second`. */
export function race(b: Gen3Machine, first: number, second: number): Race {
  const lead = bySpeed(b, first, second);
  if (lead !== 0) return lead > 0 ? Race.Faster : Race.Slower;
  return losesTie(b) ? Race.LostTie : Race.Faster;
}

/** The first of the comparisons that decides, as one function. */
export function chainComparisons([compare, ...rest]: readonly Comparison[]): Comparison {
  if (compare === undefined) return () => 0;
  if (rest.length === 0) return compare;
  const otherwise = chainComparisons(rest);
  return (b, first, second) => compare(b, first, second) || otherwise(b, first, second);
}

function isBehind(b: Gen3Machine, lead: number): boolean {
  return lead === 0 ? losesTie(b) : lead < 0;
}

/** Compares every pair of places from `from` on, which is what decides how many draws the ties take. */
export function sortFrom(b: Gen3Machine, from: number): void {
  const s = b.s;
  const end = Turn.Order + s[Field.Positions];
  for (let i = Turn.Order + from; i < end - 1; i++) {
    for (let j = i + 1; j < end; j++) {
      const first = s[i];
      if (!isBehind(b, b.rules.compare(b, first, s[j]))) continue;
      s[i] = s[j];
      s[j] = first;
    }
  }
}

/** Appends the mask's positions in position order, and returns how many are now placed. */
function place(b: Gen3Machine, placed: number, positions: number): number {
  let count = placed;
  for (let bits = positions; bits !== 0; bits &= bits - 1) b.s[Turn.Order + count++] = lowestBit(bits);
  return count;
}

function putFirst(b: Gen3Machine, p: number): void {
  const s = b.s;
  s[Turn.Order] = p;
  s[Turn.Order + 1] = oppositeOf(p);
}

function orderPair(b: Gen3Machine): void {
  const { compare } = b.rules;
  // Named, the game's own comparison is inlined with constant offsets.
  const lead = compare === byPriorityThenSpeed ? byPriorityThenSpeed(b, 0, 1) : compare(b, 0, 1);
  putFirst(b, isBehind(b, lead) ? 1 : 0);
}

/** A single battle's two actions, where the first that belongs to a group settles the order. */
function orderTwoActions(b: Gen3Machine): void {
  const groups = b.rules.orderGroups;
  for (let i = 0; i < groups.length; i++) {
    const isInGroup = groups[i];
    if (isInGroup(b, 0)) return putFirst(b, 0);
    if (isInGroup(b, 1)) return putFirst(b, 1);
  }
  orderPair(b);
}

/** Orders everyone, whatever their action: for the opening and the end of the turn. */
export function orderEveryone(b: Gen3Machine): void {
  const s = b.s;
  if (s[Field.Positions] === 2) return orderPair(b);
  place(b, 0, 0b1111);
  sortFrom(b, 0);
}

/** `SetActionsAndBattlersTurnOrder`. If someone runs, they go first and the rest are left unsorted. */
export function orderActions(b: Gen3Machine): void {
  const s = b.s;
  const count = s[Field.Positions];
  if (count === 2 && s[Turn.Action] !== Action.Run && s[Turn.Action + 1] !== Action.Run) return orderTwoActions(b);
  let waiting = (1 << count) - 1;
  for (let p = 0; p < count; p++) {
    if (s[Turn.Action + p] !== Action.Run) continue;
    place(b, place(b, 0, 1 << p), waiting ^ (1 << p));
    return;
  }
  let placed = 0;
  const groups = b.rules.orderGroups;
  for (let i = 0; i < groups.length; i++) {
    for (let p = 0; p < count; p++) {
      if ((waiting & (1 << p)) === 0 || !groups[i](b, p)) continue;
      s[Turn.Order + placed++] = p;
      waiting ^= 1 << p;
    }
  }
  place(b, placed, waiting);
  sortFrom(b, placed);
}
