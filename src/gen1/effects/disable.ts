import { pick, pickWhere } from '../../core/chance.js';
import { countDownHidden, hideCount, evenOdds } from '../../core/unseen.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { hitTest } from '../move/accuracy.js';
import { buildRage } from '../move/hit.js';
import { foeOf, has, isComputer, isLink, moveSeenByFoe, selectedMove, type Gen1Machine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { Active, Has, type Battler } from '../state/offsets.js';
import { ppByte, ppLeft } from '../state/pp.js';
import { glitch, verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { end, start } from '../state/volatiles.js';
import { knowsMoveIn } from './shared.js';

const DISABLE_ODDS = evenOdds(1, 8);

/** The computer's PP is never looked at. The game tests the whole byte, so a move with a PP Up counts as having PP. */
function canDisable(b: Gen1Machine, slot: number, target: Battler): boolean {
  return knowsMoveIn(b, slot, target) && (isComputer(b, target) || ppByte(b.s[target + Active.Pp], slot) !== 0);
}

function hasAnyPp(b: Gen1Machine, target: Battler): boolean {
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    if (knowsMoveIn(b, slot, target) && ppLeft(b.s[target + Active.Pp], slot) > 0) return true;
  }
  return isComputer(b, target);
}

function reportHiddenPp(b: Gen1Machine, target: Battler): void {
  if (isLink(b)) glitch(b, target, 'desync', 'Disable picked a move with no PP, and passes it over.');
}

/** The slot to disable, or -1 if no move has PP. */
function drawSlot(b: Gen1Machine, target: Battler): number {
  const first = pickWhere(b, 'disable', MOVE_SLOTS, knowsMoveIn, target);
  if (!hasAnyPp(b, target)) {
    reportHiddenPp(b, target);
    return -1;
  }
  if (canDisable(b, first, target)) return first;
  reportHiddenPp(b, target);
  return pickWhere(b, 'disable', MOVE_SLOTS, canDisable, target);
}

export function disableSlot(b: Gen1Machine, target: Battler, slot: number, turns: number): void {
  const s = b.s;
  const move = s[target + Active.Moves + slot];
  s[target + Active.DisabledSlot] = slot + 1;
  s[target + Active.DisabledMove] = move;
  s[target + Active.DisableTurns] = turns;
  start(b, target, Has.Disable, undefined, b.rules.moves[move].id);
}

/** `DisableEffect`. The game runs it as an added effect of a hit for no damage, which builds Rage. */
function disableAMove(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  buildRage(b, target);
  const slot = hitTest(b, user, move) && !has(b, target, Has.Disable) ? drawSlot(b, target) : -1;
  if (slot < 0) return verdict(b, 'fail', target);
  const turns = 1 + pick(b, 'disableTurns', 8);
  disableSlot(b, target, slot, hideCount(b, target + Active.DisableOdds, DISABLE_ODDS, turns));
}

export const disable: Effect = { use: disableAMove };

export function countDownDisable(b: Gen1Machine, user: Battler): boolean {
  if (countDownHidden(b, user + Active.DisableTurns, user + Active.DisableOdds) === 0) end(b, user, Has.Disable);
  return true;
}

export function checkDisabledMove(b: Gen1Machine, user: Battler): boolean {
  if (!has(b, user, Has.Disable)) return true;
  const disabled = b.s[user + Active.DisabledMove];
  const move = selectedMove(b, user);
  if ((move.number === disabled) !== (moveSeenByFoe(b, user) === disabled)) {
    glitch(b, user, 'desync', 'Disable goes by the move that is going on, not the one that called it.');
  }
  if (move.number !== disabled) return true;
  b.events?.push({ type: 'cant', position: positionOf(user), cause: 'effect:disable', move: move.id });
  end(b, user, Has.Charging);
  return false;
}
