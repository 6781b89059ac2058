import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Weather } from 'tallgrass';
import { WEATHER_NAMES } from 'tallgrass/formats';
import { calculationSetup } from '../state/calculation-setup.js';
import { useDex } from '../state/dex.js';
import type { Calculation } from '../state/schema.js';
import { changeShelf, packSpecs, shelf } from '../state/workspace.js';
import { BadgeFields } from '../team/belongings.js';
import { Card } from '../ui/card.js';
import { Check, Select, type Option } from '../ui/choices.js';
import { Pending } from '../ui/pending.js';
import { useTask } from '../work/use-task.js';
import { capitalised } from '../words.js';
import { DamageCard } from './damage-card.js';
import { FighterCard } from './fighter-card.js';
import { firstCalculation } from './from-fight.js';
import { WorkingsCard } from './workings-card.js';

const WEATHERS = Object.entries(WEATHER_NAMES).map(([id, name]): Option<Weather | null> => [
  id as Weather,
  capitalised(name),
]);

export interface Calculating {
  calculation: Calculation;
  onChange: (change: Partial<Calculation>) => void;
}

function FieldCard({ calculation: { badges, weather, doubles }, onChange }: Calculating): JSX.Element {
  return (
    <Card title="The field">
      {useDex().features.weather && (
        <div class="columns bottom">
          <Select
            label="Weather"
            value={weather}
            options={[[null, 'Clear'], ...WEATHERS]}
            onChange={(weather) => onChange({ weather })}
          />
          <Check checked={doubles} onChange={(doubles) => onChange({ doubles })}>
            Double battle
          </Check>
        </div>
      )}
      <BadgeFields badges={badges} onChange={(badges) => onChange({ badges })} />
    </Card>
  );
}

export function CalculatorScreen(): JSX.Element {
  const dex = useDex();
  const first = useMemo(() => firstCalculation(dex), [dex]);
  const stored = shelf.value.calculation ?? first;
  const calculation = { ...stored, move: Math.min(stored.move, stored.fighters[stored.attacker].set.moves.length - 1) };
  const calculating: Calculating = {
    calculation,
    onChange: (change) => changeShelf({ calculation: { ...calculation, ...change } }),
  };
  const setup = calculationSetup(calculation, dex);
  const task = useTask('moveDamage', setup, packSpecs.value);
  const odds = task.value?.[calculation.attacker][calculation.move];
  return (
    <div class="calculator">
      {([0, 1] as const).map((side) => (
        <FighterCard {...calculating} side={side} odds={task.value?.[side]} />
      ))}
      <div class="stack loose outcome" aria-busy={task.busy}>
        {odds ? (
          <>
            <DamageCard {...{ calculation, setup, odds }} />
            <WorkingsCard odds={odds} />
          </>
        ) : (
          <Card title="Damage">
            <Pending of={task}>Playing the move under every roll…</Pending>
          </Card>
        )}
      </div>
      <FieldCard {...calculating} />
    </div>
  );
}
