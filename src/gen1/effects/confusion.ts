import { drawAtLeast, pick } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { hitTest } from '../moves/accuracy.js';
import { baseDamage } from '../moves/damage.js';
import { load } from '../moves/use.js';
import type { Effect, Move } from '../rules/rows.js';
import { dealLastDamage } from '../state/hp.js';
import { foeOf, has, type RedMachine } from '../state/machine.js';
import { activate, cant, verdict } from '../state/report.js';
import { end, start } from '../state/volatiles.js';
import { At, Has, Loaded, Own, type Side } from '../state/words.js';
import { addedEffectOccurs, interrupt } from './shared.js';

/** Starts confusion, or its count over again. */
export function becomeConfused(b: RedMachine, side: Side, cause?: Cause): void {
  start(b, side, Has.Confusion, cause);
  b.s[side + Own.ConfusionTurns] = 2 + pick(b, 'confusionTurns', 4);
}

/** `ConfusionEffect`. A Substitute stops it before the accuracy draw, and confusion only after. */
function confuseTarget(b: RedMachine, user: Side, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute) || !hitTest(b, user, move) || has(b, target, Has.Confusion)) {
    verdict(b, 'fail', target);
  } else {
    becomeConfused(b, target);
  }
}

/** `ConfusionSideEffect`, the one added effect that passes a Substitute. */
function mayConfuse(b: RedMachine, user: Side, move: Move): void {
  if (addedEffectOccurs(b, move) && !has(b, foeOf(user), Has.Confusion)) becomeConfused(b, foeOf(user));
}

export const confuse: Effect = { use: confuseTarget, keepsLastDamage: true };
export const confuseChance: Effect = { secondary: mayConfuse, needs: ['chance'] };

/** `HandleSelfConfusionDamage`: no critical hit, types, roll or miss. */
export function hitSelf(b: RedMachine, user: Side, cause: Cause): void {
  cant(b, user, cause);
  load(b, user, Loaded.SelfHit);
  b.s[At.LastDamage] = baseDamage(b, user, user, b.rules.plainHit, false);
  dealLastDamage(b, user, user, cause);
}

export function checkConfusion(b: RedMachine, user: Side): boolean {
  if (--b.s[user + Own.ConfusionTurns] === 0) {
    end(b, user, Has.Confusion);
    return true;
  }
  activate(b, user, 'confusion');
  if (!drawAtLeast(b, 'confusion', 128)) return true;
  hitSelf(b, user, 'effect:confusion');
  interrupt(b, user);
  end(b, user, Has.Invulnerable);
  return false;
}
