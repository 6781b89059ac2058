// The "before" of a comparison: the first finished run of this team against this opponent, until another is chosen.
import { useEffect, useMemo } from 'preact/hooks';
import type { Tally } from 'tallgrass/analysis';
import { attempt } from '../attempt.js';
import { useDex } from '../state/dex.js';
import { isReady, simulationOf, type ReadyFight } from '../state/fight-setup.js';
import { change, checksum } from '../state/history.js';
import { changeFight, packs, packSpecs, RECORDS } from '../state/workspace.js';
import type { Run } from '../work/use-simulation.js';
import { useTasks } from '../work/use-task.js';
import { changesBetween } from './changes.js';

export interface Comparison {
  /** Undefined while it is being worked out again, after a reload. */
  readonly tally: Tally | undefined;
  readonly changes: readonly string[];
  /** Brings back the team and the style, and leaves the plan as it was typed. Undefined if only the plan differs. */
  readonly goBack: (() => void) | undefined;
  readonly startFromHere: () => void;
}

/** Only the fight is stored, so its tally is kept here while the page is open. */
let known: { of: string; tally: Tally } | undefined;

/** Null until something has changed. */
export function useBaseline(fight: ReadyFight, run: Run): Comparison | null {
  const dex = useDex();
  const occasion = useMemo(
    () => String(checksum(JSON.stringify([fight.foe, packSpecs.value]))),
    [fight.foe, packSpecs.value],
  );
  const stored = RECORDS.baseline.value;
  const before = stored?.occasion === occasion && isReady(stored.fight) ? stored.fight : null;
  const changes = before ? changesBetween(before, fight, dex) : [];
  const tally = run.busy || run.running ? undefined : run.value;
  useEffect(() => {
    if (!tally || changes.length > 0) return;
    known = { of: JSON.stringify({ occasion, fight }), tally };
    RECORDS.baseline.set({ occasion, fight });
  }, [tally, changes.length]);

  const kept = useMemo(
    () => (known?.of === JSON.stringify(stored) ? known.tally : undefined),
    [stored, changes.length],
  );
  const batches = useMemo(() => {
    const { value } = before && !kept && changes.length > 0 ? attempt(() => simulationOf(before, packs.value)) : {};
    return value && before ? [{ simulation: value.simulation, first: 0, battles: before.battles }] : [];
  }, [before, kept, changes.length > 0]);
  const replayed = useTasks('playBatch', batches, packSpecs.value).at(0);

  if (!before || changes.length === 0) return null;
  const { team, shift, doubles } = before;
  const goBack = (): void => change('going back', () => changeFight({ team, shift, doubles }));
  return {
    tally: kept ?? (replayed?.busy ? undefined : replayed?.value),
    changes,
    goBack: changesBetween({ ...before, plan: fight.plan }, fight, dex).length > 0 ? goBack : undefined,
    startFromHere: () => RECORDS.baseline.clear(),
  };
}
