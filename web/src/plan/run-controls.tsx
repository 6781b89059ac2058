import type { JSX } from 'preact';
import { MOST_BATTLES, type Fight } from '../state/schema.js';
import { changeFight } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import type { Run } from '../work/use-simulation.js';
import { counted } from '../words.js';

const SIZES = [1000, 10_000, 100_000, MOST_BATTLES];

export function RunControls({ fight: { battles }, run }: { fight: Fight; run: Run }): JSX.Element {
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
          {played.toLocaleString('en')} of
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
