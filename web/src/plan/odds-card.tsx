import type { ComponentChildren, JSX } from 'preact';
import { estimate, meanFaints, type Tally } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { titleOf } from '../foe/title.js';
import { useDex } from '../state/dex.js';
import type { ReadyFight } from '../state/fight-setup.js';
import type { Odds } from '../state/schema.js';
import { goalOf } from '../state/stakes.js';
import { Button } from '../ui/button.js';
import { Card, keepingFocus } from '../ui/card.js';
import { Meter, Note, toneOfChance } from '../ui/marks.js';
import type { Progress } from '../work/use-task.js';
import { capitalised } from '../words.js';
import type { Comparison } from './baseline.js';
import { Shift } from './shift.js';

interface ChanceProps {
  label: string;
  count: (odds: Odds) => number;
  tally: Tally | undefined;
  before: Odds | undefined;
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
      <span class="figure large">{tally ? percent(rate) : '–'}</span>
      <Meter share={rate} tone={toneOfChance(rate)} />
      <div class="stack tight margins">
        <span class="tiny muted">{tally ? `95% interval: ${intervalText(low, high)}` : 'No battles played yet'}</span>
        {tally && before && <Shift before={count(before) / before.battles} now={rate} />}
      </div>
    </div>
  );
}

function footnote(tally: Tally): string {
  const { battles, turns, items, wins } = tally;
  const uses = items.map(({ name, count }) => `${Number((count / battles).toPrecision(2))} ${name}`).join(', ');
  const draws = wins.draw > 0 ? ` ${percent(wins.draw / battles)} end with no winner.` : '';
  return `On average it lasts ${(turns / battles).toFixed(1)} turns, costs ${meanFaints(tally).toFixed(2)} Pokémon and uses ${uses || 'no items'}.${draws}`;
}

interface OddsCardProps {
  fight: ReadyFight;
  odds: Progress<Tally>;
  comparison: Comparison | null;
  /** Who leads, to go beside the figures. */
  lead?: ComponentChildren;
  /** What else is to be said of the figures. */
  remarks?: readonly string[];
  actions: ComponentChildren;
  children: ComponentChildren;
}

export function OddsCard({
  fight,
  odds,
  comparison,
  lead,
  remarks = [],
  actions,
  children,
}: OddsCardProps): JSX.Element {
  const { value: tally, busy, problem } = odds;
  const shared = { tally, before: comparison?.odds };
  return (
    <Card title={`Your odds against ${titleOf(fight, useDex())}`} busy={busy} actions={actions}>
      {problem && <Note tone="bad">{problem}</Note>}
      <div class="columns chances">
        {goalOf(fight) === 'catch' ? (
          <Chance label="Catch it" count={({ caught }) => caught} {...shared} />
        ) : (
          <Chance label="Win and lose nobody" count={({ flawless }) => flawless} {...shared} />
        )}
        <Chance label="Win" count={({ wins }) => wins.p1} {...shared} />
        {lead}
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
      <p class="small muted">{[tally && footnote(tally), ...remarks].filter(Boolean).join(' ')}</p>
      <div class="row spread wrap">{children}</div>
    </Card>
  );
}
