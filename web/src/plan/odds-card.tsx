import type { JSX } from 'preact';
import { estimate, type Simulation, type Tally } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import type { ReadyFight } from '../state/fight-setup.js';
import { Button } from '../ui/button.js';
import { Card, keepingFocus } from '../ui/card.js';
import { Meter, Note, toneOfChance } from '../ui/marks.js';
import type { Run } from '../work/use-simulation.js';
import { capitalised } from '../words.js';
import type { Comparison } from './baseline.js';
import { LossesButton, watch } from './losses.js';
import { RunControls } from './run-controls.js';
import { Shift } from './shift.js';

interface ChanceProps {
  label: string;
  count: (tally: Tally) => number;
  tally: Tally | undefined;
  before: Tally | undefined;
}

/** Rounded outwards. */
function intervalText(low: number, high: number): string {
  return `${(Math.floor(1000 * low) / 10).toFixed(1)}–${(Math.ceil(1000 * high) / 10).toFixed(1)}%`;
}

function Chance({ label, count, tally, before }: ChanceProps): JSX.Element {
  const { rate, low, high } = estimate(tally ? count(tally) : 0, tally?.battles ?? 0);
  return (
    <div class="stack tight" role="group" aria-label={label}>
      <h3 class="eyebrow">{label}</h3>
      <div class="row wrap">
        <span class="figure large">{tally ? percent(rate) : '–'}</span>
        {tally && before && <Shift before={count(before) / before.battles} now={rate} />}
      </div>
      <Meter share={rate} tone={toneOfChance(rate)} />
      <span class="tiny muted">{tally ? `95% interval: ${intervalText(low, high)}` : 'No battles played yet'}</span>
    </div>
  );
}

function footnote({ battles, turns, items, wins }: Tally): string {
  const uses = items.map(({ name, count }) => `${Number((count / battles).toPrecision(2))} ${name}`).join(', ');
  const draws = wins.draw > 0 ? ` ${percent(wins.draw / battles)} end with no winner.` : '';
  return `On average it lasts ${(turns / battles).toFixed(1)} turns and uses ${uses || 'no items'}.${draws}`;
}

interface OddsCardProps {
  fight: ReadyFight;
  simulation: Simulation;
  run: Run;
  comparison: Comparison | null;
}

export function OddsCard({ fight, simulation, run, comparison }: OddsCardProps): JSX.Element {
  const { value: tally, busy, problem } = run;
  const before = comparison?.tally;
  const firstWin = tally?.examples.win ?? null;
  return (
    <Card title="Your odds" busy={busy} actions={<RunControls {...{ fight, run }} />}>
      {problem && <Note tone="bad">{problem}</Note>}
      <div class="columns chances">
        <Chance label="Win" count={({ wins }) => wins.p1} {...{ tally, before }} />
        <Chance label="Win and lose nobody" count={({ flawless }) => flawless} {...{ tally, before }} />
      </div>
      {comparison && (
        <div class="note comparison">
          <p class="grow">
            <strong>Changed:</strong> {capitalised(comparison.changes.join('; '))}.
          </p>
          {comparison.goBack && (
            <Button icon="undo" onClick={keepingFocus(comparison.goBack)}>
              Go back
            </Button>
          )}
          <Button onClick={keepingFocus(comparison.startFromHere)}>Compare from here</Button>
        </div>
      )}
      <div class="row spread wrap">
        <p class="small muted">{tally && footnote(tally)}</p>
        <div class="row wrap">
          {firstWin !== null && (
            <Button icon="play" disabled={busy} onClick={() => watch(simulation, firstWin)}>
              Watch a win
            </Button>
          )}
          {tally && tally.flawless < tally.battles && <LossesButton {...{ simulation, tally }} disabled={busy} />}
        </div>
      </div>
    </Card>
  );
}
