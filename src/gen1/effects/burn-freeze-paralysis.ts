import { drawBelow } from '../../core/chance.js';
import { hitTest } from '../move/accuracy.js';
import { foeOf, has, hasType, isComputer, isLink, statusOf, type Gen1Machine } from '../state/machine.js';
import { Has, SideField, Status, type Battler } from '../state/offsets.js';
import { blocked, cant, glitch, verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { cure, inflict } from '../state/status.js';
import { end } from '../state/volatiles.js';
import { addedEffectOccurs, interrupt, refusedForStatus } from './shared.js';

const FULL_PARALYSIS_CHANCE = 63;

/** Freezing ends only the computer's recharge. A player's goes on, so it cannot even switch until it thaws. */
function freezeRecharge(b: Gen1Machine, target: Battler): void {
  if (!has(b, target, Has.Recharge)) return;
  if (isComputer(b, target)) end(b, target, Has.Recharge, 'status:frz');
  if (isLink(b)) glitch(b, target, 'desync', 'It was frozen while recharging, and must still recharge.');
}

/** `FreezeBurnParalyzeEffect`. It spares the move's own type, so Body Slam cannot paralyse a Normal type. */
function mayInflict(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute)) return;
  const status = statusOf(b, target);
  if (status === Status.Freeze && move.type === b.rules.types.fire) cure(b, target, move.cause);
  if (status !== Status.None || hasType(b, target, move.type)) return;
  const inflicted = addedEffectOccurs(b, move) && inflict(b, target, move.status, user);
  if (inflicted && move.status === Status.Freeze) freezeRecharge(b, target);
}

/** `ParalyzeEffect_`. It passes a Substitute, and knows only one immunity. */
function paralyzeTarget(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  const { electric, ground } = b.rules.types;
  if (refusedForStatus(b, target)) return;
  if (move.type === electric && hasType(b, target, ground)) verdict(b, 'noeffect', target);
  else if (hitTest(b, user, move)) inflict(b, target, Status.Paralysis, user);
  else blocked(b, target, 'effect:miss');
}

export const statusChance: Effect = { secondary: mayInflict, needs: ['status', 'chance'] };
export const paralyze: Effect = { use: paralyzeTarget, keepsLastDamage: true, role: 'status' };

/** Nothing thaws by itself. */
export function checkFreeze(b: Gen1Machine, user: Battler): boolean {
  cant(b, user, 'status:frz');
  b.s[user + SideField.LastUsed] = 0;
  return false;
}

export function checkParalysis(b: Gen1Machine, user: Battler): boolean {
  if (!drawBelow(b, 'paralysis', FULL_PARALYSIS_CHANCE)) return true;
  cant(b, user, 'status:par');
  interrupt(b, user);
  return false;
}
