import type { DamageOdds, DamageRoll } from 'tallgrass/analysis';
import { span } from '../words.js';

/** What one use of a move does when it lands, without a critical hit unless it hits several times. */
export function rollsOfUse({ damage, multiHit }: DamageOdds): readonly DamageRoll[] {
  return multiHit?.totals ?? damage.rolls;
}

export function meanDamage(odds: DamageOdds): number {
  return rollsOfUse(odds).reduce((sum, { damage, chance }) => sum + damage * chance, 0);
}

/** From the least of some rolls to the most, as a share of the defender's full HP. */
export function shareOfHp(rolls: readonly DamageRoll[], maxHp: number): string {
  const [least, most] = [rolls[0], rolls[rolls.length - 1]].map(({ damage }) => Math.round((100 * damage) / maxHp));
  return `${span(least, most)}%`;
}
