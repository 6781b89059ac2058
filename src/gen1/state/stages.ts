// Raising and lowering stages, with the cartridge's side effects on other stats.
import type { Cause } from '../../core/events.js';
import { RED_STAGE_NAMES } from '../data/types.js';
import { foeOf, type Gen1Machine } from './machine.js';
import { positionOf } from './names.js';
import { Active, Stat, type Battler } from './offsets.js';
import { applyBadges, applyStatusPenalty, atStage, baseStatsAt, Limit, stageOf, withStage } from './stats.js';

function setStage(b: Gen1Machine, side: Battler, stat: Stat, stage: number, cause?: Cause): void {
  b.events?.push({
    type: 'boost',
    position: positionOf(side),
    stat: RED_STAGE_NAMES[stat],
    change: stage - stageOf(b, side, stat),
    stage,
    cause,
  });
  b.s[side + Active.Stages] = withStage(b.s[side + Active.Stages], stat, stage);
}

/** Sets a stage and nothing else, as Haze and Transform do. */
export function overwriteStage(b: Gen1Machine, side: Battler, stat: Stat, stage: number, cause?: Cause): void {
  if (stageOf(b, side, stat) !== stage) setStage(b, side, stat, stage, cause);
}

/** `StatModifierUpEffect`. Success applies the badges again, and the *foe's* burn or paralysis. */
export function raiseStage(b: Gen1Machine, side: Battler, stat: Stat, stages: number, cause?: Cause): void {
  const s = b.s;
  const before = stageOf(b, side, stat);
  if (before === Limit.Stage) return setStage(b, side, stat, before, cause);
  const stage = Math.min(before + stages, Limit.Stage);
  if (stat <= Stat.Special) {
    // At 999 the game takes back one stage, even of two.
    if (s[side + Active.Stats + stat] === Limit.Stat) return setStage(b, side, stat, stage - 1, cause);
    s[side + Active.Stats + stat] = Math.min(atStage(s[baseStatsAt(b, side) + stat], stage), Limit.Stat);
  }
  setStage(b, side, stat, stage, cause);
  applyBadges(b, side);
  applyStatusPenalty(b, foeOf(side));
}

/** `StatModifierDownEffect`. Success applies the badges again, and its own burn or paralysis. */
export function lowerStage(b: Gen1Machine, side: Battler, stat: Stat, stages: number, cause?: Cause): void {
  const s = b.s;
  const before = stageOf(b, side, stat);
  if (before === -Limit.Stage) return setStage(b, side, stat, before, cause);
  const stage = Math.max(before - stages, -Limit.Stage);
  if (stat <= Stat.Special) {
    if (s[side + Active.Stats + stat] === 1) return setStage(b, side, stat, stage + 1, cause);
    // Nothing caps this at 999, so lowering a stat can raise it.
    s[side + Active.Stats + stat] = atStage(s[baseStatsAt(b, side) + stat], stage) || 1;
  }
  setStage(b, side, stat, stage, cause);
  applyBadges(b, side);
  applyStatusPenalty(b, side);
}
