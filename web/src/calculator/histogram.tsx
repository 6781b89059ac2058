import type { JSX } from 'preact';
import type { DamageOdds, DamageRoll } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { span } from '../words.js';
import { barsOf } from './bars.js';

const MOST_LABELLED = 9;

function Chart({ title, rolls, hp }: { title: string; rolls: readonly DamageRoll[]; hp: number }): JSX.Element {
  const bars = barsOf(rolls, hp);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const peak = bars.findIndex(({ chance }) => chance === tallest);
  const lethal = rolls.reduce((sum, { damage, chance }) => sum + (damage >= hp ? chance : 0), 0);
  const isRoomy = bars.length <= MOST_LABELLED;
  return (
    <figure class="stack tight">
      <figcaption class="row spread wrap tiny">
        <span class="eyebrow">{title}</span>
        {lethal > 0 && (
          <span class="bad">Striped: a knockout ({lethal > 1 - 1e-9 ? 'always' : percent(lethal, 0)})</span>
        )}
      </figcaption>
      <ol class={`histogram ${isRoomy ? '' : 'crowded'}`}>
        {bars.map(({ least, most, chance }, i) => (
          <li class={chance === 0 ? 'empty' : undefined} title={`${span(least, most)} HP: ${percent(chance)}`}>
            <span class={i === peak ? 'chance peak' : 'chance'}>{percent(chance, 0)}</span>
            <span class={least >= hp ? 'bar lethal' : 'bar'} style={{ '--share': chance / tallest }} />
            <span class="amount">{isRoomy ? span(least, most) : least}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function Histogram({
  odds: { damage, critDamage, critChance, multiHit, hp },
}: {
  odds: DamageOdds;
}): JSX.Element {
  if (multiHit) return <Chart title="All hits, with crits" rolls={multiHit.totals} hp={hp} />;
  return (
    <div class="columns histograms">
      {critChance < 1 && <Chart title="Ordinary hit" rolls={damage.rolls} hp={hp} />}
      {critChance > 0 && <Chart title="Critical hit" rolls={critDamage.rolls} hp={hp} />}
    </div>
  );
}
