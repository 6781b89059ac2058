import type { JSX } from 'preact';
import type { Simulation } from 'tallgrass/analysis';
import { MOST_BATTLES, type Fight } from '../state/schema.js';
import { changeFight } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import type { Run } from '../work/use-simulation.js';
import { counted, grouped } from '../words.js';
import { LossesButton } from './losses.js';
import { watch } from './to-battle.js';

const SIZES = [1000, 10_000, 100_000, MOST_BATTLES];

function Size({ fight: { battles }, run }: { fight: Fight; run: Run }): JSX.Element {
  const played = run.busy ? 0 : (run.value?.battles ?? 0);
  const sizes = [...new Set([...SIZES, battles])].map((size): Option<number> => [size, counted(size, 'battle')]);
  return (
    <div class="row small run-controls">
      {played < battles && !run.problem && (
        <span
          class="muted"
          role="progressbar"
          aria-label="Battles played"
          aria-valuenow={played}
          aria-valuemax={battles}
        >
          {run.running ? '' : 'Stopped at '}
          {grouped(played)} of
        </span>
      )}
      <Select
        hideLabel
        label="Battles to play"
        value={battles}
        options={sizes}
        onChange={(size) => changeFight({ battles: size })}
      />
      {played < battles && (
        <Button onClick={run.running ? run.stop : run.restart}>{run.running ? 'Stop' : 'Run again'}</Button>
      )}
    </div>
  );
}

/** For a run of many battles: those to watch, and how many to play. */
export function RunControls({
  fight,
  simulation,
  run,
}: {
  fight: Fight;
  simulation: Simulation;
  run: Run;
}): JSX.Element {
  const { value: tally, busy } = run;
  const firstWin = tally?.examples.win ?? null;
  return (
    <>
      <div class="row wrap">
        {firstWin !== null && (
          <Button icon="play" disabled={busy} onClick={() => watch(simulation, firstWin)}>
            Watch a win
          </Button>
        )}
        {tally && tally.flawless < tally.battles && <LossesButton {...{ simulation, tally }} disabled={busy} />}
      </div>
      <Size {...{ fight, run }} />
    </>
  );
}
