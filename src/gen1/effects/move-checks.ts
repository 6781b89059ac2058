// What can stop a move, or take its place. `CheckPlayerStatusConditions`.
import { Has, Status } from '../state/offsets.js';
import type { MoveCheck } from '../state/rows.js';
import { continueBide } from './bide.js';
import { checkFreeze, checkParalysis } from './burn-freeze-paralysis.js';
import { checkConfusion } from './confusion.js';
import { checkDisabledMove, countDownDisable } from './disable.js';
import { checkFlinch, checkRecharge } from './flinch-recharge.js';
import { continueRage } from './rage.js';
import { checkSleep } from './sleep.js';
import { continueThrash } from './thrash.js';
import { checkTrapped, continueTrapping } from './trapping.js';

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
