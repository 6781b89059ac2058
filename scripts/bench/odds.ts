// What exact odds cost, in milliseconds and in the turns that Showdown plays in that time.
import { aiOdds, createPlayer, turnOdds, type PlayerName, type Precision } from 'tallgrass/analysis';
import type { Battle } from 'tallgrass';
import type { Bench, Figures } from './sections.js';
import { median } from './timing.js';
import { linkBattles, playRandomly, trainerSetups } from './workload.js';

const LATEST_TURN = 30;
const MOST_TRAINERS = 200;

/** Each battle at the start of a turn some way in, unless it is over by then. */
function positionsOf(battles: readonly Battle[], latestTurn: number): Battle[] {
  battles.forEach((battle, index) => playRandomly(battle, index % latestTurn));
  return battles.filter(({ request }) => request === 'turn');
}

function cost(
  name: string,
  { figures }: Bench,
  positions: readonly Battle[],
  odds: (battle: Battle) => Precision[],
): Figures {
  const runs = positions.map((battle) => {
    const start = performance.now();
    const isExact = odds(battle).every(({ exact }) => exact);
    return { isExact, time: performance.now() - start };
  });
  const milliseconds = median(runs.map(({ time }) => time));
  const showdown = figures.showdownTurnsPerSecond;
  return {
    [`${name}Milliseconds`]: milliseconds,
    ...(showdown && { [`${name}InShowdownTurns`]: (milliseconds * showdown) / 1000 }),
    [`${name}ShareExact`]: runs.filter(({ isExact }) => isExact).length / runs.length,
  };
}

function turnsBy(name: PlayerName): (battle: Battle) => Precision[] {
  const [p1, p2] = [createPlayer(name, 'p1'), createPlayer(name, 'p2')];
  return (battle) => [turnOdds(battle, { ...p1.choose(battle), ...p2.choose(battle) })];
}

/** The workload's random choices, and the trainers' decisions. */
export function odds(bench: Bench): Figures {
  const trainers = trainerSetups(bench).map(bench.create);
  const spread = trainers.filter((_, index) => index % Math.ceil(trainers.length / MOST_TRAINERS) === 0);
  return {
    ...cost('turnOdds', bench, positionsOf(linkBattles(bench), LATEST_TURN), turnsBy('random')),
    ...cost('aiOdds', bench, positionsOf(spread, 2), aiOdds),
  };
}

/** The dearest ordinary turns, in which both sides attack. */
export function attackOdds(bench: Bench): Figures {
  return cost('attackOdds', bench, positionsOf(linkBattles(bench), LATEST_TURN), turnsBy('greedy'));
}
