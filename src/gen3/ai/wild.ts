// A wild Pokémon picks moves at random until the menu accepts one. Some of the refusals leave a trace.
import { pickWhere } from '../../core/chance.js';
import { Action } from '../../core/choice.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { Move } from '../data/ids.generated.js';
import { isImprisoned, isUsable, unusableMoves } from '../move/limits.js';
import { has, itemOf, moveIn, moveRowIn } from '../state/battler.js';
import { MoveFlag, Need, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Turn, Use } from '../state/offsets.js';
import { oppositeOf } from '../state/positions.js';

/** A pick that Torment refuses still breaks a run of Fury Cutters. */
function breaksRun(b: Gen3Machine, p: number, move: number): boolean {
  const isRepeat = move === b.s[Active.LastMove + p] && move !== Move.Struggle;
  return isRepeat && has(b, p, Volatile.Torment) && b.s[Active.FuryCutter + p] !== 0;
}

/** The move that the refusal's message names, or 0. */
function namedInRefusal(b: Gen3Machine, p: number, move: number): number {
  const choice = b.s[Active.ChoiceMove + p];
  if (choice !== 0 && choice !== move && itemOf(b, p).traits & Need.ChoiceItem) return choice;
  const isTaunted = has(b, p, Volatile.Taunt) && b.rules.moves[move].power === 0;
  return isTaunted || move === b.s[Active.DisabledMove + p] || isImprisoned(b, p, move) ? move : 0;
}

/** The last move named stays on as the move in progress. If that is Baton Pass, the player's switch becomes one. */
function mayLendBaton(b: Gen3Machine, p: number): boolean {
  if (b.s[Turn.Action + oppositeOf(p)] !== Action.Switch) return false;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) if (moveRowIn(b, p, slot).flags & MoveFlag.PassesBaton) return true;
  return false;
}

function movePassedOn(b: Gen3Machine, p: number, move: number): number {
  return mayLendBaton(b, p) ? namedInRefusal(b, p, move) : 0;
}

/** A bit for each unusable slot whose refusal changes nothing. */
function idleRefusals(b: Gen3Machine, p: number, unusable: number): number {
  let idle = unusable;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const move = moveIn(b, p, slot);
    if (move !== 0 && (breaksRun(b, p, move) || movePassedOn(b, p, move) !== 0)) idle &= ~(1 << slot);
  }
  return idle;
}

function refuse(b: Gen3Machine, p: number, move: number): void {
  if (breaksRun(b, p, move)) b.s[Active.FuryCutter + p] = 0;
  b.s[Use.Move] = movePassedOn(b, p, move) || b.s[Use.Move];
}

export function pickWildMove(b: Gen3Machine, p: number): number {
  const unusable = unusableMoves(b, p, true);
  let skipped = idleRefusals(b, p, unusable);
  for (;;) {
    const slot = pickWhere(b, 'aiMove', MOVE_SLOTS, isUsable, skipped);
    if (isUsable(b, slot, unusable)) return slot;
    refuse(b, p, moveIn(b, p, slot));
    // The enumerator needs an end. Each refused slot is as likely to come last whether or not it can come again.
    if (b.oracle !== null) skipped |= 1 << slot;
  }
}
