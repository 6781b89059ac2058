// Stat stages.
import type { Cause } from '../../core/events.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { abilityOf, stageOf } from './battler.js';
import { Result } from './flags.js';
import { blockWithAbility } from './holdings.js';
import type { Gen3Machine } from './machine.js';
import { Active, SideField, Stride, Use, type Stat } from './offsets.js';
import { sideOf } from './positions.js';
import { because, reportBlocked } from './report.js';
import { endAllowance } from './lesson.js';
import { PlayerFlag } from './solo-offsets.js';

/** By `Stat`, less one. */
export const STAGE_IDS = ['atk', 'def', 'spe', 'spa', 'spd', 'accuracy', 'evasion'] as const;

export const enum Stage {
  Lowest = -6,
  Highest = 6,
}

/** Moves a stage as far as its limits allow, and returns whether it moved. Nothing can stop it. */
export function changeStage(b: Gen3Machine, p: number, stat: Stat, by: number, cause?: Cause, source = p): boolean {
  const before = stageOf(b, p, stat);
  const stage = Math.max(Stage.Lowest, Math.min(Stage.Highest, before + by));
  b.s[Active.Stages + (stat - 1) * Stride.Active + p] = stage;
  b.events?.push({
    type: 'boost',
    position: POSITIONS[p],
    stat: STAGE_IDS[stat - 1],
    change: stage - before,
    stage,
    ...because(p, cause, source),
  });
  return stage !== before;
}

export function setStage(b: Gen3Machine, p: number, stat: Stat, stage: number, cause: Cause, source = p): void {
  const by = stage - stageOf(b, p, stat);
  if (by !== 0) changeStage(b, p, stat, by, cause, source);
}

/** A change that is announced even at the limit, where it counts as a miss for whatever follows. */
export function shiftStage(b: Gen3Machine, p: number, stat: Stat, by: number, cause?: Cause, source = p): void {
  if (!changeStage(b, p, stat, by, cause, source)) b.s[Use.Result] |= Result.Missed;
}

export function isMisted(b: Gen3Machine, p: number): boolean {
  return b.s[SideField.Mist + sideOf(p)] !== 0;
}

export function keepsStat(b: Gen3Machine, p: number, stat: Stat): boolean {
  return (abilityOf(b, p).keeps & (1 << stat)) !== 0;
}

/** Lowers another Pokémon's stat, unless Mist or its ability objects. */
export function lower(b: Gen3Machine, p: number, stat: Stat, by: number, cause?: Cause, source = p): void {
  if (isMisted(b, p)) reportBlocked(b, p, 'move:mist');
  else if (keepsStat(b, p, stat)) blockWithAbility(b, p);
  else {
    // Oak speaks after a move's message, not an ability's.
    if (p === 1 && b.s[Use.Move] !== 0 && stageOf(b, p, stat) > Stage.Lowest) endAllowance(b, PlayerFlag.NoMisses);
    shiftStage(b, p, stat, -by, cause, source);
  }
}
