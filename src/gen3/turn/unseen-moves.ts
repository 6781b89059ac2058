// At a prompt in the middle of a turn: the moves that have been chosen and not yet used, and other ones in their place.
import { pick, pickWhere } from '../../core/chance.js';
import { Action } from '../../core/choice.js';
import { copyOf, Head, Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { isUsable, unusableMoves } from '../move/limits.js';
import { has, isAbsent, isDoubles, isEndOfTurn, isLink, isStanding } from '../state/battler.js';
import { TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Spot, Turn } from '../state/offsets.js';
import { isPlayedByGame } from '../state/owners.js';
import { firstFoe, sideOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { isLockedIn } from '../state/stops.js';
import { chooseMove } from './choices.js';
import { sortFrom } from './order.js';

/** How often to choose before a move that does not fit the turn so far is let through. */
const TRIES = 64;
const CHOICE_WORDS = [Turn.Move, Spot.MoveSlot, Spot.MoveTarget];

function chosenBy(b: Gen3Machine, p: number): MoveRow {
  return b.rules.moves[b.s[Turn.Move + p]];
}

/** Focus Punch is announced as the turn begins. */
function isAnnounced(b: Gen3Machine, p: number): boolean {
  return chosenBy(b, p).effect === 'focuspunch';
}

function hasMoveToShow(b: Gen3Machine, p: number): boolean {
  const { s } = b;
  const isDue = s[Turn.Action + p] === Action.Move && isStanding(b, p);
  const isSettled = (s[Turn.Flags + p] & (TurnFlag.Cancelled | TurnFlag.Struggling)) !== 0;
  return isDue && !isSettled && !isLockedIn(b, p) && !has(b, p, Volatile.Encore) && !isAnnounced(b, p);
}

export function unseenMoves(b: Gen3Machine, viewer: number): number {
  if (isEndOfTurn(b)) return 0;
  let positions = 0;
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    const isOthers = isLink(b) ? (sideOf(p) ^ 1) === viewer : isPlayedByGame(b, p);
    if (isOthers && hasMoveToShow(b, p)) positions |= 1 << p;
  }
  return positions;
}

/** Would this move have waited for the action in progress? Speeds are trusted only before anything can have changed them. */
function comesLater(b: Gen3Machine, actor: number, p: number): boolean {
  if (b.s[Turn.Action + actor] !== Action.Move) return true;
  if (b.s[Field.ActionNumber] === 0 && b.s[Head.Stop] === Stop.BatonPass) return b.rules.compare(b, actor, p) >= 0;
  return chosenBy(b, p).priority <= chosenBy(b, actor).priority;
}

/** A person is taken to choose any move alike, at either foe. */
function chooseAsPerson(b: Gen3Machine, p: number, unusable: number): void {
  const slot = pickWhere(b, 'aiMove', MOVE_SLOTS, isUsable, unusable);
  chooseMove(b, p, slot, -1);
  if (isDoubles(b) && b.s[Spot.MoveTarget + p] === firstFoe(p)) b.s[Spot.MoveTarget + p] ^= 2 * pick(b, 'aiTarget', 2);
}

export function chooseMovesAgain(b: Gen3Machine, positions: number): void {
  const { s } = b;
  const count = s[Field.Positions];
  const actor = s[Turn.Order + s[Field.ActionNumber]];
  // The AI thinks in a copy, where whoever has just fainted is still there to aim at.
  const copy = copyOf(b) as Gen3Machine;
  for (let p = 0; p < count; p++) if (!isAbsent(b, p)) copy.s[Active.Hp + p] ||= 1;
  for (let p = 0; p < count; p++) {
    // A move that was disabled after it was chosen can leave none to choose.
    const unusable = unusableMoves(copy, p);
    if ((positions & (1 << p)) === 0 || unusable === (1 << MOVE_SLOTS) - 1) continue;
    for (
      let tries = 0;
      tries === 0 || (tries < TRIES && (isAnnounced(copy, p) || !comesLater(copy, actor, p)));
      tries++
    ) {
      if (isLink(b)) chooseAsPerson(copy, p, unusable);
      else b.rules.solo.chooseMoveAgain(copy, p);
    }
    for (const at of CHOICE_WORDS) s[at + p] = copy.s[at + p];
  }
  if (s[Turn.Action + actor] !== Action.Move) return;
  s.subarray(Turn.Order + s[Field.ActionNumber] + 1, Turn.Order + count).sort();
  sortFrom(b, s[Field.ActionNumber] + 1);
}
