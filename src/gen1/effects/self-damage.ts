// Attacks that cost their user HP.
import { buildRage } from '../move/hit.js';
import { dealLastDamage, hurt } from '../state/hp.js';
import { foeOf, hpOf, type Gen1Machine } from '../state/machine.js';
import { Field, Has, Status, type Battler } from '../state/offsets.js';
import type { Effect, Move } from '../state/rows.js';
import { writeStatus } from '../state/status.js';
import { end } from '../state/volatiles.js';

/** `RecoilEffect_`. A share of the last damage, which a knockout has cut to the HP that was left. */
function takeRecoil(b: Gen1Machine, user: Battler, move: Move): void {
  hurt(b, user, (b.s[Field.LastDamage] / move.amount) | 0 || 1, 'effect:recoil');
}

export const recoil: Effect = { onHit: takeRecoil, needs: ['amount'] };

/** An eighth of the damage was meant, but the miss has already zeroed it. */
function crash(b: Gen1Machine, user: Battler): void {
  b.s[Field.LastDamage] = 1;
  dealLastDamage(b, user, user, 'effect:crash');
}

export const jumpKick: Effect = { onMiss: crash };

/** `ExplodeEffect`. Like any effect it is lost on breaking a Substitute, so the user then survives. */
function blowUp(b: Gen1Machine, user: Battler, move: Move): void {
  hurt(b, user, hpOf(b, user), move.cause);
  writeStatus(b, user, Status.None);
  end(b, user, Has.LeechSeed);
}

function blowUpAfterMiss(b: Gen1Machine, user: Battler, move: Move): void {
  blowUp(b, user, move);
  buildRage(b, foeOf(user));
}

export const explode: Effect = { onHit: blowUp, onMiss: blowUpAfterMiss, halvesDefense: true };
