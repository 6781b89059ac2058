import type { JSX } from 'preact';
import type { Risk, Tally } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { Emblem } from '../emblem/emblem.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { Meter } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import type { PlainSolution } from '../work/solving.js';
import type { Progress } from '../work/use-task.js';
import { watchFight } from './to-battle.js';

function RiskRow({
  risk: { text, share, attacker, victim, example },
  where,
}: {
  risk: Risk;
  where: string | null;
}): JSX.Element {
  const species = attacker ?? victim;
  return (
    <li class="row">
      {species && <Emblem species={species} />}
      <span class="grow identity-text small">
        <span>{text}</span>
        <span class="tiny muted">
          <strong>{percent(share, 0)}</strong> of what goes wrong{where && ` · ${where}`}
        </span>
      </span>
      <Button icon="play" onClick={() => watchFight(example)}>
        Watch<span class="unseen">: {text}</span>
      </Button>
    </li>
  );
}

export function RisksCard({ solution }: { solution: PlainSolution | undefined }): JSX.Element {
  const fights = solution?.odds.fights ?? [];
  return (
    <Card title="Where the risk lies">
      {!solution && <Pending of={{}}>Waiting for the best play…</Pending>}
      {solution?.risks.length === 0 && (
        <p class="small muted">Nothing that matters went wrong in the battles that were looked through.</p>
      )}
      <ol class="divided">
        {solution?.risks.map((risk) => (
          <RiskRow risk={risk} where={fights.length > 1 ? fights[risk.fight].opponent : null} />
        ))}
      </ol>
    </Card>
  );
}

/** For several fights in a row: the share of the runs that each one ends. */
export function EndingsCard({ odds: { value: tally, busy } }: { odds: Progress<Tally> }): JSX.Element {
  const row = (label: string | null, share: number, tone: 'good' | 'bad'): JSX.Element => (
    <div class="likelihood small">
      <span>{label}</span>
      <Meter {...{ share, tone }} />
      <strong>{percent(share, 0)}</strong>
    </div>
  );
  return (
    <Card title="Where the run ends" busy={busy}>
      {tally?.fights.map(({ opponent, ended }) => row(opponent, ended / tally.battles, 'bad'))}
      {tally && row('All beaten', tally.wins.p1 / tally.battles, 'good')}
    </Card>
  );
}
