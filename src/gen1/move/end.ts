// Poison, burn and Leech Seed, which strike straight after their victim's own move. `HandlePoisonBurnLeechSeed`.
import { heal, hurt } from '../state/hp.js';
import { foeOf, has, maxHpOf, statusOf, type Gen1Machine } from '../state/machine.js';
import { Active, Has, Status, type Battler } from '../state/offsets.js';

/** Toxic's counter multiplies all three, and each of them advances it. */
function residualDamage(b: Gen1Machine, side: Battler): number {
  const sixteenth = maxHpOf(b, side) >> 4 || 1;
  if (!has(b, side, Has.Toxic)) return sixteenth;
  const turns = b.s[side + Active.ToxicTurns] + 1;
  b.s[side + Active.ToxicTurns] = turns & 255;
  return sixteenth * turns;
}

export function takeResidualDamage(b: Gen1Machine, side: Battler): void {
  const status = statusOf(b, side);
  if (status & (Status.Poison | Status.Burn)) {
    hurt(b, side, residualDamage(b, side), status === Status.Burn ? 'status:brn' : 'status:psn');
  }
  if (has(b, side, Has.LeechSeed)) {
    // The foe gains it all, even more than the victim had.
    const drained = residualDamage(b, side);
    hurt(b, side, drained, 'effect:leechseed', foeOf(side));
    heal(b, foeOf(side), drained, 'effect:leechseed', side);
  }
}
