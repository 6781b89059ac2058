// Poison, burn and Leech Seed, which strike straight after their victim's own move. `HandlePoisonBurnLeechSeed`.
import { heal, hurt } from '../state/hp.js';
import { foeOf, has, maxHpOf, statusOf, type RedMachine } from '../state/machine.js';
import { Has, Own, Status, type Side } from '../state/words.js';

/** Toxic's counter multiplies all three, and each of them advances it. */
function nextToll(b: RedMachine, side: Side): number {
  const sixteenth = maxHpOf(b, side) >> 4 || 1;
  if (!has(b, side, Has.Toxic)) return sixteenth;
  const turns = b.s[side + Own.ToxicTurns] + 1;
  b.s[side + Own.ToxicTurns] = turns & 255;
  return sixteenth * turns;
}

export function takeResidualDamage(b: RedMachine, side: Side): void {
  const status = statusOf(b, side);
  if (status & (Status.Poison | Status.Burn)) {
    hurt(b, side, nextToll(b, side), status === Status.Burn ? 'status:brn' : 'status:psn');
  }
  if (has(b, side, Has.LeechSeed)) {
    // The foe gains it all, even more than the victim had.
    const toll = nextToll(b, side);
    hurt(b, side, toll, 'effect:leechseed', foeOf(side));
    heal(b, foeOf(side), toll, 'effect:leechseed', side);
  }
}
