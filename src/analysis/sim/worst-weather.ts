import type { BattleSetup } from '../../core/setup.js';
import { getDex } from '../../games/index.js';
import { simulate } from './simulate.js';

const BATTLES = 2000;

/**
 * Where a trainer's weather depends on the day or the tile and the setup gives none, the setup with whichever is worst
 * for p1: the one in which the `greedy` player gets the fewest wins and wins without a faint, added together, in 2,000
 * battles. Of equals it takes the commonest. Any other setup comes back as it is.
 */
export function withWorstWeather(setup: BattleSetup): BattleSetup {
  const { trainer } = setup.sides[1];
  if (trainer === undefined || setup.weather !== undefined) return setup;
  const { weathers } = getDex(setup.game, setup.packs).trainers.get(trainer, 'sides[1].trainer');
  if (weathers.length === 1) return setup;
  const cases = weathers.map((weather): BattleSetup => ({ ...setup, weather: weather ?? 'none' }));
  const scores = cases.map((each) => {
    const { wins, flawless } = simulate({ setup: each, p1: 'greedy' }, BATTLES);
    return wins.p1 + flawless;
  });
  return cases[scores.indexOf(Math.min(...scores))];
}
