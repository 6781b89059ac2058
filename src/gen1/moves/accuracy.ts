import { drawBelow } from '../../core/chance.js';
import type { Move } from '../rules/rows.js';
import { foeOf, has, statusOf, type RedMachine } from '../state/machine.js';
import { atStage, stageIn } from '../state/stats.js';
import { end } from '../state/volatiles.js';
import { At, Has, Own, Stat, Status, type Side } from '../state/words.js';

function scaled(accuracy: number, aim: number, evasion: number): number {
  return Math.min(atStage(atStage(accuracy, aim) || 1, -evasion) || 1, 255);
}

/** The move's accuracy after stages, out of 256. It is 255 at best, so anything can miss. `CalcHitChance`. */
export function stagedAccuracy(b: RedMachine, user: Side, move: Move): number {
  const s = b.s;
  const accuracy = s[user + Own.WornAccuracy] || move.accuracy;
  const aim = stageIn(s[user + Own.Stages], Stat.Accuracy);
  const evasion = stageIn(s[foeOf(user) + Own.Stages], Stat.Evasion);
  return (aim | evasion) === 0 ? accuracy : scaled(accuracy, aim, evasion);
}

/** The chance that `hitTest` passes, out of 256. */
export function hitChance(b: RedMachine, user: Side, move: Move): number {
  if (move.needsSleeper && (statusOf(b, foeOf(user)) & Status.Sleep) === 0) return 0;
  if (move.neverMisses) return 256;
  if (has(b, foeOf(user), Has.Invulnerable)) return 0;
  if (has(b, user, Has.XAccuracy)) return 256;
  const chance = stagedAccuracy(b, user, move);
  return b.rules.hooks.hitChance?.(b, user, move, chance) ?? chance;
}

/** What every failed accuracy test does besides. */
export function missed(b: RedMachine, user: Side): false {
  b.s[At.LastDamage] = 0;
  end(b, user, Has.Trapping);
  return false;
}

/** `MoveHitTest`. A certain result takes no draw. */
export function hitTest(b: RedMachine, user: Side, move: Move): boolean {
  const chance = hitChance(b, user, move);
  if (chance === 256) return true;
  if (chance === 0) return missed(b, user);
  if (has(b, user, Has.Thrash | Has.Rage)) b.s[user + Own.WornAccuracy] = chance;
  return drawBelow(b, 'hit', chance) || missed(b, user);
}
