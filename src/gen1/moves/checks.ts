// What can stop a move, or take its place. `CheckPlayerStatusConditions`.
import { continueBide } from '../effects/bide.js';
import { checkFreeze, checkParalysis } from '../effects/burn-freeze-paralysis.js';
import { checkConfusion } from '../effects/confusion.js';
import { checkDisabledMove, countDownDisable } from '../effects/disable.js';
import { checkFlinch, checkRecharge } from '../effects/flinch-recharge.js';
import { continueRage } from '../effects/rage.js';
import { checkSleep } from '../effects/sleep.js';
import { continueThrash } from '../effects/thrash.js';
import { checkTrapped, continueTrapping } from '../effects/trapping.js';
import type { MoveCheck } from '../rules/rows.js';
import { Has, Status } from '../state/words.js';

export const MOVE_CHECKS: readonly MoveCheck[] = [
  { name: 'sleep', mask: Status.Sleep, run: checkSleep },
  { name: 'freeze', mask: Status.Freeze, run: checkFreeze },
  { name: 'trapped', mask: Has.Trapped, run: checkTrapped },
  { name: 'flinch', mask: Has.Flinch, run: checkFlinch },
  { name: 'recharge', mask: Has.Recharge, run: checkRecharge },
  { name: 'disableTurns', mask: Has.Disable, run: countDownDisable },
  { name: 'confusion', mask: Has.Confusion, run: checkConfusion },
  { name: 'disable', mask: Has.Disable, run: checkDisabledMove },
  { name: 'paralysis', mask: Status.Paralysis, run: checkParalysis },
  { name: 'bide', mask: Has.Bide, run: continueBide },
  { name: 'thrash', mask: Has.Thrash, run: continueThrash },
  { name: 'trapping', mask: Has.Trapping, run: continueTrapping },
  { name: 'rage', mask: Has.Rage, run: continueRage },
];
