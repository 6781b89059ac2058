import type { JSX } from 'preact';
import type { ReadyFight } from '../state/fight-setup.js';
import { change } from '../state/history.js';
import { changeFight, changeTeam } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { Pending } from '../ui/pending.js';
import type { PlainSolution } from '../work/solving.js';
import { PlanOdds, Sentences } from './sentences.js';

function edit({ team: { party } }: ReadyFight, { plan, strategy }: PlainSolution): void {
  // A plan tells twins apart by their places, which are those of the solver's order.
  const hasTwins = new Set(party.map(({ nickname, species }) => nickname ?? species)).size < party.length;
  change('the copy of the plan', () => {
    if (hasTwins && strategy.party.length === party.length)
      changeTeam({ party: strategy.party.map(({ member }) => party[member]) });
    changeFight({ plan });
  });
  document.querySelector<HTMLElement>('textarea.own-plan')?.focus();
}

interface PlanCardProps {
  fight: ReadyFight;
  solution: PlainSolution | undefined;
  isEditable?: boolean;
}

/** The solver's written plan. */
export function PlanCard({ fight, solution, isEditable }: PlanCardProps): JSX.Element {
  const actions = solution && isEditable && (
    <Button icon="edit" onClick={() => edit(fight, solution)}>
      {fight.plan.trim() === '' ? 'Edit as text' : 'Replace my plan'}
    </Button>
  );
  return (
    <Card title="The plan" actions={actions}>
      {solution ? (
        <>
          <Sentences plan={solution.plan} simulation={solution.simulation} />
          <PlanOdds tally={solution.planOdds} />
          <p class="tiny muted">Where no rule fits, use the strongest attack.</p>
        </>
      ) : (
        <Pending of={{}}>It is written once the best play has been found.</Pending>
      )}
    </Card>
  );
}
