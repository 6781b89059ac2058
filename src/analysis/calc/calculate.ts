import { rougher, type Effort } from '../weigh.js';
import { damageOdds, type DamageOdds } from './damage.js';
import { knockoutOdds, type KnockoutOdds } from './knockout.js';
import type { Pairing } from './pairing.js';

/** The last move's damage, and the knockouts of the whole sequence. */
export interface Calculation extends DamageOdds, KnockoutOdds {
  /** The damage of each move, in order. Items have no entry. */
  readonly sequence: readonly DamageOdds[];
}

/** How far to count knockouts, and how much work that is worth. */
export interface CalculationOptions extends Effort {
  /** Up to 32. Default 4, or the number of steps if that is more. */
  readonly uses?: number | undefined;
}

/** The figures for a pairing's steps. A move's damage counts the status moves and items before it, such as Swords Dance. */
export function calculate(
  { battle, combatants, steps }: Pairing,
  { uses, budget, samples }: CalculationOptions = {},
): Calculation {
  const { moves } = battle.dex;
  const options = { ...combatants, budget, samples };
  const knockouts = knockoutOdds(battle, steps, { ...options, uses });
  const sequence = steps.flatMap((step, i) => {
    const after = steps.slice(0, i).filter((earlier) => !moves.find(earlier)?.power);
    return moves.find(step) ? damageOdds(battle, step, { ...options, after }) : [];
  });
  return { ...sequence[sequence.length - 1], ...knockouts, ...sequence.reduce(rougher, knockouts), sequence };
}

function meanHit({ damage, critDamage, critChance, hitChance }: DamageOdds): number {
  const [plain, critical] = [damage, critDamage].map(({ rolls }) =>
    rolls.reduce((sum, roll) => sum + roll.damage * roll.chance, 0),
  );
  return hitChance * ((1 - critChance) * plain + critChance * critical);
}

const ROUNDING = 1e-9;

/** Moves from the strongest down: by the HP that a use can be expected to take, and between sure knockouts, by force. */
export function rankMoves<Odds extends DamageOdds>(moves: readonly Odds[]): Odds[] {
  return moves.toSorted((one, other) => {
    const gap = other.expectedDamage - one.expectedDamage;
    return Math.abs(gap) > ROUNDING ? gap : meanHit(other) - meanHit(one);
  });
}
