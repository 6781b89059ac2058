// Two ways to lose one move: flinching, and recharging after Hyper Beam.
import { foeOf, has, isLink, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Has } from '../state/offsets.js';
import { cant, glitch } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { end, start } from '../state/volatiles.js';
import { addedEffectOccurs } from './shared.js';

/** A target that has yet to move, and does not flinch, then uses Hyper Beam again. */
function cancelRecharge(b: Gen1Machine, target: Battler): void {
  end(b, target, Has.Recharge, 'effect:flinch');
}

/** Nothing shows until the target tries to move, so the flag is set with no event. */
export function flinch(b: Gen1Machine, target: Battler): void {
  b.s[target + Active.Flags] |= Has.Flinch;
  cancelRecharge(b, target);
}

/** `FlinchSideEffect`. */
function mayFlinch(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute)) return;
  if (has(b, target, Has.Recharge) && isLink(b) && b.rules.switches.linkFlinchEndsRecharge) cancelRecharge(b, target);
  if (addedEffectOccurs(b, move)) flinch(b, target);
}

export const flinchChance: Effect = { secondary: mayFlinch, needs: ['chance'] };

export function checkFlinch(b: Gen1Machine, user: Battler): boolean {
  b.s[user + Active.Flags] &= ~Has.Flinch;
  cant(b, user, 'effect:flinch');
  return false;
}

/** Drops a flinch that came too late. Each Game Boy skips this while its own player is raging or recharging. */
export function dropLateFlinch(b: Gen1Machine, side: Battler): void {
  if (!has(b, isLink(b) ? side : Battler.P1, Has.Rage | Has.Recharge)) b.s[side + Active.Flags] &= ~Has.Flinch;
  else if (isLink(b) && has(b, side, Has.Flinch)) glitch(b, side, 'desync', 'Raging, it keeps its flinch.');
}

/** `HyperBeamEffect`. As an added effect, it is skipped after a knockout or breaking a Substitute. */
function mustRecharge(b: Gen1Machine, user: Battler): void {
  start(b, user, Has.Recharge);
}

export const hyperBeam: Effect = { secondary: mustRecharge };

export function checkRecharge(b: Gen1Machine, user: Battler): boolean {
  cant(b, user, 'effect:recharge');
  end(b, user, Has.Recharge);
  return false;
}
