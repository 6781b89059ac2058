// Future Sight and Doom Desire.
import { baseDamage, Blow, withHelpingHand } from '../damage/formula.js';
import { testAccuracy } from '../move/accuracy.js';
import { currentMove } from '../move/current.js';
import { runMoveEnd } from '../move/end.js';
import { applyRoll, dealDamage, hitFor, spareLastHp } from '../move/hit.js';
import { commit, fail, showResult } from '../move/messages.js';
import { isStanding } from '../state/battler.js';
import { Need } from '../state/flags.js';
import { checkFaint, checkTeams, hadNoEffect } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Spot, Turn, Use } from '../state/offsets.js';
import { FUTURE_TURNS } from '../state/ranges.js';
import { reportActivation, reportVerdict } from '../state/report.js';
import { Outlook, type Mechanic, type MoveRow } from '../state/rows.js';
import { Flow, Occasion, step } from '../state/steps.js';

function foresee(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  const move = currentMove(b);
  commit(b);
  if (s[Spot.FutureTurns + target] !== 0) return fail(b);
  const damage = baseDamage(b, user, target, move, move.power, move.type, Blow.Ordinary);
  s[Spot.FutureTurns + target] = FUTURE_TURNS;
  s[Spot.FutureMove + target] = move.number;
  s[Spot.FutureUser + target] = user;
  s[Spot.FutureDamage + target] = withHelpingHand(b, user, damage);
  reportActivation(b, user, 'foresaw', move.id);
}

/** It lands as no move at all, which counts as physical. Whoever is in the user's position lends its accuracy. */
function landFutureAttack(b: Gen3Machine, user: number, target: number, move: MoveRow, damage: number): void {
  const s = b.s;
  s[Use.User] = user;
  s[Use.Target] = target;
  s[Turn.ShellBell + target] = -1;
  reportActivation(b, target, 'futureattack', move.id, user);
  testAccuracy(b, user, target, move);
  if (hadNoEffect(b)) {
    s[Active.LastLanded + target] = s[Active.LastLandedType + target] = 0;
    return reportVerdict(b, 'fail', target);
  }
  dealDamage(b, user, target, hitFor(spareLastHp(b, target, applyRoll(b, damage))), move.cause);
  showResult(b);
  checkFaint(b, target);
  checkTeams(b);
  runMoveEnd(b, Occasion.FutureAttack);
}

function countFutureAttack(b: Gen3Machine, p: number): Flow {
  const s = b.s;
  if (s[Spot.FutureTurns + p] === 0 || --s[Spot.FutureTurns + p] !== 0) return Flow.Next;
  const user = s[Spot.FutureUser + p];
  const move = b.rules.moves[s[Spot.FutureMove + p]];
  const damage = s[Spot.FutureDamage + p];
  s[Spot.FutureUser + p] = s[Spot.FutureMove + p] = s[Spot.FutureDamage + p] = 0;
  if (!isStanding(b, p)) return Flow.Next;
  landFutureAttack(b, user, p, move, damage);
  s[Use.Result] = s[Use.Miss] = 0;
  return Flow.Stop;
}

export const FUTURE_ATTACK_STEP = step('futureSight', Need.FutureAttack, 0, countFutureAttack);

export const FUTURE_SIGHT: Mechanic = {
  effects: {
    futuresight: {
      use: foresee,
      outlook: (b, _user, target) => (b.s[Spot.FutureTurns + target] === 0 ? Outlook.Unknown : Outlook.NoDamage),
    },
  },
};
