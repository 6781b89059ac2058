import { drawAtLeast, pick } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { countDownHidden, hideCount, evenOdds } from '../../core/unseen.js';
import { baseDamage } from '../damage/formula.js';
import { hitTest } from '../move/accuracy.js';
import { load } from '../move/use.js';
import { dealDamage } from '../state/hp.js';
import { foeOf, has, type Gen1Machine } from '../state/machine.js';
import { Active, Has, Loaded, type Battler } from '../state/offsets.js';
import { activate, cant, verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { end, start } from '../state/volatiles.js';
import { addedEffectOccurs, interrupt } from './shared.js';

const CONFUSION_ODDS = evenOdds(2, 5);

/** Starts confusion, or its count over again. */
export function becomeConfused(b: Gen1Machine, side: Battler, cause?: Cause): void {
  start(b, side, Has.Confusion, cause);
  b.s[side + Active.ConfusionTurns] = hideCount(
    b,
    side + Active.ConfusionOdds,
    CONFUSION_ODDS,
    2 + pick(b, 'confusionTurns', 4),
  );
}

/** `ConfusionEffect`. A Substitute stops it before the accuracy draw, and confusion only after. */
function confuseTarget(b: Gen1Machine, user: Battler, move: Move): void {
  const target = foeOf(user);
  if (has(b, target, Has.Substitute) || !hitTest(b, user, move) || has(b, target, Has.Confusion)) {
    verdict(b, 'fail', target);
  } else {
    becomeConfused(b, target);
  }
}

/** `ConfusionSideEffect`, the one added effect that passes a Substitute. */
function mayConfuse(b: Gen1Machine, user: Battler, move: Move): void {
  if (addedEffectOccurs(b, move) && !has(b, foeOf(user), Has.Confusion)) becomeConfused(b, foeOf(user));
}

export const confuse: Effect = { use: confuseTarget, keepsLastDamage: true };
export const confuseChance: Effect = { secondary: mayConfuse, needs: ['chance'] };

/** `HandleSelfConfusionDamage`: no critical hit, types, roll or miss. */
export function hitSelf(b: Gen1Machine, user: Battler, cause: Cause): void {
  cant(b, user, cause);
  load(b, user, Loaded.SelfHit);
  dealDamage(b, user, user, baseDamage(b, user, user, b.rules.plainHit, false), cause);
}

export function checkConfusion(b: Gen1Machine, user: Battler): boolean {
  if (countDownHidden(b, user + Active.ConfusionTurns, user + Active.ConfusionOdds) === 0) {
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
