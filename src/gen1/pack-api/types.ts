// What a code pack sees of Red and Yellow.
import type { MoveInfo } from '../../core/dex.js';
import type { Fighter, Hooks, RuleBuilder } from '../../core/rule-api.js';
import type { RedMatchup } from '../state/type-chart.js';

/** A Pokémon that is out in Red or Yellow. Its `stat` is the one in use, after stages, status and badges. */
export interface RedFighter extends Fighter {
  /** Whether it has a volatile effect, by the id that a view gives: `focusenergy`, `substitute`. */
  has(effect: string): boolean;
}

/** A move about to be used. */
export interface RedAttack {
  readonly user: RedFighter;
  readonly target: RedFighter;
  readonly move: MoveInfo;
  readonly highCrit: boolean;
  /** The base Speed of the user's species, on which critical hits depend. */
  readonly baseSpeed: number;
  readonly matchup: RedMatchup;
}

/**
 * The points at which a pack can step into Red and Yellow. One that is given a figure returns the figure to use.
 * Those run for bots and the calculator too, so they must change nothing and ask no question of chance.
 */
export interface RedHooks extends Hooks<RedFighter> {
  /** Follows a side's part of each turn, where poison strikes, if both Pokémon are standing. */
  afterMove(fighter: RedFighter, foe: RedFighter): void;
  /** Out of 256. */
  critChance(chance: number, attack: RedAttack): number;
  /** Out of 256, after stages. At 256 no draw is taken. */
  hitChance(chance: number, attack: RedAttack): number;
  /** Damage after STAB and the chart, before the roll. 0 is a miss. */
  chartDamage(damage: number, matchup: RedMatchup): number;
  /** The multiplier that picks the message. The cartridge's is the last row's. */
  messageMultiplier(multiplier: number, matchup: RedMatchup): number;
  /** The multiplier by which trainers rate a move's type. The cartridge's is the first row's. */
  aiMultiplier(multiplier: number, matchup: RedMatchup): number;
}

/** What a pack can do to the rules of Red and Yellow. */
export type RedBuilder = RuleBuilder<RedFighter, RedHooks>;
