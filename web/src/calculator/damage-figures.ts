import type { DamageOdds, DamageRoll } from 'tallgrass/analysis';
import { span } from '../words.js';

/** Of one use that lands. A move of several hits counts its critical ones, as the library's totals do. */
export function meanDamage({ damage, multiHit }: DamageOdds): number {
  return (multiHit?.totals ?? damage.rolls).reduce((sum, { damage, chance }) => sum + damage * chance, 0);
}

function percentages(rolls: readonly DamageRoll[], maxHp: number): number[] {
  return [rolls[0], rolls[rolls.length - 1]].map(({ damage }) => Math.round((100 * damage) / maxHp));
}

/** From the least of some rolls to the most, as a share of the defender's full HP. */
export function shareOfHp(rolls: readonly DamageRoll[], maxHp: number): string {
  const [least, most] = percentages(rolls, maxHp);
  return `${span(least, most)}%`;
}

/** Later hits do more than the first, as Triple Kick's do, so the first cannot stand for them. */
function isUneven({ critDamage, multiHit }: DamageOdds): boolean {
  return multiHit?.totals.some(({ damage }) => damage > multiHit.maxHits * critDamage.max) ?? false;
}

/** One use without a critical hit, in few letters: `23–27%`, `2 × 32–38%`, or past a sure knockout, `519%+`. */
export function shareOfUse(odds: DamageOdds): string {
  const { damage, multiHit, maxHp } = odds;
  if (multiHit && isUneven(odds)) return shareOfHp(multiHit.totals, maxHp);
  if (damage.min >= maxHp) return `${percentages(damage.rolls, maxHp)[0]}%+`;
  const hits = multiHit ? `${span(multiHit.minHits, multiHit.maxHits)} × ` : '';
  return hits + shareOfHp(damage.rolls, maxHp);
}

/** Only a critical hit takes one use's damage as far as the defender's HP. */
export function needsCrit(odds: DamageOdds): boolean {
  const { damage, critDamage, multiHit, hp } = odds;
  const hits = multiHit?.maxHits ?? 1;
  return !isUneven(odds) && hits * damage.max < hp && hits * critDamage.max >= hp;
}
