// What can still stop a move once its user has passed the checks, apart from the guards in `effects/protection.ts`.
import { Move } from '../data/ids.generated.js';
import { abilityOf, has, isAbsent, itemOf } from '../state/battler.js';
import { Mark, Need, Result, Target, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Use } from '../state/offsets.js';
import { reportCant } from '../state/report.js';
import { Flow, step } from '../state/steps.js';
import { breakOffMove } from '../state/volatiles.js';
import { addResult, currentMove, isMarked } from './current.js';
import { announce, commit, failOutright } from './messages.js';

/** Soundproof, or a pack's ability or item. */
function askTarget(b: Gen3Machine): Flow {
  const target = b.s[Use.Target];
  const move = currentMove(b);
  return abilityOf(b, target).blocks?.(b, target, move) || itemOf(b, target).blocks?.(b, target, move)
    ? Flow.Stop
    : Flow.Next;
}

function checkPp(b: Gen3Machine, user: number): Flow {
  if (b.s[Use.Move] === Move.Struggle || isMarked(b, Mark.Borrowed | Mark.Silent) || has(b, user, Volatile.Locked))
    return Flow.Next;
  announce(b);
  reportCant(b, user, 'effect:nopp', currentMove(b).id);
  addResult(b, Result.Missed);
  return Flow.Stop;
}

function checkObedience(b: Gen3Machine, user: number): Flow {
  return isMarked(b, Mark.Obeys) || has(b, user, Volatile.Locked) ? Flow.Next : b.rules.solo.obey(b, user);
}

function checkTarget(b: Gen3Machine): Flow {
  const { target } = currentMove(b);
  if (!isAbsent(b, b.s[Use.Target]) || target === Target.Depends || target === Target.OpponentsField) return Flow.Next;
  commit(b);
  breakOffMove(b, b.s[Use.User]);
  failOutright(b);
  return Flow.Stop;
}

export const BLOCK_STEP = step('soundproof', Need.BlocksMoves, 0, askTarget);
export const NO_PP_STEP = step('noPp', Need.NoPp, 0, checkPp);
export const OBEDIENCE_STEP = step('obedience', Need.Obedience, 0, checkObedience);
/** Only late replacement can leave a move with nobody to aim at. */
export const NO_TARGET_STEP = step('noTarget', Need.Always, 0, checkTarget);
