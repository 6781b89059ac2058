// Leaving the field: a switch and the Pursuit that catches it, Baton Pass, Roar and Teleport.
import { countBits } from '../../core/bits.js';
import { modBelow, pickWhere } from '../../core/chance.js';
import { Action } from '../../core/choice.js';
import { ask, Head, Outcome, Stop } from '../../core/machine.js';
import { PARTY_SIZE, POSITIONS, SHARED_PARTY_SIZE } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import { canFlee, trapperOf } from '../effects/trapping.js';
import { armDestinyBond, hits, reaches } from '../move/accuracy.js';
import { currentMove, mark, skipMoveEnd, unmark } from '../move/current.js';
import { endMove, runMoveEnd } from '../move/end.js';
import { landPlainly, rollHit } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { has, hasAbility, hasStatus, isDoubles, isOnBench, isStanding } from '../state/battler.js';
import { Mark, MoveFlag, Need, Status, TurnFlag, Volatile } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Kind, Phase, Spot, Turn, Use } from '../state/offsets.js';
import { firstOwnSlot, healthySlots, isPlayedByGame, isShared, ownSlots } from '../state/owners.js';
import { firstFoe, sideOf } from '../state/positions.js';
import { reportActivation, reportBlocked } from '../state/report.js';
import { Outlook, type Mechanic } from '../state/rows.js';
import { Occasion } from '../state/steps.js';
import { startExperience } from './experience.js';
import { hasNobodyToSend } from './replacing.js';
import { entryEffects, recall, sendOut } from './switching.js';

/** Has this Pokémon aimed Pursuit at one that has chosen to switch, and is it fit to strike? */
function isPursuing(b: Gen3Machine, p: number): boolean {
  const s = b.s;
  if ((b.rules.moves[s[Turn.Move + p]].flags & MoveFlag.Pursues) === 0 || s[Turn.Flags + p] & TurnFlag.Cancelled)
    return false;
  const isFit = !hasStatus(b, p, Status.Sleep | Status.Freeze) && !has(b, p, Volatile.Loafing);
  return isFit && s[Turn.Action + s[Spot.MoveTarget + p]] === Action.Switch;
}

/** It skips the checks and accuracy, and most of the move's end. */
function pursue(b: Gen3Machine, pursuer: number, p: number): void {
  const s = b.s;
  s[Turn.Flags + pursuer] |= TurnFlag.Cancelled;
  s[Use.User] = pursuer;
  s[Use.Target] = p;
  s[Use.Move] = s[Turn.Move + pursuer];
  s[Use.Slot] = s[Spot.MoveSlot + pursuer];
  reportActivation(b, p, 'pursuit', undefined, pursuer);
  unmark(b, Mark.Announced);
  mark(b, Mark.Doubled);
  armDestinyBond(b, pursuer, p);
  commit(b);
  landPlainly(b, pursuer, p, rollHit(b, pursuer, p));
  runMoveEnd(b, Occasion.Pursuit);
  s[Use.User] = p;
}

/** `Use.HitsLeft` counts off the foes that may pursue, from the right. */
export function beginLeaving(b: Gen3Machine): void {
  b.s[Use.HitsLeft] = isDoubles(b) ? 2 : 1;
  leave(b);
}

/** `Phase.Leave`. The switch goes ahead even after a knockout. */
export function leave(b: Gen3Machine): void {
  const s = b.s;
  const p = s[Use.User];
  while (s[Use.HitsLeft] !== 0) {
    const foe = firstFoe(p) + 2 * --s[Use.HitsLeft];
    if (s[Turn.Move + foe] === 0 || !isPursuing(b, foe) || s[Spot.MoveTarget + foe] !== p || !isStanding(b, p))
      continue;
    pursue(b, foe, p);
    if (!isStanding(b, p)) return startExperience(b, p, Phase.Leave);
  }
  recall(b, p);
  sendOut(b, p);
  if (!entryEffects(b, p)) return;
  if (s[Field.Traits] & Need.CuringAbility) runMoveEnd(b, Occasion.Switch);
  skipMoveEnd(b);
}

/** Only a pack's order lets Pursuit take its own turn ahead of the switch. */
function readyPursuit(b: Gen3Machine, _user: number, target: number): void {
  const isLeaving = b.s[Turn.Action + target] === Action.Switch && b.s[Turn.Incoming + target] !== 0;
  if (isLeaving) mark(b, Mark.Doubled);
}

function batonPass(b: Gen3Machine, user: number): void {
  commit(b);
  if (hasNobodyToSend(b, user)) return fail(b);
  b.s[Field.Phase] = Phase.BatonPass;
  if (isPlayedByGame(b, user)) b.s[Turn.Incoming + user] = b.rules.solo.replacement(b, user) + 1;
  else ask(b, Stop.BatonPass, 1 << user);
}

/** `Phase.BatonPass`. The receiver has been picked, and comes in. */
export function passBaton(b: Gen3Machine): void {
  const user = b.s[Use.User];
  b.hitItemsArmed = false;
  recall(b, user);
  sendOut(b, user, 'move:batonpass');
  if (entryEffects(b, user)) endMove(b);
}

function escape(b: Gen3Machine, p: number): void {
  b.events?.push({ type: 'flee', position: POSITIONS[p], escaped: true, cause: currentMove(b).cause });
  b.s[Head.Outcome] = Outcome.Fled;
}

/** A target of a higher level may stand its ground. */
function resistsRoar(b: Gen3Machine, user: number, target: number): boolean {
  const level = b.s[Active.Level + target];
  const userLevel = b.s[Active.Level + user];
  return userLevel < level && modBelow(b, 'roarFails', 256, Math.ceil(((level >> 2) * 256) / (userLevel + level)));
}

/** The target's trainer needs more fit Pokémon than positions, even if one of those stands empty. */
function hasSpare(b: Gen3Machine, p: number): boolean {
  const positions = isDoubles(b) && !isShared(b, sideOf(p)) ? 2 : 1;
  return countBits(healthySlots(b, sideOf(p)) & ownSlots(b, p)) > positions;
}

function canBeDragged(b: Gen3Machine, place: number, p: number): boolean {
  const slot = firstOwnSlot(b, p) + place;
  return (ownSlots(b, p) & (1 << slot)) !== 0 && isOnBench(b, sideOf(p), slot);
}

function drawDragged(b: Gen3Machine, p: number): number {
  const places = isShared(b, sideOf(p)) ? SHARED_PARTY_SIZE : PARTY_SIZE;
  return firstOwnSlot(b, p) + pickWhere(b, 'drag', places, canBeDragged, p);
}

/** Whether Suction Cups or Ingrain keeps it from being forced out, which is announced. */
export function holdsGround(b: Gen3Machine, p: number): boolean {
  if (hasAbility(b, p, Ability.SuctionCups)) blockWithAbility(b, p);
  else if (has(b, p, Volatile.Ingrain)) reportBlocked(b, p, 'move:ingrain');
  else return false;
  return true;
}

export function canBeForcedOut(b: Gen3Machine, p: number): boolean {
  return b.s[Field.Kind] === Kind.Wild || hasSpare(b, p);
}

/** The last thing that a move does: it ends a wild battle, or drags in another Pokémon. */
export function forceOut(b: Gen3Machine, target: number): void {
  recall(b, target);
  if (b.s[Field.Kind] === Kind.Wild) {
    skipMoveEnd(b);
    return escape(b, target);
  }
  b.s[Turn.Incoming + target] = 1 + drawDragged(b, target);
  sendOut(b, target, 'effect:drag');
  entryEffects(b, target);
}

function roar(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (holdsGround(b, target) || !reaches(b, user, target) || !hits(b, user, target)) return;
  if (!canBeForcedOut(b, target) || resistsRoar(b, user, target)) fail(b);
  else forceOut(b, target);
}

function teleport(b: Gen3Machine, user: number): void {
  commit(b);
  if (b.s[Field.Kind] !== Kind.Wild) return fail(b);
  if (canFlee(b, user)) return escape(b, user);
  const trapper = trapperOf(b, user);
  if (trapper < 0) fail(b);
  else reportBlocked(b, user, b.rules.abilities[b.s[Active.Ability + trapper]].cause, trapper);
}

export const SWITCHING_MOVES: Mechanic = {
  effects: {
    pursuit: {
      prepare: readyPursuit,
      flags: MoveFlag.Pursues,
      outlook: (b, _user, target) => (b.s[Turn.Action + target] === Action.Switch ? Outlook.Unknown : Outlook.PlainHit),
    },
    batonpass: { use: batonPass, flags: MoveFlag.PassesBaton },
    roar: { use: roar },
    teleport: { use: teleport },
  },
};
