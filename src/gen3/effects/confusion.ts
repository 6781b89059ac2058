// Confusion.
import { modBelow } from '../../core/chance.js';
import { Ability } from '../data/ids.generated.js';
import { connects, failsOnSubstitute, hits } from '../move/accuracy.js';
import { isExposedToStatus } from '../move/added.js';
import { addResult, goAgain, resetHit, skipMoveEnd } from '../move/current.js';
import { commit, fail, showResult } from '../move/messages.js';
import { hitItself } from '../move/stop.js';
import { has, hasAbility, isStanding, stageOf } from '../state/battler.js';
import { MoveFlag, Result, TurnFlag, Volatile } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Stat, Turn, Use } from '../state/offsets.js';
import { reportActivation, reportBlocked, reportVerdict } from '../state/report.js';
import type { Mechanic, MoveEffect } from '../state/rows.js';
import { shiftStage, Stage } from '../state/stages.js';
import { confuse, isSafeguarded } from '../state/status.js';
import { Flow, step } from '../state/steps.js';
import { countDown, endVolatile } from '../state/volatiles.js';
import { isStoppedBySafeguard } from './screens.js';
import { shakesOff } from './status-moves.js';
import { beginSweep, sweepOn } from './sweeping.js';
import { endHit } from '../move/end.js';

function checkConfusion(b: Gen3Machine, user: number): Flow {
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

function keepsOwnTempo(b: Gen3Machine, p: number): boolean {
  if (!hasAbility(b, p, Ability.OwnTempo)) return false;
  blockWithAbility(b, p);
  return true;
}

function isConfusedAlready(b: Gen3Machine, p: number): boolean {
  if (!has(b, p, Volatile.Confusion)) return false;
  reportBlocked(b, p, 'effect:confusion');
  return true;
}

function confuseTarget(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (keepsOwnTempo(b, target) || failsOnSubstitute(b, target) || isConfusedAlready(b, target)) return;
  if (hits(b, user, target) && !isStoppedBySafeguard(b, target)) confuse(b, target, undefined, user);
}

export function addConfusion(b: Gen3Machine, user: number, target: number): void {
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

function teeter(b: Gen3Machine, user: number, target: number): void {
  if (keepsOwnTempo(b, target)) return;
  if (has(b, target, Volatile.Substitute)) return reportVerdict(b, 'fail', target);
  if (isConfusedAlready(b, target)) return;
  if ((!isStanding(b, target) && !b.rules.switches.teeterDanceVisitsAll) || !hits(b, user, target)) return;
  if (isSafeguarded(b, target)) reportBlocked(b, target, 'move:safeguard');
  else confuse(b, target, undefined, user);
}

function visit(b: Gen3Machine, p: number): void {
  if (p === b.s[Field.Positions]) return skipMoveEnd(b);
  b.s[Use.Target] = p;
  goAgain(b);
}

function beginDance(b: Gen3Machine, user: number): void {
  if (!b.rules.switches.teeterDanceVisitsAll) return beginSweep(b, user);
  commit(b);
  visit(b, 0);
}

function teeterDance(b: Gen3Machine, user: number, target: number): void {
  resetHit(b);
  if (target !== user) teeter(b, user, target);
  if (b.rules.switches.teeterDanceVisitsAll) {
    endHit(b);
    visit(b, target + 1);
  } else sweepOn(b, user, target);
}

export const CONFUSION_CHECK = step('confusion', 0, Volatile.Confusion, checkConfusion);

export const CONFUSION: Mechanic = {
  effects: {
    confuse: { use: confuseTarget },
    confusehit: { added: addConfusion },
    swagger: provokes(Stat.Attack, 2),
    flatter: provokes(Stat.SpAttack, 1),
    teeterdance: { use: beginDance, again: teeterDance, flags: MoveFlag.Sweeps },
  },
  abilities: { owntempo: shakesOff(Volatile.Confusion) },
};
