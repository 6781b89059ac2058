import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Dex } from 'tallgrass';
import type { Simulation } from 'tallgrass/analysis';
import { attempt } from '../attempt.js';
import { useDex } from '../state/dex.js';
import { isLinkFoe, simulationOf, type ReadyFight } from '../state/fight-setup.js';
import { typing } from '../state/history.js';
import { LARGEST_SEED, LONGEST_PLAN } from '../state/schema.js';
import { changeFight, packs } from '../state/workspace.js';
import { Card } from '../ui/card.js';
import { Field, NumberField } from '../ui/fields.js';
import { nameIn } from '../words.js';
import { Sentences } from './sentences.js';
import { lazy } from '../ui/lazy.js';

const Trial = lazy(async () => (await import('./trial.js')).Trial);

interface Planned {
  fight: ReadyFight;
  /** With the plan, if the engine accepts it. */
  simulation: Simulation;
}

/** One rule of each kind, in this fight's own names. */
function sampleRules({ team: { party }, foe }: ReadyFight, dex: Dex): [rule: string, meaning: string][] {
  const [first, last] = [0, -1].map((slot) => nameIn(dex.moves, party[0].moves.at(slot) ?? ''));
  const [target, reserve] = [foe.party[0], party[party.length - 1]].map(({ species }) => nameIn(dex.species, species));
  return [
    [`open ${first} x2, ${last}`, 'The first turns.'],
    [`vs ${target}: ${last}`, 'A move for one foe.'],
    ['heal below 30%', 'Use medicine from the bag.'],
    [`switch below 25% to ${reserve}`, 'Get out of trouble.'],
    [`next ${reserve}`, 'Who comes in after a faint.'],
  ];
}

/** The plan that the person has typed. Against the game it has odds of its own, beside the solver's. */
export function OwnPlanCard({ fight, simulation }: Planned): JSX.Element {
  const rules = sampleRules(fight, useDex());
  const problem = useMemo(
    () => attempt(() => simulationOf(fight, packs.value)).value?.planProblem,
    [fight, packs.value],
  );
  const type = (plan: string): void => typing(() => changeFight({ plan }));
  return (
    <Card title="Your own plan">
      <p class="small muted">Where the plan is silent, your side picks whatever does the most damage.</p>
      <Field hideLabel label="Plan, one rule to a line" problem={problem && `Not in use yet. ${problem}`}>
        {(id) => (
          <textarea
            id={id}
            class="input own-plan"
            rows={Math.min(16, Math.max(3, fight.plan.split('\n').length))}
            spellcheck={false}
            maxLength={LONGEST_PLAN}
            placeholder={`For example:\n${rules[1][0]}\n${rules[2][0]}`}
            value={fight.plan}
            aria-invalid={problem !== undefined}
            onInput={(event) => type(event.currentTarget.value)}
          />
        )}
      </Field>
      {simulation.plan && <Sentences plan={simulation.plan} simulation={simulation} />}
      {simulation.plan && !isLinkFoe(fight.foe) && <Trial {...{ fight, simulation }} />}
      <div>
        <details>
          <summary>What a plan can say</summary>
          <dl class="stack tight small">
            {rules.map(([rule, meaning]) => (
              <div>
                <dt>
                  <code>{rule}</code>
                </dt>
                <dd class="tiny muted">{meaning}</dd>
              </div>
            ))}
          </dl>
        </details>
        <details>
          <summary>Luck</summary>
          <NumberField
            label="Seed: the same one gives the same battles"
            value={fight.seed}
            min={0}
            max={LARGEST_SEED}
            onChange={(seed) => changeFight({ seed })}
          />
        </details>
      </div>
    </Card>
  );
}
