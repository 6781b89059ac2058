// The chances of a hit and of a critical hit. Neither takes a draw.
import { foeOf, has, statusOf, type Gen1Machine } from '../state/machine.js';
import { Active, Has, Stat, Status, type Battler } from '../state/offsets.js';
import type { Move } from '../state/rows.js';
import { atStage, stageIn } from '../state/stats.js';

function scaled(accuracy: number, aim: number, evasion: number): number {
  return Math.min(atStage(atStage(accuracy, aim) || 1, -evasion) || 1, 255);
}

/** The move's accuracy after stages, out of 256. It is 255 at best, so anything can miss. `CalcHitChance`. */
export function stagedAccuracy(b: Gen1Machine, user: Battler, move: Move): number {
  const s = b.s;
  const accuracy = s[user + Active.LockedAccuracy] || move.accuracy;
  const aim = stageIn(s[user + Active.Stages], Stat.Accuracy);
  const evasion = stageIn(s[foeOf(user) + Active.Stages], Stat.Evasion);
  return (aim | evasion) === 0 ? accuracy : scaled(accuracy, aim, evasion);
}

/** The chance that `hitTest` passes, out of 256. */
export function hitChance(b: Gen1Machine, user: Battler, move: Move): number {
  if (move.needsSleeper && (statusOf(b, foeOf(user)) & Status.Sleep) === 0) return 0;
  if (move.neverMisses) return 256;
  if (has(b, foeOf(user), Has.Invulnerable)) return 0;
  if (has(b, user, Has.XAccuracy)) return 256;
  const chance = stagedAccuracy(b, user, move);
  return b.rules.hooks.hitChance?.(b, user, move, chance) ?? chance;
}

/** Whether no effect or stage bears on its accuracy, as is usual. */
export function isPlainlyAimed(b: Gen1Machine, user: Battler): boolean {
  const s = b.s;
  const target = foeOf(user);
  const effects =
    (s[user + Active.Flags] & (Has.XAccuracy | Has.Thrash | Has.Rage)) | (s[target + Active.Flags] & Has.Invulnerable);
  const stages =
    (s[user + Active.Stages] & (15 << (4 * Stat.Accuracy))) | (s[target + Active.Stages] & (15 << (4 * Stat.Evasion)));
  return (effects | stages) === 0;
}

/** The chance of a critical hit, out of 256. `CriticalHitTest`. */
export function critChance(b: Gen1Machine, user: Battler, move: Move): number {
  const halfSpeed = b.rules.species[b.s[user + Active.Species]].speed >> 1;
  // Focus Energy shifts the wrong way, and so quarters the chance.
  const rate = has(b, user, Has.FocusEnergy) ? halfSpeed >> 1 : halfSpeed << 1;
  const chance = move.highCrit ? Math.min(rate << 2, 255) : rate >> 1;
  return b.rules.hooks.critChance?.(b, user, move, chance) ?? chance;
}
