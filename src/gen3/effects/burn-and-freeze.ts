// Burns, freezing and thawing.
import { modBelow, pick } from '../../core/chance.js';
import { hasStatus, isStanding } from '../battler.js';
import { Ailment, Brief, Mark, MoveFlag } from '../flags.js';
import { hadNoEffect, wearDownBy } from '../hp.js';
import type { Emerald } from '../machine.js';
import { addsStatus, isExposedToAddedEffect, isExposedToStatus } from '../move/added.js';
import { failsOnSubstitute } from '../move/aim.js';
import { currentMove, mark, moveType } from '../move/current.js';
import { commit } from '../move/messages.js';
import { reportCant } from '../report.js';
import { Flow, step } from '../rules/steps.js';
import type { Mechanic } from '../rules/types.js';
import { Turn, Type, Use } from '../state.js';
import { cure, inflict } from '../status.js';
import { deliverStatus, hasAlready, isStoppedByAbility, isStoppedByType, wardsOff } from './status-moves.js';

const TRI_ATTACK_STATUSES = [Ailment.Burn, Ailment.Freeze, Ailment.Paralysis];

function willOWisp(b: Emerald, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target) || hasAlready(b, target, Ailment.Burn)) return;
  if (isStoppedByType(b, target, Ailment.Burn) || isStoppedByAbility(b, target, Ailment.Burn)) return;
  deliverStatus(b, user, target, Ailment.Burn);
}

/** The status is drawn before Safeguard is asked. */
function triAttack(b: Emerald, user: number, target: number): void {
  if (!isExposedToAddedEffect(b, target) || hasStatus(b, target, Ailment.Any)) return;
  const ailment = TRI_ATTACK_STATUSES[pick(b, 'triAttack', 3)];
  if (isExposedToStatus(b, target)) inflict(b, target, ailment, user);
}

function checkFreeze(b: Emerald, user: number): Flow {
  if (modBelow(b, 'thaw', 5, 1)) cure(b, user);
  else if ((currentMove(b).flags & MoveFlag.ThawsUser) === 0) {
    reportCant(b, user, 'status:frz');
    mark(b, Mark.Silent);
    return Flow.Stop;
  }
  return Flow.Next;
}

function thawUser(b: Emerald, user: number): void {
  const move = currentMove(b);
  if (move.flags & MoveFlag.ThawsUser) cure(b, user, move.cause);
}

/** It takes special damage, which is why a Fire-type Hidden Power, counted as Normal, does not thaw. */
function thawTarget(b: Emerald, user: number): void {
  const target = b.s[Use.Target];
  if (!hasStatus(b, target, Ailment.Freeze) || !isStanding(b, target) || user === target || hadNoEffect(b)) return;
  const move = currentMove(b);
  const isBurning = moveType(b, move) === Type.Fire && (b.s[Turn.Brief + target] & Brief.TookSpecial) !== 0;
  const isScalding = (move.flags & MoveFlag.ThawsTarget) !== 0 && (b.s[Turn.Brief + target] & Brief.Damaged) !== 0;
  if (isBurning || isScalding) cure(b, target, move.cause, user);
}

export const FREEZE_CHECK = step('freeze', Ailment.Freeze, 0, checkFreeze);
export const THAW_CHECK = step('thaw', Ailment.Freeze, 0, thawUser);
export const THAW_STEP = step('thaw', Ailment.Freeze, 0, thawTarget);
export const BURN_STEP = step('burn', Ailment.Burn, 0, (b, p) => wearDownBy(b, p, 8, 'status:brn'));

export const BURN_AND_FREEZE: Mechanic = {
  effects: {
    willowisp: { use: willOWisp },
    burnhit: { added: addsStatus(Ailment.Burn) },
    blazekick: { added: addsStatus(Ailment.Burn), flags: MoveFlag.HighCritical },
    thawhit: { added: addsStatus(Ailment.Burn), flags: MoveFlag.ThawsUser },
    freezehit: { added: addsStatus(Ailment.Freeze) },
    triattack: { added: triAttack },
  },
  abilities: { waterveil: wardsOff(Ailment.Burn), magmaarmor: wardsOff(Ailment.Freeze) },
};
