import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Dex } from 'tallgrass';
import { attempt } from '../attempt.js';
import { packs, useDex } from '../state/dex.js';
import { checkedSimulation, type ReadyFight } from '../state/fight-setup.js';
import { LARGEST_SEED, LONGEST_PLAN } from '../state/schema.js';
import { changeFight } from '../state/workspace.js';
import { Card } from '../ui/card.js';
import { Field, NumberField } from '../ui/fields.js';
import { nameIn } from '../words.js';

/** One rule of each kind, in this fight's own names. */
function sampleRules({ team: { party }, foe }: ReadyFight, dex: Dex): [rule: string, meaning: string][] {
  const [first, last] = [0, -1].map((slot) => nameIn(dex.moves, party[0].moves.at(slot) ?? ''));
  const [target, reserve] = [foe.party[0], party[party.length - 1]].map(({ species }) => nameIn(dex.species, species));
  return [
    [`open ${first} x2, ${last}`, 'The first turns.'],
    [`vs ${target}: ${last}`, 'A move for one foe.'],
    ['heal below 30%', 'Only a plan opens the bag.'],
    [`switch below 25% to ${reserve}`, 'Get out of trouble.'],
    [`next ${reserve}`, 'Who comes in after a faint.'],
  ];
}

export function PlanCard({ fight }: { fight: ReadyFight }): JSX.Element {
  const rules = sampleRules(fight, useDex());
  // A plan that is refused stays here, and the odds keep to the last one that was not.
  const [refused, setRefused] = useState<{ text: string; problem: string; instead: string }>();
  const draft = refused?.instead === fight.plan ? refused : undefined;
  const type = (plan: string): void => {
    const { problem } = attempt(() => checkedSimulation({ ...fight, plan }, packs.value));
    setRefused(problem ? { text: plan, problem, instead: fight.plan } : undefined);
    if (!problem) changeFight({ plan });
  };
  return (
    <Card title="Your plan">
      <p class="small muted">Where the plan is silent, your side picks whatever does the most damage.</p>
      <Field hideLabel label="Plan, one rule to a line" problem={draft && `Not in use yet. ${draft.problem}`}>
        {(id) => (
          <textarea
            id={id}
            class="input"
            rows={3}
            spellcheck={false}
            maxLength={LONGEST_PLAN}
            placeholder={`For example:\n${rules[1][0]}\n${rules[2][0]}`}
            value={draft?.text ?? fight.plan}
            aria-invalid={draft !== undefined}
            onInput={(event) => type(event.currentTarget.value)}
          />
        )}
      </Field>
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
