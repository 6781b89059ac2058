// Attacks that cost their user HP.
import { buildRage } from '../move/hit.js';
import { dealDamage, hurt } from '../state/hp.js';
import { foeOf, hpOf, type Gen1Machine } from '../state/machine.js';
import { Has, Status, type Battler } from '../state/offsets.js';
import type { Effect, Move } from '../state/rows.js';
import { writeStatus } from '../state/status.js';
import { end } from '../state/volatiles.js';

/** `RecoilEffect_`. A share of the damage dealt, so a knockout costs only for the HP that was left. */
function takeRecoil(b: Gen1Machine, user: Battler, move: Move, dealt: number): void {
  hurt(b, user, Math.max(Math.floor(dealt / move.amount), 1), 'effect:recoil');
}

export const recoil: Effect = { onHit: takeRecoil, needs: ['amount'] };

/** Always 1 HP: the game takes an eighth of a damage that the miss has zeroed, and at least 1. */
function crash(b: Gen1Machine, user: Battler): void {
  dealDamage(b, user, user, 1, 'effect:crash');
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
