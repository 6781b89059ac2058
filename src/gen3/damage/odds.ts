// The chance to hit and the chance of a critical hit. Nothing here changes the battle or takes a draw.
import { Ability } from '../data/ids.generated.js';
import { abilityOf, has, hasStance, hasTrait, itemOf, scale, stageOf, weatherInEffect } from '../state/battler.js';
import { MoveFlag, Need, Stance, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Stat, Weather } from '../state/offsets.js';
import type { MoveRow } from '../state/rows.js';

/** By stage, from -6. */
const ACCURACY_PERCENTS = Int32Array.of(33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300);
const CRITICAL_ODDS = Int32Array.of(16, 8, 4, 3, 2);

function alterAccuracy(b: Gen3Machine, user: number, target: number, type: number, staged: number): number {
  let value = staged;
  const { accuracy } = abilityOf(b, user);
  if (accuracy !== null) value = accuracy(b, user, value, type);
  const veil = abilityOf(b, target).evasion;
  if (veil !== null) value = veil(b, target, value, type);
  const lens = itemOf(b, user).accuracy;
  if (lens !== null) value = lens(b, user, value, type);
  const powder = itemOf(b, target).evasion;
  return powder === null ? value : powder(b, target, value, type);
}

/** The move hits if a draw modulo 100 is below this. */
export function accuracyOf(b: Gen3Machine, user: number, target: number, move: MoveRow, type: number): number {
  const evasion = has(b, target, Volatile.Foresight) ? 0 : stageOf(b, target, Stat.Evasion);
  const stage = stageOf(b, user, Stat.Accuracy) - evasion;
  let value = move.flags & MoveFlag.Stormy && weatherInEffect(b) === Weather.Sun ? 50 : move.accuracy;
  if (stage !== 0) value = scale(value, ACCURACY_PERCENTS[Math.max(-6, Math.min(6, stage)) + 6], 100);
  if (b.s[Field.Traits] & Need.AltersHit) value = alterAccuracy(b, user, target, type, value);
  const hook = b.rules.hooks.accuracy;
  return hook === null ? value : hook(b, user, target, value);
}

function alterCriticalStage(b: Gen3Machine, user: number, type: number, stage: number): number {
  const byItem = itemOf(b, user).criticalStage;
  const value = byItem === null ? stage : byItem(b, user, stage, type);
  const byAbility = abilityOf(b, user).criticalStage;
  return byAbility === null ? value : byAbility(b, user, value, type);
}

/** The hit is critical if a draw is divisible by this; 0 if it cannot be. */
export function criticalOdds(b: Gen3Machine, user: number, target: number, move: MoveRow): number {
  const armor: Ability = b.s[Active.Ability + target];
  if (armor === Ability.BattleArmor || armor === Ability.ShellArmor) return 0;
  let stage = (hasStance(b, user, Stance.FocusEnergy) ? 2 : 0) + (move.flags & MoveFlag.HighCritical ? 1 : 0);
  if (hasTrait(b, user, Need.AltersHit)) stage = alterCriticalStage(b, user, move.type, stage);
  return CRITICAL_ODDS[Math.min(stage, CRITICAL_ODDS.length - 1)];
}

export function isSure(b: Gen3Machine, { flags }: MoveRow): boolean {
  return (flags & MoveFlag.AlwaysHit) !== 0 || ((flags & MoveFlag.Stormy) !== 0 && weatherInEffect(b) === Weather.Rain);
}
