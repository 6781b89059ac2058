// Listing the legal choices, and taking the players' answers.
import { spend } from '../../core/chance.js';
import { Action, actionOf, detailOf, MAX_CHOICES, moveChoice, slotOf, type Choice } from '../../core/choice.js';
import { Head, isAsked, Stop } from '../../core/machine.js';
import { ALL_SLOTS, listMoveSlots, listSwitchSlots } from '../../core/menu.js';
import { MOVE_SLOTS, POSITIONS } from '../../core/vocabulary.js';
import { canFlee, isHeld } from '../effects/trapping.js';
import { unusableMoves } from '../move/limits.js';
import { nextOther } from '../move/targets.js';
import { hasType, isDoubles, moveIn, moveRowIn } from '../state/battler.js';
import { MoveFlag, Target, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Faint, Field, Kind, Spot, Turn, Type } from '../state/offsets.js';
import { firstFoe } from '../state/positions.js';
import { isLockedIn } from '../state/stops.js';
import { availableSlots } from './replacing.js';

function menuTarget(b: Gen3Machine, p: number, slot: number): Target {
  const move = moveRowIn(b, p, slot);
  return move.flags & MoveFlag.AimedByGhosts && !hasType(b, p, Type.Ghost) ? Target.User : move.target;
}

/** The only other position in play, or -1 if there are several. */
function loneOther(b: Gen3Machine, p: number): number {
  const other = nextOther(b, p, 0);
  return nextOther(b, p, other + 1) < 0 ? other : -1;
}

function listAimedMoves(b: Gen3Machine, p: number, usable: number, out: Int32Array): number {
  let count = 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    if ((usable & (1 << slot)) === 0) continue;
    if (menuTarget(b, p, slot) !== Target.Selected) out[count++] = moveChoice(slot);
    else for (let t = nextOther(b, p, 0); t >= 0; t = nextOther(b, p, t + 1)) out[count++] = moveChoice(slot, t);
  }
  return count;
}

function listMoves(b: Gen3Machine, p: number, out: Int32Array): number {
  const volatiles = b.s[Active.Volatiles + p];
  let unusable = unusableMoves(b, p);
  if (unusable === ALL_SLOTS || volatiles & Volatile.Encore) {
    out[0] = Action.Fight;
    return 1;
  }
  if (volatiles & Volatile.Torment) unusable = unusableMoves(b, p, true);
  const usable = ALL_SLOTS ^ unusable;
  return isDoubles(b) && loneOther(b, p) < 0 ? listAimedMoves(b, p, usable, out) : listMoveSlots(usable, out);
}

export function listChoices(b: Gen3Machine, p: number, out: Int32Array): number {
  const s = b.s;
  const stop: Stop = s[Head.Stop];
  if (stop === Stop.Shift || stop === Stop.Forget) return b.rules.solo.listChoices(b, p, out);
  const isTurn = stop === Stop.Turn;
  let count = isTurn ? listMoves(b, p, out) : 0;
  if (!isTurn || !isHeld(b, p)) count = listSwitchSlots(availableSlots(b, p), out, count);
  if (s[Field.Kind] !== Kind.Wild) return count;
  if (isTurn ? canFlee(b, p) : stop === Stop.Replace && s[Faint.TriedFleeing] === 0) out[count++] = Action.Run;
  return count;
}

function defaultTarget(b: Gen3Machine, p: number, slot: number): number {
  if (menuTarget(b, p, slot) === Target.User) return p;
  return b.s[Field.Absent] === 0 || loneOther(b, p) < 0 ? firstFoe(p) : loneOther(b, p);
}

/** `target` is -1 where the menu asks for none. */
export function chooseMove(b: Gen3Machine, p: number, slot: number, target: number): void {
  const s = b.s;
  s[Turn.Action + p] = Action.Move;
  s[Turn.Move + p] = moveIn(b, p, slot);
  s[Spot.MoveSlot + p] = slot;
  s[Spot.MoveTarget + p] = target < 0 ? defaultTarget(b, p, slot) : target;
}

/** FIGHT with no menu: Struggle if no move can be used, otherwise the move of an Encore. */
export function chooseFight(b: Gen3Machine, p: number): void {
  const s = b.s;
  s[Turn.Action + p] = Action.Move;
  if (unusableMoves(b, p) === ALL_SLOTS) {
    s[Turn.Flags + p] |= TurnFlag.Struggling;
    s[Spot.MoveTarget + p] = 0;
  } else {
    s[Turn.Move + p] = s[Active.EncoredMove + p];
    s[Spot.MoveSlot + p] = s[Active.EncoredSlot + p];
  }
}

/** The draw that a choice of Struggle takes in a double battle, in a game where it does. */
export function drawStruggleTarget(b: Gen3Machine, p: number): void {
  if (b.rules.switches.struggleDrawsTarget && isDoubles(b) && b.s[Turn.Flags + p] & TurnFlag.Struggling) spend(b);
}

export function chooseSwitch(b: Gen3Machine, p: number, slot: number): void {
  b.s[Turn.Action + p] = Action.Switch;
  b.s[Turn.Incoming + p] = slot + 1;
}

function acceptAction(b: Gen3Machine, p: number, choice: Choice): void {
  const action = actionOf(choice);
  if (b.s[Field.Absent] & (1 << p)) return;
  if (action !== Action.Pass && isLockedIn(b, p)) b.s[Turn.Action + p] = Action.Move;
  else if (action === Action.Move) chooseMove(b, p, slotOf(choice), detailOf(choice));
  else if (action === Action.Switch) chooseSwitch(b, p, slotOf(choice));
  else if (action === Action.Fight) chooseFight(b, p);
  else {
    b.s[Turn.Action + p] = action;
    if (action === Action.Item) b.s[Turn.ItemChoice + p] = choice;
  }
}

function acceptEntrant(b: Gen3Machine, p: number, choice: Choice): void {
  if (b.s[Head.Asked] & (1 << p)) b.s[Turn.Incoming + p] = slotOf(choice) + 1;
}

export function accept(b: Gen3Machine, p1a: Choice, p2a: Choice, p1b: Choice, p2b: Choice): void {
  const stop: Stop = b.s[Head.Stop];
  if (stop === Stop.Turn) {
    acceptAction(b, 0, p1a);
    if (p2a !== Action.None || isLockedIn(b, 1)) acceptAction(b, 1, p2a);
    if (!isDoubles(b)) return;
    acceptAction(b, 2, p1b);
    acceptAction(b, 3, p2b);
  } else if (stop === Stop.Shift || stop === Stop.Forget) {
    b.rules.solo.accept(b, b.s[Head.Asked] & 1 ? p1a : p1b);
  } else {
    acceptEntrant(b, 0, p1a);
    acceptEntrant(b, 1, p2a);
    acceptEntrant(b, 2, p1b);
    acceptEntrant(b, 3, p2b);
  }
}

/** A fault for each position that is asked but has nothing to choose. */
export function stuckPositions(b: Gen3Machine): string[] {
  const buffer = new Int32Array(MAX_CHOICES);
  const isStuck = (_: string, p: number): boolean => isAsked(b, p) && listChoices(b, p, buffer) === 0;
  return POSITIONS.filter(isStuck).map((name) => `${name} is asked but has no choice`);
}
