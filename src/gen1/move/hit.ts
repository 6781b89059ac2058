// An attack, from its draws to its added effect.
import { drawTable, pickFrom, REDRAW, tableBelow } from '../../core/chance.js';
import { chartRows, typedDamage } from '../damage/chart.js';
import { baseDamage, rolledDamage } from '../damage/formula.js';
import { critChance } from '../damage/odds.js';
import { explainHit, explainRoll } from '../damage/workings.js';
import { BROKE_SUBSTITUTE, dealDamage } from '../state/hp.js';
import { foeOf, has, type Gen1Machine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { Active, Damage, Field, Has, Stat, type Battler } from '../state/offsets.js';
import { activate, blocked, verdict } from '../state/report.js';
import { damageIn, hitFor, Strike, type Move } from '../state/rows.js';
import { raiseStage } from '../state/stages.js';
import { Limit, stageOf } from '../state/stats.js';
import { hitTest } from './accuracy.js';

function rotateLeft(byte: number, bits: number): number {
  return ((byte << bits) | (byte >> (8 - bits))) & 255;
}

const CRIT_DRAW = drawTable(256, 256, (draw) => rotateLeft(draw, 3));
const ROLL_DRAW = drawTable(256, 256, (draw) => {
  const roll = Damage.BestRoll - rotateLeft(draw, 7);
  return roll < Damage.Rolls ? roll : REDRAW;
});

export function drawCritical(b: Gen1Machine, user: Battler, move: Move): boolean {
  return tableBelow(b, 'crit', CRIT_DRAW, critChance(b, user, move));
}

function drawRoll(b: Gen1Machine, damage: number): number {
  const roll = pickFrom(b, 'roll', ROLL_DRAW);
  const rolled = rolledDamage(damage, roll);
  if (b.workings !== null) explainRoll(b, damage, roll, rolled);
  return rolled;
}

/** Applies types and the roll to base damage, then tests accuracy. So a miss takes the same draws as a hit. */
export function aimDamage(b: Gen1Machine, user: Battler, move: Move, base: number): Strike {
  const typed = typedDamage(b, user, move, base);
  const damage = typed < 2 ? typed : drawRoll(b, typed);
  if (hitTest(b, user, move) && damage > 0) return Strike.Typed | hitFor(damage);
  b.s[Field.LastDamage] = 0;
  return Strike.Typed;
}

/** `PlayerCalcMoveDamage`. An ordinary attack draws for a critical hit, then the roll, then accuracy. */
function aimByFormula(b: Gen1Machine, user: Battler, move: Move): Strike {
  const critical = drawCritical(b, user, move);
  const strike = aimDamage(b, user, move, baseDamage(b, user, foeOf(user), move, critical));
  return critical ? strike | Strike.Critical : strike;
}

/** `HandleBuildingRage`. A raging target gains a stage of Attack. */
export function buildRage(b: Gen1Machine, target: Battler): void {
  if (has(b, target, Has.Rage) && stageOf(b, target, Stat.Attack) < Limit.Stage) {
    raiseStage(b, target, Stat.Attack, 1, 'effect:rage');
  }
}

function report(b: Gen1Machine, target: Battler, move: Move, strike: Strike, hit: number): void {
  const landed = (strike & Strike.Hit) !== 0;
  if (strike === Strike.OneHitKo) return blocked(b, target, 'effect:ohko');
  if (landed && hit === 1 && strike & Strike.Critical) verdict(b, 'crit', target);
  if (landed && strike & Strike.OneHitKo) activate(b, target, 'ohko');
  const rows = strike & Strike.Typed ? chartRows(b, target, move) : 0;
  const message = b.rules.chart.message(rows, landed, b.rules.hooks.messageTenths);
  if (message !== null) verdict(b, message, target);
}

function reportHitCount(b: Gen1Machine, target: Battler, hits: number): void {
  b.events?.push({ type: 'hitcount', position: positionOf(target), hits });
}

/** Carries out an attack that has been aimed. Every hit deals the same damage. */
export function land(b: Gen1Machine, user: Battler, move: Move, strike: Strike): void {
  const target = foeOf(user);
  if ((strike & Strike.Hit) === 0) {
    if (b.events !== null) report(b, target, move, strike, 0);
    move.onMiss?.(b, user, move);
    return;
  }
  const damage = damageIn(strike);
  // Breaking a Substitute cancels the move's effect, but a multi-hit move finishes its hits.
  let hasEffect = true;
  let hits = 1;
  for (let hit = 1; hit <= hits; hit++) {
    if (b.workings !== null) explainHit(b, target, damage);
    const dealt = dealDamage(b, user, target, damage);
    if (dealt === BROKE_SUBSTITUTE) hasEffect = false;
    if (b.events !== null) report(b, target, move, strike, hit);
    if (hit === 1 && hasEffect) {
      move.onHit?.(b, user, move, dealt);
      if (move.hits !== null) hits = move.hits(b, user, move);
    }
    const flags = b.s[target + Active.Flags];
    if (flags & Has.NoHp) return;
    if (flags & Has.Rage) buildRage(b, target);
  }
  if (hits > 1) reportHitCount(b, target, hits);
  if (hasEffect) move.secondary?.(b, user, move);
}

export function attack(b: Gen1Machine, user: Battler, move: Move): void {
  land(b, user, move, move.aim === null ? aimByFormula(b, user, move) : move.aim(b, user, move));
}
