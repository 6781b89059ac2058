// Moves that hit several times. Each hit is a phase, and has a move end of its own.
import { drawTable, pick, pickFrom } from '../../core/chance.js';
import { PARTY_SIZE, POSITIONS } from '../../core/vocabulary.js';
import { withHelpingHand } from '../damage/formula.js';
import { noted } from '../damage/workings.js';
import { Aim, aim, connects } from '../move/accuracy.js';
import { addsStatus } from '../move/added.js';
import { currentMove, goAgain, isMarked, pastMove, resetHit, skipMoveEnd } from '../move/current.js';
import { endHit, endMove, recordMove } from '../move/end.js';
import {
  checkKnockout,
  dealDamage,
  hitFor,
  landPlainly,
  rollAddedEffect,
  rollCritical,
  rollDamage,
  rollHit,
  workOutDamage,
} from '../move/hit.js';
import { commit, fail, showResult } from '../move/messages.js';
import { hasStatus, isStanding, itemOf, scale } from '../state/battler.js';
import { Mark, Need, Result, Status } from '../state/flags.js';
import { hadNoEffect } from '../state/hp.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Active, Party, Turn, Use } from '../state/offsets.js';
import { sideOf } from '../state/positions.js';
import { reportActivation } from '../state/report.js';
import type { Mechanic, MoveEffect } from '../state/rows.js';
import { Occasion } from '../state/steps.js';
import { forgetDamageTaken } from '../state/tidy.js';
import { rollEcho } from './contact.js';

/** A first draw of 0 or 1 is the number of hits less two. Answer 2 stands for the rest, which draw again. */
const FIRST_COUNT = drawTable(DRAW_RANGE, 4, (draw) => Math.min(draw, 2));

function drawHitCount(b: Gen3Machine): number {
  const first = pickFrom(b, 'hits', FIRST_COUNT);
  return 2 + (first < 2 ? first : pick(b, 'moreHits', 4));
}

/** Forgets the size of the last hit where nobody could read it, so that equal totals are equal states. */
function forgetLastHit(b: Gen3Machine, user: number, target: number): void {
  if ((itemOf(b, user).traits & Need.AfterHit) === 0) b.s[Turn.ShellBell + target] = 0;
  forgetDamageTaken(b, target);
}

/** Counts a hit, ends it, and returns whether another follows. */
function countHit(b: Gen3Machine, user: number, target: number): boolean {
  const s = b.s;
  s[Use.Hits]++;
  endHit(b);
  if (s[Use.Result] & Result.Endured || --s[Use.HitsLeft] === 0) return false;
  if (!isStanding(b, user) || !isStanding(b, target)) return false;
  if (hasStatus(b, user, Status.Sleep) && pastMove(b, s[Use.Chosen]).effect !== 'sleeptalk') return false;
  forgetLastHit(b, user, target);
  goAgain(b);
  return true;
}

function concludeHits(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  // A user that fainted with hits still to come is not told how they went.
  if (isStanding(b, user) || s[Use.HitsLeft] === 0 || s[Use.Result] & Result.Endured) {
    showResult(b);
    if (!hadNoEffect(b) && s[Use.Hits] !== 0)
      b.events?.push({ type: 'hitcount', position: POSITIONS[target], hits: s[Use.Hits] });
  }
  if (isMarked(b, Mark.Echo)) rollEcho(b, user, target);
  else rollAddedEffect(b, user, target, 0);
  checkKnockout(b, user, target);
}

/** Each hit wipes out the note that Destiny Bond is due, so these moves are safe from it. */
function nextHit(b: Gen3Machine, user: number, target: number): void {
  resetHit(b);
  if (currentMove(b).added !== null) b.s[Use.AddedBy] = b.s[Use.Move];
  const critical = rollCritical(b, user, target);
  const damage = workOutDamage(b, user, target, critical);
  if (!hadNoEffect(b)) {
    dealDamage(b, user, target, hitFor(rollDamage(b, target, damage), critical));
    if (countHit(b, user, target)) return;
  }
  concludeHits(b, user, target);
  endMove(b, Occasion.AfterLastHit);
}

function hitsRepeatedly(count: (b: Gen3Machine) => number): MoveEffect {
  return {
    use(b, user, target) {
      if (!connects(b, user, target)) return;
      b.s[Use.Hits] = 0;
      b.s[Use.HitsLeft] = count(b);
      goAgain(b);
    },
    again: nextHit,
  };
}

function tripleKick(b: Gen3Machine): void {
  commit(b);
  b.s[Use.HitsLeft] = 3;
  goAgain(b);
}

function nextKick(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  const outcome = aim(b, user, target);
  if (outcome === Aim.Absorbed) return;
  if (outcome === Aim.Hit) {
    resetHit(b);
    s[Use.Power] = currentMove(b).power * (s[Use.Hits] + 1);
    dealDamage(b, user, target, rollHit(b, user, target));
    if (!hadNoEffect(b) && countHit(b, user, target)) return;
  }
  // A kick that passed its accuracy test counts even if Wonder Guard stopped it, which silences that message.
  if (outcome === Aim.Hit || s[Use.Hits] !== 0) s[Use.Result] &= ~Result.Missed;
  concludeHits(b, user, target);
  recordMove(b);
  skipMoveEnd(b);
}

/** Moves `Use.HitsLeft` on to the next party slot that can join in, and returns whether there is one. */
function findBeater(b: Gen3Machine, user: number): boolean {
  const s = b.s;
  for (; s[Use.HitsLeft] < PARTY_SIZE; s[Use.HitsLeft]++) {
    const member = sideOf(user) * PARTY_SIZE + s[Use.HitsLeft];
    if (s[Party.Hp + member] !== 0 && s[Party.Status + member] === 0) return true;
  }
  return false;
}

function beatUp(b: Gen3Machine, user: number, target: number): void {
  if (!connects(b, user, target)) return;
  if (findBeater(b, user)) goAgain(b);
  else fail(b);
}

/** The blow sets base Attack against base Defense, with no type, stage or item. */
function nextBeater(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  const { rows } = b.rules.dex.species;
  const member = sideOf(user) * PARTY_SIZE + s[Use.HitsLeft]++;
  const beater = rows[s[Party.Species + member]];
  const victim = rows[s[Active.Species + target]];
  const force = (beater.tableStats ?? beater.baseStats).atk * currentMove(b).power;
  const quotient = scale(force, scale(s[Party.Level + member], 2, 5) + 2, (victim.tableStats ?? victim.baseStats).def);
  resetHit(b);
  reportActivation(b, user, 'beatup', beater.id);
  const base = withHelpingHand(
    b,
    user,
    noted(b, 'base', scale(quotient, 1, 50) + 2, 'base Attack against base Defense'),
  );
  const critical = rollCritical(b, user, target);
  const damage = critical ? noted(b, 'crit', base * 2, 'critical hit: × 2') : base;
  landPlainly(b, user, target, hitFor(rollDamage(b, target, damage), critical));
  endHit(b);
  forgetLastHit(b, user, target);
  if (isStanding(b, target) && findBeater(b, user)) goAgain(b);
  else skipMoveEnd(b);
}

export const MULTI_HIT: Mechanic = {
  effects: {
    multihit: hitsRepeatedly(drawHitCount),
    doublehit: hitsRepeatedly(() => 2),
    twineedle: { ...hitsRepeatedly(() => 2), added: addsStatus(Status.Poison) },
    triplekick: { use: tripleKick, again: nextKick },
    beatup: { use: beatUp, again: nextBeater },
  },
};
