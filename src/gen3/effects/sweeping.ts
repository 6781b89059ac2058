// Moves that go through everyone but their user, in position order.
import { drawTable, pickFrom } from '../../core/chance.js';
import { Ability } from '../data/ids.generated.js';
import { Aim, aim } from '../move/accuracy.js';
import { currentMove, goAgain, mark, resetHit, skipMoveEnd } from '../move/current.js';
import { endHit } from '../move/end.js';
import { judgeTypes, landPlainly, rollHit } from '../move/hit.js';
import { commit, showResult } from '../move/messages.js';
import { nextOther } from '../move/targets.js';
import { hasStance, holderOf } from '../state/battler.js';
import { Mark, MoveFlag, Stance } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import { checkFaint, setHp } from '../state/hp.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Use } from '../state/offsets.js';
import { reportActivation } from '../state/report.js';
import type { Mechanic } from '../state/rows.js';

/** From Magnitude 4 up: the draws out of 100 below which each comes up, and its power. */
const MAGNITUDE_LIMITS = [5, 15, 35, 65, 85, 95, 100];
const MAGNITUDE_POWERS = [10, 30, 50, 70, 90, 110, 150];
const MAGNITUDES = drawTable(DRAW_RANGE, 100, (draw) => MAGNITUDE_LIMITS.findIndex((limit) => draw < limit));

function turnTo(b: Gen3Machine, user: number, from: number): boolean {
  const next = nextOther(b, user, from);
  if (next < 0) skipMoveEnd(b);
  else {
    b.s[Use.Target] = next;
    goAgain(b);
  }
  return next >= 0;
}

export function beginSweep(b: Gen3Machine, user: number): void {
  commit(b);
  turnTo(b, user, 0);
}

/** Ends the move for this target, and turns to the next. Returns whether there is one. */
export function sweepOn(b: Gen3Machine, user: number, target: number): boolean {
  endHit(b);
  return turnTo(b, user, target + 1);
}

function quake(b: Gen3Machine, user: number, target: number): void {
  resetHit(b);
  if (hasStance(b, target, Stance.Underground)) mark(b, Mark.Doubled);
  const outcome = aim(b, user, target);
  if (outcome === Aim.Hit) {
    landPlainly(b, user, target, rollHit(b, user, target));
  } else if (outcome === Aim.Miss) {
    judgeTypes(b, user, target);
    showResult(b);
  }
  sweepOn(b, user, target);
}

function magnitude(b: Gen3Machine, user: number): void {
  beginSweep(b, user);
  const level = pickFrom(b, 'magnitude', MAGNITUDES);
  b.s[Use.Power] = MAGNITUDE_POWERS[level];
  reportActivation(b, user, 'magnitude', level + 4);
}

function explode(b: Gen3Machine, user: number): void {
  commit(b);
  const damp = holderOf(b, Ability.Damp);
  if (damp >= 0) {
    b.s[Use.Target] = damp;
    return blockWithAbility(b, damp);
  }
  setHp(b, user, 0, currentMove(b).cause);
  if (!turnTo(b, user, 0)) checkFaint(b, user);
}

/** Its damage is drawn before its accuracy, and its user faints only after the last target. */
function blast(b: Gen3Machine, user: number, target: number): void {
  resetHit(b);
  const hit = rollHit(b, user, target);
  const outcome = aim(b, user, target);
  if (outcome === Aim.Hit) landPlainly(b, user, target, hit);
  else if (outcome === Aim.Miss) showResult(b);
  if (!sweepOn(b, user, target)) checkFaint(b, user);
}

export const SWEEPING: Mechanic = {
  effects: {
    earthquake: { use: beginSweep, again: quake, flags: MoveFlag.Sweeps | MoveFlag.Plain, reaches: Stance.Underground },
    magnitude: { use: magnitude, again: quake, flags: MoveFlag.Sweeps, reaches: Stance.Underground },
    explosion: { use: explode, again: blast, flags: MoveFlag.Sweeps | MoveFlag.HalvesDefense },
  },
};
