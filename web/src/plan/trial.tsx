import type { JSX } from 'preact';
import type { Simulation } from 'tallgrass/analysis';
import type { Fight } from '../state/schema.js';
import { packSpecs } from '../state/workspace.js';
import { Pending } from '../ui/pending.js';
import { useSimulation } from '../work/use-simulation.js';
import { RunControls } from './run-controls.js';
import { PlanOdds } from './sentences.js';

/** The odds of a plan that was typed. */
export function Trial({ fight, simulation }: { fight: Fight; simulation: Simulation }): JSX.Element {
  const run = useSimulation(simulation, fight.battles, packSpecs.value);
  return (
    <div class="stack" aria-busy={run.busy}>
      {run.value ? <PlanOdds tally={run.value} /> : <Pending of={run}>Trying it…</Pending>}
      <div class="row spread wrap">
        <RunControls {...{ fight, simulation, run }} />
      </div>
    </div>
  );
}
