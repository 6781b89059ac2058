// Sums over the 39 damage rolls, in a few steps each.
import { Damage } from '../state/offsets.js';
import { rolledDamage } from './formula.js';

/** Even its worst roll is more than any Pokémon's HP. */
export const OVERKILL = 1200;

const enum Roll {
  /** Out of 255. */
  Worst = Damage.BestRoll - Damage.Rolls + 1,
  Sums = Damage.Rolls + 1,
}

/** For each damage, the totals of its worst 0 to 39 rolls. A row is filled when it is first needed. */
const totals = new Int32Array((OVERKILL + 1) * Roll.Sums);

function fillTotals(damage: number): void {
  const row = damage * Roll.Sums;
  for (let count = 1; count <= Damage.Rolls; count++) {
    totals[row + count] = totals[row + count - 1] + rolledDamage(damage, Damage.Rolls - count);
  }
}

/** The total over all rolls of `hits` equal hits, each total counting no more than `hp`. `damage` is at most `OVERKILL`. */
export function sumOverRolls(damage: number, hits: number, hp: number): number {
  // The game rolls nothing for 0 or 1.
  if (damage < 2) return Damage.Rolls * Math.min(damage * hits, hp);
  if (hits === 1 && damage * Roll.Worst >= hp * Damage.BestRoll) return Damage.Rolls * hp;
  const row = damage * Roll.Sums;
  if (totals[row + 1] === 0) fillTotals(damage);
  if (damage * hits <= hp) return hits * totals[row + Damage.Rolls];
  const enough = hits === 1 ? hp : Math.ceil(hp / hits);
  const leastKnockingOut = ((Damage.BestRoll * enough + damage - 1) / damage) | 0;
  const surviving = Math.min(Math.max(leastKnockingOut - Roll.Worst, 0), Damage.Rolls);
  return hits * totals[row + surviving] + (Damage.Rolls - surviving) * hp;
}
