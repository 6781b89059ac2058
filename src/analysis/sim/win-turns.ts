import type { Tally } from './tally.js';

/** How many turns the wins took. Each percentile is the fewest turns within which that share of the wins were over. */
export interface TurnSummary {
  readonly mean: number;
  readonly min: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly max: number;
}

/** Sums up a tally's `winTurns`, or gives null if it has no win. */
export function summariseWinTurns({ winTurns }: Pick<Tally, 'winTurns'>): TurnSummary | null {
  const wins = winTurns.reduce((sum, { count }) => sum + count, 0);
  if (wins === 0) return null;
  const percentile = (percent: number): number => {
    let within = 0;
    return winTurns[winTurns.findIndex(({ count }) => 100 * (within += count) >= percent * wins)].turns;
  };
  return {
    mean: winTurns.reduce((sum, { turns, count }) => sum + turns * count, 0) / wins,
    min: percentile(0),
    p10: percentile(10),
    median: percentile(50),
    p90: percentile(90),
    max: percentile(100),
  };
}
