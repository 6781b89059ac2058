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
