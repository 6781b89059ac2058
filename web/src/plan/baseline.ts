// The "before" of a comparison: the first finished run of this team against this opponent, until another is chosen.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Tally } from 'tallgrass/analysis';
import { useDex } from '../state/dex.js';
import type { ReadyFight } from '../state/fight-setup.js';
import { changeFight, packSpecs, teamsAdopted } from '../state/workspace.js';
import type { Run } from '../work/use-simulation.js';
import { changesBetween } from './changes.js';

export interface Comparison {
  readonly tally: Tally;
  readonly changes: readonly string[];
  readonly goBack: () => void;
  readonly startFromHere: () => void;
}

const baseline = signal<{ occasion: readonly unknown[]; fight: ReadyFight; tally: Tally } | null>(null);

/** Null until something has changed. */
export function useBaseline(fight: ReadyFight, run: Run): Comparison | null {
  const dex = useDex();
  const occasion = [fight.foe, teamsAdopted.value, packSpecs.value];
  const before = baseline.value?.occasion.every((part, i) => part === occasion[i]) ? baseline.value : null;
  const changes = before ? changesBetween(before.fight, fight, dex) : [];
  const tally = run.busy || run.running ? undefined : run.value;
  useEffect(() => {
    if (tally && changes.length === 0) baseline.value = { occasion, fight, tally };
  }, [tally, changes.length]);

  if (!before || changes.length === 0) return null;
  return {
    tally: before.tally,
    changes,
    goBack: () => changeFight({ ...before.fight, seed: fight.seed, battles: fight.battles }),
    startFromHere: () => (baseline.value = null),
  };
}
