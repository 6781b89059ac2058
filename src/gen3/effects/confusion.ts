// Confusion.
import { modBelow } from '../../core/chance.js';
import { has, hasAbility, isStanding, stageOf } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { MoveFlag, Result, TurnFlag, Volatile } from '../flags.js';
import { blockWithAbility } from '../holdings.js';
import type { Emerald } from '../machine.js';
import { isExposedToStatus } from '../move/added.js';
import { connects, failsOnSubstitute, hits } from '../move/aim.js';
import { addResult, resetHit } from '../move/current.js';
import { commit, fail, showResult } from '../move/messages.js';
import { hitItself } from '../move/stop.js';
import { reportActivation, reportBlocked, reportVerdict } from '../report.js';
import { Flow, step } from '../rules/steps.js';
import type { Mechanic, MoveEffect } from '../rules/types.js';
import { shiftStage, Stage } from '../stages.js';
import { Stat, Turn } from '../state.js';
import { confuse, isSafeguarded } from '../status.js';
import { countDown, endVolatile } from '../volatiles.js';
import { isStoppedBySafeguard } from './screens.js';
import { shakesOff } from './status-moves.js';
import { beginSweep, sweepOn } from './sweeping.js';

function checkConfusion(b: Emerald, user: number): Flow {
  if (countDown(b, user, Volatile.Confusion) === 0) {
    endVolatile(b, user, Volatile.Confusion);
    return Flow.Next;
  }
  reportActivation(b, user, 'confusion');
  if (!modBelow(b, 'selfHit', 2, 1)) return Flow.Next;
  b.s[Turn.Flags + user] |= TurnFlag.HitItself | TurnFlag.Interrupted;
  hitItself(b, user, 'effect:confusion');
  return Flow.Stop;
}

function keepsOwnTempo(b: Emerald, p: number): boolean {
  if (!hasAbility(b, p, Ability.OwnTempo)) return false;
  blockWithAbility(b, p);
  return true;
}

function isConfusedAlready(b: Emerald, p: number): boolean {
  if (!has(b, p, Volatile.Confusion)) return false;
  reportBlocked(b, p, 'effect:confusion');
  return true;
}

function confuseTarget(b: Emerald, user: number, target: number): void {
  commit(b);
  if (keepsOwnTempo(b, target) || failsOnSubstitute(b, target) || isConfusedAlready(b, target)) return;
  if (hits(b, user, target) && !isStoppedBySafeguard(b, target)) confuse(b, target, undefined, user);
}

export function addConfusion(b: Emerald, user: number, target: number): void {
  if (isExposedToStatus(b, target)) confuse(b, target, undefined, user);
}

/** Swagger and Flatter. A Substitute makes them miss. */
function provokes(stat: Stat, by: number): MoveEffect {
  return {
    use(b, user, target) {
      if (has(b, target, Volatile.Substitute)) {
        addResult(b, Result.Missed);
        commit(b);
        return showResult(b);
      }
      if (!connects(b, user, target)) return;
      if (has(b, target, Volatile.Confusion) && stageOf(b, target, stat) === Stage.Highest) return fail(b);
      shiftStage(b, target, stat, by, undefined, user);
      if (!keepsOwnTempo(b, target) && !isStoppedBySafeguard(b, target)) confuse(b, target, undefined, user);
    },
  };
}

function teeter(b: Emerald, user: number, target: number): void {
  if (keepsOwnTempo(b, target)) return;
  if (has(b, target, Volatile.Substitute)) return reportVerdict(b, 'fail', target);
  if (isConfusedAlready(b, target) || !isStanding(b, target) || !hits(b, user, target)) return;
  if (isSafeguarded(b, target)) reportBlocked(b, target, 'move:safeguard');
  else confuse(b, target, undefined, user);
}

function teeterDance(b: Emerald, user: number, target: number): void {
  resetHit(b);
  teeter(b, user, target);
  sweepOn(b, user, target);
}

export const CONFUSION_CHECK = step('confusion', 0, Volatile.Confusion, checkConfusion);

export const CONFUSION: Mechanic = {
  effects: {
    confuse: { use: confuseTarget },
    confusehit: { added: addConfusion },
    swagger: provokes(Stat.Attack, 2),
    flatter: provokes(Stat.SpAttack, 1),
    teeterdance: { use: beginSweep, again: teeterDance, flags: MoveFlag.Sweeps },
  },
  abilities: { owntempo: shakesOff(Volatile.Confusion) },
};
