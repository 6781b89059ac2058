import type { JSX } from 'preact';
import type { BattleSetup } from 'tallgrass';
import type { DamageOdds } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { LinkButton } from '../sharing.js';
import { useDex } from '../state/dex.js';
import type { Calculation } from '../state/schema.js';
import { packSpecs } from '../state/workspace.js';
import { Card } from '../ui/card.js';
import { Chip, Meter, Note } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import { useTask } from '../work/use-task.js';
import { counted, nameIn, nameOf, span, VERDICTS } from '../words.js';
import { shareOfHp } from './damage-figures.js';
import { Histogram } from './histogram.js';

interface DamageCardProps {
  calculation: Calculation;
  setup: BattleSetup;
  odds: DamageOdds;
}

function Knockouts({ calculation: { attacker, move }, setup }: Omit<DamageCardProps, 'odds'>): JSX.Element {
  const task = useTask(
    'knockouts',
    { setup, move: move + 1, attacker: attacker === 0 ? 'p1a' : 'p2a' },
    packSpecs.value,
  );
  const { knockouts, samples } = task.value ?? {};
  // Once it is certain, more uses say nothing new.
  const shown = knockouts?.filter((_, i) => i === 0 || knockouts[i - 1].chance < 1);
  return (
    <section class="stack tight" aria-busy={task.busy}>
      <h3 class="eyebrow">Knocked out within</h3>
      {!knockouts && <Pending of={task}>Counting every way that it can go…</Pending>}
      <dl class="knockouts">
        {shown?.map(({ uses, chance }) => (
          <div>
            <dt class="tiny muted">{counted(uses, 'use')}</dt>
            <dd>
              <strong>{percent(chance)}</strong>
              <Meter share={chance} tone={attacker === 0 ? 'good' : 'bad'} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="tiny muted">
        Counts misses, critical hits, berries and the end of each turn.
        {samples ? ` Estimated from ${counted(samples, 'sample')}.` : ''}
      </p>
    </section>
  );
}

export function DamageCard({ calculation, setup, odds }: DamageCardProps): JSX.Element {
  const dex = useDex();
  const { damage, critDamage, hitChance, critChance, message, multiHit, hp, maxHp } = odds;
  const [attacker, defender] = [calculation.attacker, 1 - calculation.attacker].map((side) =>
    nameOf(calculation.fighters[side].set, dex),
  );
  return (
    <Card
      title={`${attacker}'s ${nameIn(dex.moves, odds.move)} on ${defender}`}
      actions={<LinkButton subject={{ calculation }} />}
    >
      <div class="stack tight" role="group" aria-label="Damage">
        <div class="row wrap">
          <span class="figure large">{span(damage.min, damage.max)}</span>
          <span class="muted">
            {multiHit ? 'HP a hit' : 'HP'}, or {shareOfHp(damage.rolls, maxHp)} of {maxHp}
          </span>
        </div>
        <div class="row tight wrap">
          {message && <Chip tone={message === 'supereffective' ? 'good' : 'warn'}>{VERDICTS[message]}</Chip>}
          <Chip>Hits {percent(hitChance)}</Chip>
          {critChance > 0 && (
            <Chip>
              Critical {percent(critChance)}, for {span(critDamage.min, critDamage.max)}
            </Chip>
          )}
          {multiHit && <Chip>{span(multiHit.minHits, multiHit.maxHits)} hits</Chip>}
        </div>
      </div>
      {critDamage.max > 0 ? (
        <Histogram odds={odds} />
      ) : (
        <Note>
          This does no direct damage to {defender}'s {hp} HP. Pick another move on either side.
        </Note>
      )}
      <Knockouts {...{ calculation, setup }} />
    </Card>
  );
}
