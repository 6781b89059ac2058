// Two ways to lose one move: flinching, and recharging after Hyper Beam.
import type { Effect, Move } from '../rules/rows.js';
import { foeOf, has, isLink, type RedMachine } from '../state/machine.js';
import { cant, glitch } from '../state/report.js';
import { end, start } from '../state/volatiles.js';
import { Has, Own, Side } from '../state/words.js';
import { addedEffectOccurs } from './shared.js';

/** `FlinchSideEffect`. Nothing shows until the target tries to move, so the flag is set with no event. */
function mayFlinch(b: RedMachine, user: Side, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute) || !addedEffectOccurs(b, move)) return;
  b.s[target + Own.Flags] |= Has.Flinch;
  end(b, target, Has.Recharge, 'effect:flinch');
}

export const flinchChance: Effect = { secondary: mayFlinch, needs: ['chance'] };

export function checkFlinch(b: RedMachine, user: Side): boolean {
  b.s[user + Own.Flags] &= ~Has.Flinch;
  cant(b, user, 'effect:flinch');
  return false;
}

/** Drops a flinch that came too late. Each Game Boy skips this while its own player is raging or recharging. */
export function dropLateFlinch(b: RedMachine, side: Side): void {
  if (!has(b, isLink(b) ? side : Side.P1, Has.Rage | Has.Recharge)) b.s[side + Own.Flags] &= ~Has.Flinch;
  else if (isLink(b) && has(b, side, Has.Flinch)) glitch(b, side, 'desync', 'Raging, it keeps its flinch.');
}

/** `HyperBeamEffect`. As an added effect, it is skipped after a knockout or breaking a Substitute. */
function mustRecharge(b: RedMachine, user: Side): void {
  start(b, user, Has.Recharge);
}

export const hyperBeam: Effect = { secondary: mustRecharge };

export function checkRecharge(b: RedMachine, user: Side): boolean {
  cant(b, user, 'effect:recharge');
  end(b, user, Has.Recharge);
  return false;
}
