// Harm that comes later: Curse, Perish Song, Future Sight and Doom Desire.
import { has, hasAbility, hasType, isStanding, share, stageOf } from '../battler.js';
import { baseDamage, Blow, withHelpingHand } from '../damage/base.js';
import { Ability, Move } from '../data/ids.generated.js';
import { MoveFlag, Need, Volatile } from '../flags.js';
import { blockWithAbility } from '../holdings.js';
import { checkFaint, checkTeams, hadNoEffect, hurt, wearDownBy } from '../hp.js';
import type { Emerald } from '../machine.js';
import { failsOnSubstitute, reaches, testAccuracy } from '../move/aim.js';
import { currentMove } from '../move/current.js';
import { runMoveEnd } from '../move/end.js';
import { applyRoll, dealDamage, spareLastHp, takeHit } from '../move/hit.js';
import { commit, fail, showResult } from '../move/messages.js';
import { countPressure, payPressure } from '../move/pp.js';
import { pickTarget } from '../move/targets.js';
import { reportActivation, reportVerdict } from '../report.js';
import { Flow, Occasion, step } from '../rules/steps.js';
import type { Mechanic, MoveRow } from '../rules/types.js';
import { shiftStage, Stage } from '../stages.js';
import { Field, Mon, Spot, Stat, Turn, Type, Use } from '../state.js';
import { countDown, countOf, endVolatile, setVolatile, startVolatile } from '../volatiles.js';

const PERISH_COUNT = 3;
export const FUTURE_TURNS = 3;

/** A Pokémon that has become a Ghost since it chose Curse finds itself a foe. */
function readyCurse(b: Emerald, user: number, target: number): void {
  if (user === target && hasType(b, user, Type.Ghost)) b.s[Use.Target] = pickTarget(b, user, currentMove(b));
}

function curseSelf(b: Emerald, user: number): void {
  const isStrongest =
    stageOf(b, user, Stat.Attack) === Stage.Highest && stageOf(b, user, Stat.Defense) === Stage.Highest;
  if (isStrongest && stageOf(b, user, Stat.Speed) === Stage.Lowest) return fail(b);
  b.s[Use.Target] = user;
  shiftStage(b, user, Stat.Speed, -1);
  shiftStage(b, user, Stat.Attack, 1);
  shiftStage(b, user, Stat.Defense, 1);
}

function curse(b: Emerald, user: number, target: number): void {
  commit(b);
  if (!hasType(b, user, Type.Ghost)) return curseSelf(b, user);
  if (failsOnSubstitute(b, target) || !reaches(b, user, target)) return;
  if (has(b, target, Volatile.Curse)) return fail(b);
  takeHit(b, user, target, share(b, user, 2), currentMove(b).cause);
  startVolatile(b, target, Volatile.Curse, 0, user);
  checkFaint(b, user);
}

/** An empty position counts as hearing it, so the song can work with nobody new to affect. */
function perishSong(b: Emerald, user: number): void {
  const count = b.s[Field.Positions];
  commit(b);
  payPressure(b, user, Move.PerishSong, countPressure(b, user, true));
  let heard = false;
  for (let p = 0; p < count; p++) {
    if (has(b, p, Volatile.PerishSong) || hasAbility(b, p, Ability.Soundproof)) continue;
    heard = true;
    if (isStanding(b, p)) startVolatile(b, p, Volatile.PerishSong, PERISH_COUNT, user);
    else setVolatile(b, p, Volatile.PerishSong, PERISH_COUNT);
  }
  if (!heard) return fail(b);
  for (let p = 0; p < count; p++) if (hasAbility(b, p, Ability.Soundproof)) blockWithAbility(b, p);
}

function countPerish(b: Emerald, p: number): Flow {
  const count = countOf(b, p, Volatile.PerishSong);
  reportActivation(b, p, 'perishsong', count);
  if (count !== 0) countDown(b, p, Volatile.PerishSong);
  else {
    endVolatile(b, p, Volatile.PerishSong);
    hurt(b, p, b.s[Mon.Hp + p], 'move:perishsong');
    checkFaint(b, p);
  }
  return Flow.Stop;
}

function foresee(b: Emerald, user: number, target: number): void {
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
function landFutureAttack(b: Emerald, user: number, target: number, move: MoveRow): void {
  const s = b.s;
  s[Use.User] = user;
  s[Use.Target] = target;
  s[Turn.ShellBell + target] = -1;
  b.critical = false;
  reportActivation(b, target, 'futureattack', move.id, user);
  testAccuracy(b, user, target, move);
  if (hadNoEffect(b)) {
    s[Mon.LastLanded + target] = s[Mon.LastLandedType + target] = 0;
    return reportVerdict(b, 'fail', target);
  }
  applyRoll(b);
  spareLastHp(b, target, false);
  dealDamage(b, user, target, move.cause);
  showResult(b);
  checkFaint(b, target);
  checkTeams(b);
  runMoveEnd(b, Occasion.FutureAttack);
}

function countFutureAttack(b: Emerald, p: number): Flow {
  const s = b.s;
  if (s[Spot.FutureTurns + p] === 0 || --s[Spot.FutureTurns + p] !== 0) return Flow.Next;
  const user = s[Spot.FutureUser + p];
  const move = b.rules.moves[s[Spot.FutureMove + p]];
  b.damage = s[Spot.FutureDamage + p];
  s[Spot.FutureUser + p] = s[Spot.FutureMove + p] = s[Spot.FutureDamage + p] = 0;
  if (!isStanding(b, p)) return Flow.Next;
  landFutureAttack(b, user, p, move);
  s[Use.Result] = s[Use.Miss] = 0;
  return Flow.Stop;
}

export const CURSE_STEP = step('curse', 0, Volatile.Curse, (b, p) => wearDownBy(b, p, 4, 'effect:curse'));
export const PERISH_SONG_STEP = step('perishSong', 0, Volatile.PerishSong, countPerish);
export const FUTURE_ATTACK_STEP = step('futureSight', Need.FutureAttack, 0, countFutureAttack);

export const CURSES: Mechanic = {
  effects: {
    curse: { prepare: readyCurse, use: curse, flags: MoveFlag.AimedByGhosts },
    perishsong: { use: perishSong },
    futuresight: { use: foresee },
  },
};
