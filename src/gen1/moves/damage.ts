// The steps of the damage formula. None changes the state or takes a draw, so bots and the calculator share them.
import { earlierRow, lastRow } from '../rules/chart.js';
import type { Move } from '../rules/rows.js';
import { foeOf, has, hasType, isComputer, levelOf, type RedMachine } from '../state/machine.js';
import { glitch } from '../state/report.js';
import { statFor } from '../state/stats.js';
import { Has, Mon, Own, Stat, type Side } from '../state/words.js';
import { explainBase, explainScaling, explainStats, explainTypes } from './workings.js';

export const enum Damage {
  /** Before the 2 that is always added. */
  MostBase = 997,
  /** Damage is kept in two bytes. */
  Mask = 0xffff,
  BestRoll = 255,
  Rolls = 39,
}

/** The chance of a critical hit, out of 256. `CriticalHitTest`. */
export function critChance(b: RedMachine, user: Side, move: Move): number {
  const halfSpeed = b.rules.species[b.s[user + Own.Species]].speed >> 1;
  // Focus Energy shifts the wrong way, and so quarters the chance.
  const rate = has(b, user, Has.FocusEnergy) ? halfSpeed >> 1 : halfSpeed << 1;
  const chance = move.highCrit ? Math.min(rate << 2, 255) : rate >> 1;
  return b.rules.hooks.critChance?.(b, user, move, chance) ?? chance;
}

/** The stat that a critical hit uses: the party's, even after Transform. `GetEnemyMonStat` rebuilds the computer's. */
function unmodifiedStat(b: RedMachine, side: Side, stat: Stat): number {
  const s = b.s;
  if (!has(b, side, Has.Transform) || !isComputer(b, side)) return s[s[side + Own.Member] + Mon.Stats + stat];
  return statFor(b.rules.species[s[side + Own.Species]], stat, s[side + Own.CopiedDvs], 0, levelOf(b, side));
}

function insteadOfZero(b: RedMachine, user: Side): number {
  glitch(b, user, 'division-by-zero', 'The defending stat was scaled down to 0, so it counts as 1.');
  return 1;
}

/**
 * Damage before types and the roll. `GetDamageVarsForPlayerAttack`, `CalculateDamage`.
 * The screen that counts is the foe's, even when a confused user is its own `target`.
 */
export function baseDamage(b: RedMachine, user: Side, target: Side, move: Move, critical: boolean): number {
  const attackStat = move.special ? Stat.Special : Stat.Attack;
  const defenseStat = move.special ? Stat.Special : Stat.Defense;
  const screened = !critical && has(b, foeOf(user), move.special ? Has.LightScreen : Has.Reflect);
  let attack = critical ? unmodifiedStat(b, user, attackStat) : b.s[user + Own.Stats + attackStat];
  let defense = critical ? unmodifiedStat(b, target, defenseStat) : b.s[target + Own.Stats + defenseStat];
  if (screened) defense *= 2;
  if (b.workings !== null) explainStats(b, move, attack, defense, critical, screened);

  // Both must fit a byte. Quartering is not enough past 1023, where a stat wraps round.
  if ((attack | defense) > 255) {
    attack = (attack >> 2 || 1) & 255;
    defense = (defense >> 2) & 255;
    if (b.workings !== null) explainScaling(b, attack, defense);
  }
  if (move.halvesDefense) defense = defense >> 1 || 1;
  if (defense === 0) defense = insteadOfZero(b, user);

  const level = levelOf(b, user) * (critical ? 2 : 1);
  const force = ((((2 * level) / 5) | 0) + 2) * move.power * attack;
  const damage = Math.min((force / (defense * 50)) | 0, Damage.MostBase) + 2;
  if (b.workings !== null) explainBase(b, move, level, attack, defense, damage);
  return damage;
}

/** The rows of the chart that a move meets on this target, packed. */
export function chartRows(b: RedMachine, target: Side, move: Move): number {
  return b.rules.chart.rowsFor(move.type, b.s[target + Own.Type1], b.s[target + Own.Type2]);
}

/** Applies STAB, then each row of the chart in its order. A result of 0 is a miss. `AdjustDamageForMoveType`. */
export function typedDamage(b: RedMachine, user: Side, move: Move, base: number): number {
  const { chart, hooks } = b.rules;
  const rows = chartRows(b, foeOf(user), move);
  const boosted = hasType(b, user, move.type) ? (base + (base >> 1)) & Damage.Mask : base;
  const afterEarlier = chart.apply(earlierRow(rows), boosted);
  const afterLast = chart.apply(lastRow(rows), afterEarlier);
  if (b.workings !== null) explainTypes(b, rows, base, boosted, afterEarlier, afterLast);
  return hooks.chartDamage === null ? afterLast : hooks.chartDamage(chart, rows, afterLast);
}

/** Damage after one of the 39 rolls, of which 0 is the best. */
export function rolledDamage(damage: number, roll: number): number {
  return ((damage * (Damage.BestRoll - roll)) / Damage.BestRoll) | 0;
}
