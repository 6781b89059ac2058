/** A chance measured by sampling, with its 95% interval. All three are from 0 to 1. */
export interface Estimate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959963984540054;

/** The chance of something seen `count` times in `trials`. The interval is Wilson's, which stays honest near 0 and 1. */
export function estimate(count: number, trials: number): Estimate {
  if (trials === 0) return { rate: 0, low: 0, high: 1 };
  const centre = (count + (Z * Z) / 2) / (trials + Z * Z);
  const margin = (Z * Math.sqrt((count * (trials - count)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return { rate: count / trials, low: count === 0 ? 0 : centre - margin, high: count === trials ? 1 : centre + margin };
}

/** The 97.5th percentile of Student's t, by Cornish and Fisher's series, which is within 1% from 3 degrees of freedom. */
function studentT(freedom: number): number {
  if (freedom < 3) return freedom === 1 ? 12.706 : 4.303;
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return terms.reduce((t, term, i) => t + term / freedom ** (i + 1), Z);
}

/**
 * The same for trials that come in independent batches, each with a chance of its own, as the playouts of one search
 * tree do. The interval is Wilson's for as many trials as the batches are worth, by Korn and Graubard's method: fewer
 * when they disagree, and fewer again when there are too few of them to tell.
 */
export function estimateInBatches(batches: readonly (readonly [count: number, trials: number])[]): Estimate {
  const played = batches.filter(([, trials]) => trials > 0);
  const total = (column: 0 | 1): number => played.reduce((sum, batch) => sum + batch[column], 0);
  const { rate } = estimate(total(0), total(1));
  const freedom = played.length - 1;
  if (freedom < 1) return { rate, low: 0, high: 1 };
  const squares = played.reduce((sum, [count, trials]) => sum + (count - rate * trials) ** 2, 0);
  const variance = (squares * played.length) / freedom / total(1) ** 2;
  const independent = variance > 0 ? Math.min(total(1), (rate * (1 - rate)) / variance) : total(1);
  const worth = independent * (Z / studentT(freedom)) ** 2;
  return { ...estimate(rate * worth, worth), rate };
}
