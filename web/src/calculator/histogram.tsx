import type { JSX } from 'preact';
import type { DamageOdds, DamageRoll } from 'tallgrass/analysis';
import { percent } from 'tallgrass/formats';
import { span } from '../words.js';

const MOST_BARS = 20;
const MOST_LABELLED = 9;

interface Bar {
  readonly least: number;
  readonly most: number;
  readonly chance: number;
}

/** A bar for each amount, or where there are too many, for each run of amounts. */
function barsOf(rolls: readonly DamageRoll[]): Bar[] {
  const size = Math.ceil(rolls.length / MOST_BARS);
  return Array.from({ length: Math.ceil(rolls.length / size) }, (_, i) => {
    const run = rolls.slice(i * size, (i + 1) * size);
    return {
      least: run[0].damage,
      most: run[run.length - 1].damage,
      chance: run.reduce((sum, { chance }) => sum + chance, 0),
    };
  });
}

function Chart({ title, rolls, hp }: { title: string; rolls: readonly DamageRoll[]; hp: number }): JSX.Element {
  const bars = barsOf(rolls);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const lethal = rolls.reduce((sum, { damage, chance }) => sum + (damage >= hp ? chance : 0), 0);
  const isRoomy = bars.length <= MOST_LABELLED;
  return (
    <figure class="stack tight">
      <figcaption class="row spread tiny">
        <span class="eyebrow">{title}</span>
        {lethal > 0 && (
          <span class="bad">Striped: a knockout ({lethal > 1 - 1e-9 ? 'always' : percent(lethal, 0)})</span>
        )}
      </figcaption>
      <ol class={`histogram ${isRoomy ? '' : 'crowded'}`}>
        {bars.map(({ least, most, chance }) => (
          <li title={`${span(least, most)} HP: ${percent(chance)}`}>
            <span class="chance">{percent(chance, 0)}</span>
            <span class={least >= hp ? 'bar lethal' : 'bar'} style={{ '--share': chance / tallest }} />
            <span class="amount">{span(least, most)}</span>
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
  if (multiHit) return <Chart title="All hits together" rolls={multiHit.totals} hp={hp} />;
  return (
    <div class="columns histograms">
      {critChance < 1 && <Chart title="Ordinary hit" rolls={damage.rolls} hp={hp} />}
      {critChance > 0 && <Chart title="Critical hit" rolls={critDamage.rolls} hp={hp} />}
    </div>
  );
}
