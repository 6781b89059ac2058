import type { JSX } from 'preact';
import { POSITIONS, type Dex } from 'tallgrass';
import { obstacleText, shareText, spanText, useText, type DamageOdds } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { LinkButton } from '../sharing.js';
import type { CalculationPosition } from '../state/calculation-setup.js';
import { useDex } from '../state/dex.js';
import type { Calculation } from '../state/schema.js';
import { packSpecs } from '../state/workspace.js';
import { Card } from '../ui/card.js';
import { Chip, Meter, Note } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import { useTasks } from '../work/use-task.js';
import { counted, nameIn, nameOf, VERDICTS } from '../words.js';
import { Histogram } from './histogram.js';

interface DamageCardProps {
  calculation: Calculation;
  position: CalculationPosition;
  odds: DamageOdds;
}

/** The first four uses are worked out as the command does. Those after them can go too many ways for that. */
const USUAL_USES = 4;
const LATER = { budget: 40_000, samples: 2000 };
const LATER_USES = 2;

function Knockouts({
  calculation: { attacker, move, fighters },
  position,
}: Omit<DamageCardProps, 'odds'>): JSX.Element {
  const { first = [], set } = fighters[attacker];
  const steps = [...first, set.moves[move]];
  const uses = first.length + USUAL_USES;
  const inputs = [{ uses }, { uses: uses + LATER_USES, ...LATER }].map((options) => ({
    ...position,
    attacker: POSITIONS[attacker],
    steps,
    options,
  }));
  const [task, later] = useTasks('calculation', inputs, packSpecs.value);
  const { samples, assumptions = [] } = task.value ?? {};
  const more = (task.busy === later.busy && later.value?.knockouts.slice(uses)) || [];
  const knockouts = task.value?.knockouts.concat(more).slice(first.length);
  // Once it is certain, more uses say nothing new.
  const shown = knockouts?.filter((_, i) => i === 0 || knockouts[i - 1].chance < 1);
  return (
    <section class="stack tight" aria-busy={task.busy || later.busy}>
      <h3 class="eyebrow">Knocked out within</h3>
      {!knockouts && <Pending of={task}>Counting every way that it can go…</Pending>}
      <dl class="knockouts">
        {shown?.map(({ chance }, i) => (
          <div>
            <dt class="tiny muted">{counted(i + 1, 'use')}</dt>
            <dd>
              <strong>
                {(i < USUAL_USES ? samples : later.value?.samples) ? '≈' : ''}
                {percent(chance)}
              </strong>
              <Meter share={chance} tone={attacker === 0 ? 'good' : 'bad'} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="tiny muted">
        Counts misses, critical hits, berries and the end of each turn.
        {samples || (later.value?.samples && (shown?.length ?? 0) > USUAL_USES)
          ? ' Those marked ≈ are from samples.'
          : ''}
      </p>
      {assumptions.map(({ kind, text }) => (
        <Note>
          {text}
          {kind === 'badgeBoosts' && ' To count them, give the moves or items under "Uses first".'}
        </Note>
      ))}
    </section>
  );
}

function titleOf({ fighters, attacker }: Calculation, { move }: DamageOdds, dex: Dex): string {
  const [user, target] = [attacker, 1 - attacker].map((side) => nameOf(fighters[side].set, dex));
  return `${user}'s ${nameIn(dex.moves, move)} on ${target}`;
}

/** On a phone the card is below the forms, so the figure stays in view at the top. */
export function DamageBar({ calculation, odds }: Omit<DamageCardProps, 'position'>): JSX.Element {
  return (
    <p class="damage-bar row spread small">
      <span class="clip">{titleOf(calculation, odds, useDex())}</span>
      <strong>{odds.critDamage.max > 0 ? `${spanText(odds.damage)} HP, ${useText(odds, 0)}` : 'No damage'}</strong>
    </p>
  );
}

export function DamageCard({ calculation, position, odds }: DamageCardProps): JSX.Element {
  const dex = useDex();
  const { damage, critDamage, hitChance, critChance, message, multiHit, hp, maxHp } = odds;
  const defender = nameOf(calculation.fighters[1 - calculation.attacker].set, dex);
  const obstacle = obstacleText(odds, dex);
  const hits = multiHit && multiHit.maxHits > 1 ? { min: multiHit.minHits, max: multiHit.maxHits } : null;
  return (
    <Card title={titleOf(calculation, odds, dex)} actions={<LinkButton subject={{ calculation }} />}>
      <div class="stack tight" role="group" aria-label="Damage">
        <div class="row wrap">
          <span class="figure large">{spanText(damage)}</span>
          <span class="muted">
            {hits ? 'HP a hit' : 'HP'}, or {shareText(damage, maxHp)} of {maxHp}
          </span>
        </div>
        <div class="row tight wrap">
          {message && <Chip tone={message === 'supereffective' ? 'good' : 'warn'}>{VERDICTS[message]}</Chip>}
          <Chip>Hits {percent(hitChance)}</Chip>
          {critChance > 0 && (
            <Chip>
              Critical {percent(critChance)}, for {spanText(critDamage)}
            </Chip>
          )}
          {hits && <Chip>{spanText(hits)} hits</Chip>}
        </div>
      </div>
      {obstacle && <Note tone="warn">{obstacle}. This is the damage when it lands.</Note>}
      {critDamage.max > 0 ? (
        <Histogram odds={odds} />
      ) : (
        <Note>
          This does no direct damage to {defender}'s {hp} HP. Pick another move on either side.
        </Note>
      )}
      <Knockouts {...{ calculation, position }} />
    </Card>
  );
}
