import type { GameId } from '../core/vocabulary.js';
import type { ScenarioSetup } from './cast.js';
import type { Luck } from './luck.js';
import { Scenario } from './scenario.js';

export type { Actor, Cast, ScenarioSetup } from './cast.js';
export type { Answer, Luck } from './luck.js';
export { matchers, type MatcherResult } from './matchers.js';
export type { Scenario, Seat, Turn } from './scenario.js';

/** Starts a battle for a test. `luck` is for its opening. */
export function scenario(game: GameId, setup: ScenarioSetup, luck: Luck = {}): Scenario {
  return new Scenario(game, setup, luck);
}
