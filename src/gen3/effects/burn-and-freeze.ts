// Burns, freezing and thawing.
import { modBelow, pick } from '../../core/chance.js';
import { failsOnSubstitute } from '../move/accuracy.js';
import { addsStatus, isExposedToAddedEffect, isExposedToStatus } from '../move/added.js';
import { currentMove, mark, moveType } from '../move/current.js';
import { commit } from '../move/messages.js';
import { hasStatus, isStanding } from '../state/battler.js';
import { Brief, Mark, MoveFlag, Status } from '../state/flags.js';
import { hadNoEffect, residualDamageBy } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Turn, Type, Use } from '../state/offsets.js';
import { reportCant } from '../state/report.js';
import type { Mechanic } from '../state/rows.js';
import { cure, inflict } from '../state/status.js';
import { Flow, step } from '../state/steps.js';
import { deliverStatus, hasAlready, isStoppedByAbility, isStoppedByType, wardsOff } from './status-moves.js';

const TRI_ATTACK_STATUSES = [Status.Burn, Status.Freeze, Status.Paralysis];

function willOWisp(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target) || hasAlready(b, target, Status.Burn)) return;
  if (isStoppedByType(b, target, Status.Burn) || isStoppedByAbility(b, target, Status.Burn)) return;
  deliverStatus(b, user, target, Status.Burn);
}

/** The status is drawn before Safeguard is asked. */
function triAttack(b: Gen3Machine, user: number, target: number): void {
  if (!isExposedToAddedEffect(b, target) || hasStatus(b, target, Status.Any)) return;
  const status = TRI_ATTACK_STATUSES[pick(b, 'triAttack', 3)];
  if (isExposedToStatus(b, target)) inflict(b, target, status, user);
}

function checkFreeze(b: Gen3Machine, user: number): Flow {
  if (modBelow(b, 'thaw', 5, 1)) cure(b, user);
  else if ((currentMove(b).flags & MoveFlag.ThawsUser) === 0) {
    reportCant(b, user, 'status:frz');
    mark(b, Mark.Silent);
    return Flow.Stop;
  }
  return Flow.Next;
}

function thawUser(b: Gen3Machine, user: number): void {
  const move = currentMove(b);
  if (move.flags & MoveFlag.ThawsUser) cure(b, user, move.cause);
}

/** It takes special damage, which is why a Fire-type Hidden Power, counted as Normal, does not thaw. */
function thawTarget(b: Gen3Machine, user: number): void {
  const target = b.s[Use.Target];
  if (!hasStatus(b, target, Status.Freeze) || !isStanding(b, target) || user === target || hadNoEffect(b)) return;
  const move = currentMove(b);
  const isBurning = moveType(b, move) === Type.Fire && (b.s[Turn.Brief + target] & Brief.TookSpecial) !== 0;
  const isScalding = (move.flags & MoveFlag.ThawsTarget) !== 0 && (b.s[Turn.Brief + target] & Brief.Damaged) !== 0;
  if (isBurning || isScalding) cure(b, target, move.cause, user);
}

export const FREEZE_CHECK = step('freeze', Status.Freeze, 0, checkFreeze);
export const THAW_CHECK = step('thaw', Status.Freeze, 0, thawUser);
export const THAW_STEP = step('thaw', Status.Freeze, 0, thawTarget);
export const BURN_STEP = step('burn', Status.Burn, 0, (b, p) => residualDamageBy(b, p, 8, 'status:brn'));

export const BURN_AND_FREEZE: Mechanic = {
  effects: {
    willowisp: { use: willOWisp },
    burnhit: { added: addsStatus(Status.Burn) },
    blazekick: { added: addsStatus(Status.Burn), flags: MoveFlag.HighCritical },
    thawhit: { added: addsStatus(Status.Burn), flags: MoveFlag.ThawsUser },
    freezehit: { added: addsStatus(Status.Freeze) },
    triattack: { added: triAttack },
  },
  abilities: { waterveil: wardsOff(Status.Burn), magmaarmor: wardsOff(Status.Freeze) },
};
