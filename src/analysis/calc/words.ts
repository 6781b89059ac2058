// The calculator's figures in words.
import type { Dex } from '../../core/dex.js';
import { effectName } from '../../formats/labels.js';
import type { DamageOdds, DamageRange } from './damage.js';

/** `12–15`, or `12` where the two are the same. */
export function spanText({ min, max }: Pick<DamageRange, 'min' | 'max'>): string {
  return min === max ? `${min}` : `${min}–${max}`;
}

/** Damage as a share of full HP. It is rounded down, so that 100% is always a knockout. */
export function shareText({ min, max }: Pick<DamageRange, 'min' | 'max'>, maxHp: number, digits = 1): string {
  const share = (damage: number): number => Math.floor((10 ** (digits + 2) * damage) / maxHp) / 10 ** digits;
  return `${spanText({ min: share(min), max: share(max) })}%`;
}

/** Later hits do more than the first, as Triple Kick's do, so the first cannot stand for them. */
function isUneven({ critDamage, multiHit }: DamageOdds): boolean {
  return multiHit?.totals.some(({ damage }) => damage > multiHit.maxHits * critDamage.max) ?? false;
}

/** One use without a critical hit, as a share of full HP: `23–27%`, or for several hits `32–38% × 2–5`. */
export function useText(odds: DamageOdds, digits = 1): string {
  const { damage, multiHit, maxHp } = odds;
  if (!multiHit || multiHit.maxHits === 1) return shareText(damage, maxHp, digits);
  const { totals, minHits, maxHits } = multiHit;
  if (isUneven(odds)) return shareText({ min: totals[0].damage, max: totals[totals.length - 1].damage }, maxHp, digits);
  return `${shareText(damage, maxHp, digits)} × ${spanText({ min: minHits, max: maxHits })}`;
}

/** Whether only a critical hit takes one use's damage as far as the defender's HP. */
export function needsCrit(odds: DamageOdds): boolean {
  const { damage, critDamage, multiHit, hp } = odds;
  const hits = multiHit?.maxHits ?? 1;
  return !isUneven(odds) && hits * damage.max < hp && hits * critDamage.max >= hp;
}

const OBSTACLES = new Map(
  Object.entries({
    'status:slp': 'It must wake up first',
    'status:frz': 'It must thaw first',
    'ability:truant': 'It must loaf for a turn first',
    'effect:nopp': 'It has no PP left for this',
    'effect:partiallytrapped': 'It must get free first',
  }),
);

/** What the attacker must wait for, or null if it is free to use the move. */
export function obstacleText({ obstacle }: DamageOdds, dex: Dex): string | null {
  if (obstacle === null) return null;
  const [kind, id] = obstacle.split(':');
  const name = effectName(id, dex);
  return (
    OBSTACLES.get(obstacle) ??
    (kind === 'move' ? `It is locked into ${name} for now` : `It must wait for ${name} to end`)
  );
}
