// An attack, from its draws to its added effect.
import { drawTable, pickFrom, REDRAW, tableBelow } from '../../core/chance.js';
import { Strike, type Move } from '../rules/rows.js';
import { dealLastDamage } from '../state/hp.js';
import { foeOf, has, type RedMachine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { activate, blocked, verdict } from '../state/report.js';
import { raiseStage } from '../state/stages.js';
import { Limit, stageOf } from '../state/stats.js';
import { At, Has, Own, Stat, type Side } from '../state/words.js';
import { hitTest } from './accuracy.js';
import { baseDamage, chartRows, critChance, Damage, rolledDamage, typedDamage } from './damage.js';
import { explainHit, explainRoll } from './workings.js';

function rotateLeft(byte: number, bits: number): number {
  return ((byte << bits) | (byte >> (8 - bits))) & 255;
}

const CRIT_DRAW = drawTable(256, 256, (draw) => rotateLeft(draw, 3));
const ROLL_DRAW = drawTable(256, 256, (draw) => {
  const roll = Damage.BestRoll - rotateLeft(draw, 7);
  return roll < Damage.Rolls ? roll : REDRAW;
});

export function drawCritical(b: RedMachine, user: Side, move: Move): boolean {
  return tableBelow(b, 'crit', CRIT_DRAW, critChance(b, user, move));
}

function drawRoll(b: RedMachine, damage: number): number {
  const roll = pickFrom(b, 'roll', ROLL_DRAW);
  const rolled = rolledDamage(damage, roll);
  if (b.workings !== null) explainRoll(b, damage, roll, rolled);
  return rolled;
}

/** Takes base damage through types, the roll and accuracy, which comes last: a miss has taken every draw of a hit. */
export function aimDamage(b: RedMachine, user: Side, move: Move, base: number): Strike {
  const damage = typedDamage(b, user, move, base);
  b.s[At.LastDamage] = damage < 2 ? damage : drawRoll(b, damage);
  return hitTest(b, user, move) && damage > 0 ? Strike.Typed | Strike.Hit : Strike.Typed;
}

/** `PlayerCalcMoveDamage`. An ordinary attack draws for a critical hit, then the roll, then accuracy. */
function aimByFormula(b: RedMachine, user: Side, move: Move): Strike {
  const critical = drawCritical(b, user, move);
  const strike = aimDamage(b, user, move, baseDamage(b, user, foeOf(user), move, critical));
  return critical ? strike | Strike.Critical : strike;
}

/** `HandleBuildingRage`. A raging target gains a stage of Attack. */
export function buildRage(b: RedMachine, target: Side): void {
  if (has(b, target, Has.Rage) && stageOf(b, target, Stat.Attack) < Limit.Stage) {
    raiseStage(b, target, Stat.Attack, 1, 'effect:rage');
  }
}

function report(b: RedMachine, target: Side, move: Move, strike: Strike, hit: number): void {
  const landed = (strike & Strike.Hit) !== 0;
  if (strike === Strike.OneHitKo) return blocked(b, target, 'effect:ohko');
  if (landed && hit === 1 && strike & Strike.Critical) verdict(b, 'crit', target);
  if (landed && strike & Strike.OneHitKo) activate(b, target, 'ohko');
  const rows = strike & Strike.Typed ? chartRows(b, target, move) : 0;
  const message = b.rules.chart.message(rows, landed, b.rules.hooks.messageTenths);
  if (message !== null) verdict(b, message, target);
}

function reportHitCount(b: RedMachine, target: Side, hits: number): void {
  b.events?.push({ type: 'hitcount', position: positionOf(target), hits });
}

/** Carries out an attack that has been aimed. Every hit deals the same damage. */
export function land(b: RedMachine, user: Side, move: Move, strike: Strike): void {
  const target = foeOf(user);
  if ((strike & Strike.Hit) === 0) {
    if (b.events !== null) report(b, target, move, strike, 0);
    move.onMiss?.(b, user, move);
    return;
  }
  // Breaking a Substitute erases the move's effect, though not the hits that it has already counted.
  let hasEffect = true;
  let hits = 1;
  for (let hit = 1; hit <= hits; hit++) {
    if (b.workings !== null) explainHit(b, target);
    if (dealLastDamage(b, user, target)) hasEffect = false;
    if (b.events !== null) report(b, target, move, strike, hit);
    if (hit === 1 && hasEffect) {
      move.onHit?.(b, user, move);
      if (move.hits !== null) hits = move.hits(b, user, move);
    }
    const flags = b.s[target + Own.Flags];
    if (flags & Has.NoHp) return;
    if (flags & Has.Rage) buildRage(b, target);
  }
  if (hits > 1) reportHitCount(b, target, hits);
  if (hasEffect) move.secondary?.(b, user, move);
}

export function attack(b: RedMachine, user: Side, move: Move): void {
  land(b, user, move, move.aim === null ? aimByFormula(b, user, move) : move.aim(b, user, move));
}
