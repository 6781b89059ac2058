// The tasks that play a fight many times over.
import type { Pack } from 'tallgrass';
import { simulate, type Example, type Simulation, type Tally } from 'tallgrass/analysis';
import { withPacks } from '../state/fight-setup.js';

const SEARCH_STRIDE = 50;

interface Batch {
  readonly simulation: Simulation;
  readonly first: number;
  readonly battles: number;
}

interface BadBattleSearch {
  readonly simulation: Simulation;
  readonly kind: Example;
  readonly first: number;
  readonly end: number;
  readonly most: number;
}

export function playBatch({ simulation, first, battles }: Batch, packs: readonly Pack[]): Tally {
  return simulate(withPacks(simulation, packs), battles, first);
}

/** The first few battles from `first` that went wrong in this way, each with a tally of its own. */
export function badBattles(
  { simulation, kind, first, end, most }: BadBattleSearch,
  packs: readonly Pack[],
): { index: number; tally: Tally }[] {
  const packed = withPacks(simulation, packs);
  const found: { index: number; tally: Tally }[] = [];
  for (let next = first; next < end && found.length < most;) {
    const battles = Math.min(SEARCH_STRIDE, end - next);
    const index = simulate(packed, battles, next).examples[kind];
    if (index !== null) found.push({ index, tally: simulate(packed, 1, index) });
    next = index === null ? next + battles : index + 1;
  }
  return found;
}
