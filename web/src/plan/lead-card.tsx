import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { vary, type Simulation, type Tally } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { Emblem } from '../emblem/emblem.js';
import { useDex } from '../state/dex.js';
import { withPacks } from '../state/fight-setup.js';
import { changeTeam, packs, packSpecs } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { Chip, Note } from '../ui/marks.js';
import type { Run } from '../work/use-simulation.js';
import { useTasks } from '../work/use-task.js';
import { counted, nameOf } from '../words.js';

const BATTLES_A_LEAD = 2000;

/** Both counts together, so that losing nobody decides when every lead wins. */
function merit({ wins, flawless }: Tally): number {
  return wins.p1 + flawless;
}

export function LeadCard({ simulation, run }: { simulation: Simulation; run: Run }): JSX.Element {
  const dex = useDex();
  const orders = useMemo(
    () => vary(withPacks(simulation, packs.value), 'lead').map((variation) => withPacks(variation.simulation, [])),
    [simulation],
  );
  // The headline odds have the workers to themselves until they are as precise as these will be.
  const isDue = !run.busy && (!run.running || (run.value?.battles ?? 0) >= BATTLES_A_LEAD);
  const batches = orders.map((order) => ({ simulation: order, first: 0, battles: BATTLES_A_LEAD }));
  const results = useTasks('playBatch', isDue ? batches : [], packSpecs.value);
  const tallies = orders.map((_, i) => (results[i]?.busy ? undefined : results[i]?.value));
  const best = tallies.every((tally) => tally !== undefined)
    ? tallies.reduce((a, b) => (merit(b) > merit(a) ? b : a))
    : null;
  // Where all are alike, as when none ever wins, none is the best.
  const isClear = best !== null && tallies.some((tally) => tally && merit(tally) < merit(best));
  const problem = results.find((result) => result.problem)?.problem;
  return (
    <Card title="Best lead" busy={!best && !problem}>
      {problem && <Note tone="bad">{problem}</Note>}
      <table class="leads">
        <thead class="field-label">
          <tr>
            <th scope="col">Leading</th>
            <th scope="col">Win</th>
            <th scope="col">Lose nobody</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {orders.map(({ setup }, i) => {
            const { party = [] } = setup.sides[0];
            const [tally, name] = [tallies[i], nameOf(party[0], dex)];
            return (
              <tr>
                <th scope="row">
                  <span class="row tight">
                    <Emblem species={party[0].species} />
                    <span class="row wrap lead-name">
                      <span class="clip">{name}</span>
                      {isClear && tally === best && <Chip tone="good">Best</Chip>}
                    </span>
                  </span>
                </th>
                <td>{tally ? percent(tally.wins.p1 / tally.battles, 0) : '…'}</td>
                <td>{tally ? percent(tally.flawless / tally.battles, 0) : '…'}</td>
                <td>
                  {i === 0 ? (
                    <span class="tiny muted">Now</span>
                  ) : (
                    <Button onClick={() => changeTeam({ party })}>
                      Lead<span class="unseen"> with {name}</span>
                    </Button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="tiny muted">
        From {counted(BATTLES_A_LEAD, 'battle')} each. The best has the highest total of the two.
      </p>
    </Card>
  );
}
