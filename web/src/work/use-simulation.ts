import { useEffect, useMemo, useState } from 'preact/hooks';
import { addTallies, type Simulation, type Tally } from 'tallgrass/analysis';
import { runTask, WORKER_COUNT } from './pool.js';
import type { Rules } from './protocol.js';
import type { Progress } from './use-task.js';

const FIRST_BATCH = 50;
/** Short enough for the figures to move and for Stop to act at once, and long enough for messages to cost little. */
const BATCH_MILLISECONDS = 120;

type Report = (progress: { value?: Tally; problem?: string }) => void;

/** Plays battles 0 to `total` in batches on every worker. The batches add up to the same tally however they fall. */
function playAll(simulation: Simulation, total: number, rules: Rules, signal: AbortSignal, report: Report): void {
  let next = 0;
  let tally: Tally | undefined;
  const lane = async (size: number): Promise<void> => {
    while (next < total) {
      const batch = { simulation, first: next, battles: Math.min(size, total - next) };
      next += batch.battles;
      const began = performance.now();
      const { value, problem } = await runTask('playBatch', batch, rules, signal);
      if (!value) return report({ problem });
      report({ value: (tally = tally ? addTallies(tally, value) : value) });
      const pace = BATCH_MILLISECONDS / (performance.now() - began);
      size = Math.max(FIRST_BATCH, Math.ceil(size * Math.min(4, pace)));
    }
  };
  for (let i = 0; i < WORKER_COUNT; i++) void lane(FIRST_BATCH);
}

export interface Run extends Progress<Tally> {
  readonly running: boolean;
  readonly stop: () => void;
  readonly restart: () => void;
}

/** A simulation's tally as it fills in. It starts again whenever the simulation's content changes. */
export function useSimulation(simulation: Simulation, battles: number, rules: Rules): Run {
  const [round, setRound] = useState(0);
  const control = useMemo(() => new AbortController(), [JSON.stringify(simulation), battles, rules, round]);
  const [latest, setLatest] = useState<{ of?: AbortController; value?: Tally; problem?: string }>({});
  useEffect(() => {
    playAll(simulation, battles, rules, control.signal, (progress) => setLatest({ of: control, ...progress }));
    return () => control.abort();
  }, [control]);

  const busy = latest.of !== control;
  return {
    value: latest.value,
    problem: busy ? undefined : latest.problem,
    busy,
    running: !control.signal.aborted && (busy || (latest.value?.battles ?? battles) < battles),
    stop() {
      control.abort();
      setLatest(busy ? { of: control } : { ...latest });
    },
    restart: () => setRound(round + 1),
  };
}
