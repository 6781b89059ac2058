// Moves that limit which moves a Pokémon may use.
import { pick } from '../../core/chance.js';
import { MOVE_SLOTS, POSITIONS } from '../../core/vocabulary.js';
import { Move } from '../data/ids.generated.js';
import { connects, hits } from '../move/accuracy.js';
import { currentMove, isMarked, pastMove } from '../move/current.js';
import { isImprisoned } from '../move/limits.js';
import { commit, fail } from '../move/messages.js';
import { countPressure, losePp, payPressure } from '../move/pp.js';
import { loseMove } from '../move/stop.js';
import { has, isDoubles, itemOf, moveIn, moveRowIn, ppIn, slotOfMove } from '../state/battler.js';
import { Mark, MoveFlag, Need, Result, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Use } from '../state/offsets.js';
import { diagonalOf, oppositeOf } from '../state/positions.js';
import type { Mechanic, MoveEffect } from '../state/rows.js';
import { Flow, Occasion, step } from '../state/steps.js';
import { breakOffMove, drawCount, endVolatile, startVolatile, wearOff } from '../state/volatiles.js';

/** The slot of the target's last move if it has more than this much PP, or -1. */
function lastSlot(b: Gen3Machine, target: number, pp: number): number {
  const slot = slotOfMove(b, target, b.s[Active.LastMove + target]);
  return slot >= 0 && ppIn(b, target, slot) > pp ? slot : -1;
}

function disable(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!hits(b, user, target)) return;
  const slot = lastSlot(b, target, 0);
  if (slot < 0 || has(b, target, Volatile.Disable)) return fail(b);
  const move = moveRowIn(b, target, slot);
  b.s[Active.DisabledMove + target] = move.number;
  startVolatile(
    b,
    target,
    Volatile.Disable,
    drawCount(b, target, Volatile.Disable, 'disable', 2),
    user,
    undefined,
    move.id,
  );
}

function ageDisable(b: Gen3Machine, p: number): void {
  if (slotOfMove(b, p, b.s[Active.DisabledMove + p]) < 0) endVolatile(b, p, Volatile.Disable);
  else wearOff(b, p, Volatile.Disable);
}

function encore(b: Gen3Machine, user: number, target: number): void {
  if (!connects(b, user, target)) return;
  const slot = lastSlot(b, target, 0);
  if (slot < 0 || has(b, target, Volatile.Encore) || moveRowIn(b, target, slot).flags & MoveFlag.NoEncore)
    return fail(b);
  const move = moveRowIn(b, target, slot);
  b.s[Active.EncoredMove + target] = move.number;
  b.s[Active.EncoredSlot + target] = slot;
  startVolatile(
    b,
    target,
    Volatile.Encore,
    drawCount(b, target, Volatile.Encore, 'encore', 3),
    user,
    undefined,
    move.id,
  );
}

function ageEncore(b: Gen3Machine, p: number): void {
  const slot = b.s[Active.EncoredSlot + p];
  if (moveIn(b, p, slot) !== b.s[Active.EncoredMove + p] || ppIn(b, p, slot) === 0) endVolatile(b, p, Volatile.Encore);
  else wearOff(b, p, Volatile.Encore);
}

function goads(volatile: Volatile, turns: number): MoveEffect {
  return {
    use(b, user, target) {
      commit(b);
      if (!hits(b, user, target)) return;
      if (has(b, target, volatile)) fail(b);
      else startVolatile(b, target, volatile, turns, user);
    },
  };
}

function spite(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!hits(b, user, target)) return;
  const slot = lastSlot(b, target, 1);
  if (slot < 0) return fail(b);
  const amount = Math.min(2 + pick(b, 'spite', 4), ppIn(b, target, slot));
  losePp(b, target, slot, amount);
  const detail = moveRowIn(b, target, slot).id;
  b.events?.push({
    type: 'activate',
    position: POSITIONS[target],
    effect: 'spite',
    source: POSITIONS[user],
    detail,
    amount,
  });
  if (ppIn(b, target, slot) === 0) breakOffMove(b, target);
}

function sharesMove(b: Gen3Machine, user: number, foe: number): boolean {
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    if (moveIn(b, user, slot) !== 0 && slotOfMove(b, foe, moveIn(b, user, slot)) >= 0) return true;
  }
  return false;
}

function imprison(b: Gen3Machine, user: number): void {
  commit(b);
  if (has(b, user, Volatile.Imprison)) return fail(b);
  payPressure(b, user, Move.Imprison, countPressure(b, user, false));
  if (sharesMove(b, user, oppositeOf(user)) || (isDoubles(b) && sharesMove(b, user, diagonalOf(user)))) {
    startVolatile(b, user, Volatile.Imprison);
  } else fail(b);
}

function checkDisable(b: Gen3Machine, user: number): Flow {
  const move = currentMove(b);
  return move.number === b.s[Active.DisabledMove + user] ? loseMove(b, user, 'effect:disable', move.id) : Flow.Next;
}

function checkTaunt(b: Gen3Machine, user: number): Flow {
  const move = currentMove(b);
  return move.power === 0 ? loseMove(b, user, 'effect:taunt', move.id) : Flow.Next;
}

function checkImprison(b: Gen3Machine, user: number): Flow {
  const move = currentMove(b);
  return isImprisoned(b, user, move.number) ? loseMove(b, user, 'effect:imprison', move.id) : Flow.Next;
}

function lockChoice(b: Gen3Machine, user: number): void {
  const s = b.s;
  const chosen = s[Use.Chosen];
  const isFree = s[Active.ChoiceMove + user] === 0 && (itemOf(b, user).traits & Need.ChoiceItem) !== 0;
  if (isFree && isMarked(b, Mark.Obeys) && chosen !== Move.Struggle) {
    if (pastMove(b, chosen).flags & MoveFlag.PassesBaton && (s[Use.Result] & Result.Failed) === 0) return;
    s[Active.ChoiceMove + user] = chosen;
  }
  if (slotOfMove(b, user, s[Active.ChoiceMove + user]) < 0) s[Active.ChoiceMove + user] = 0;
}

export const DISABLE_CHECK = step('disable', 0, Volatile.Disable, checkDisable);
export const TAUNT_CHECK = step('taunt', 0, Volatile.Taunt, checkTaunt);
export const IMPRISON_CHECK = step('imprison', 0, Volatile.Imprison, checkImprison);
export const CHOICE_STEP = step('choiceLock', Need.ChoiceItem, 0, lockChoice, Occasion.AfterLastHit);
export const DISABLE_STEP = step('disable', 0, Volatile.Disable, ageDisable);
export const ENCORE_STEP = step('encore', 0, Volatile.Encore, ageEncore);
export const TAUNT_STEP = step('taunt', 0, Volatile.Taunt, (b, p) => wearOff(b, p, Volatile.Taunt));

export const RESTRICTIONS: Mechanic = {
  effects: {
    disable: { use: disable },
    encore: { use: encore },
    taunt: goads(Volatile.Taunt, 2),
    torment: goads(Volatile.Torment, 0),
    spite: { use: spite },
    imprison: { use: imprison },
  },
};
