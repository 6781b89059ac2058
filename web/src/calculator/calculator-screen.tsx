import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SIDES, type Boosts, type Weather } from 'tallgrass';
import { pairUp } from 'tallgrass/analysis';
import { listed, WEATHER_NAMES } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { positionOf, type CalculationPosition } from '../state/calculation-setup.js';
import { useDex } from '../state/dex.js';
import type { Calculation } from '../state/schema.js';
import { packs, packSpecs, RECORDS } from '../state/workspace.js';
import { BadgeFields } from '../team/badges-and-bag.js';
import { Card } from '../ui/card.js';
import { Check, Select, type Option } from '../ui/choices.js';
import { Note } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import { useTask } from '../work/use-task.js';
import { capitalised } from '../words.js';
import { DamageBar, DamageCard } from './damage-card.js';
import { FighterCard } from './fighter-card.js';
import { firstCalculation, withinDex } from './from-fight.js';
import { WorkingsCard } from './workings-card.js';

const WEATHERS: Option<Calculation['weather']>[] = [
  ['none', 'Clear'],
  ...Object.entries(WEATHER_NAMES).map(([id, name]): Option<Weather> => [id as Weather, capitalised(name)]),
];

export interface Calculating {
  calculation: Calculation;
  onChange: (change: Partial<Calculation>) => void;
}

/** A single battle has no Helping Hand, and two trainers never fight one. */
function withDoubles({ fighters, origin }: Calculation, doubles: boolean): Partial<Calculation> {
  const [own, foe] = fighters.map((fighter) => ({
    ...fighter,
    effects: fighter.effects.filter((id) => id !== 'helpinghand'),
  }));
  return { doubles, fighters: [own, foe], origin: origin?.trainer?.includes('+') ? undefined : origin };
}

function FieldCard({
  calculation,
  onChange,
  inForce,
}: Calculating & { inForce: Weather | null | undefined }): JSX.Element {
  const { badges, weather, doubles } = calculation;
  return (
    <Card title="The field">
      {useDex().features.weather && (
        <div class="columns bottom">
          <Select
            label="Weather"
            value={weather}
            options={[
              [null, weather === null && inForce ? `As it would be: ${WEATHER_NAMES[inForce]}` : 'As it would be'],
              ...WEATHERS,
            ]}
            onChange={(weather) => onChange({ weather })}
          />
          <Check checked={doubles} onChange={(doubles) => onChange(withDoubles(calculation, doubles))}>
            Double battle
          </Check>
        </div>
      )}
      <BadgeFields badges={badges} onChange={(badges) => onChange({ badges })} />
    </Card>
  );
}

/** The stages and the weather once the two have come out, for the fields that show them. */
function openingOf({ setup, edit }: CalculationPosition): { stages: Boosts[]; weather: Weather | null } {
  const { sides, weather } = pairUp({ ...setup, packs: packs.value }, { edit }).battle.view();
  const stages = sides.map(
    ({ active }, side) => active.find(({ slot }) => slot === edit[SIDES[side]]?.out?.[0])?.boosts ?? {},
  );
  return { stages, weather };
}

export function CalculatorScreen(): JSX.Element {
  const dex = useDex();
  const stored = RECORDS.calculation.value;
  const { calculation, lost } = useMemo(() => withinDex(stored ?? firstCalculation(dex), dex), [stored, dex]);
  const calculating: Calculating = {
    calculation,
    onChange: (change) => RECORDS.calculation.set({ ...calculation, ...change }),
  };
  const position = positionOf(calculation, dex.game);
  const { stages, weather } = useMemo(() => attempt(() => openingOf(position)).value, [calculation]) ?? {};
  const fighters = calculation.fighters.map(({ first = [], set: { moves } }) => ({ first, moves }));
  const task = useTask('moveDamage', { ...position, fighters }, packSpecs.value);
  const odds = task.value?.[calculation.attacker][calculation.move];
  return (
    <div class="calculator">
      {odds && <DamageBar {...{ calculation, odds }} />}
      {([0, 1] as const).map((side) => (
        <FighterCard {...calculating} side={side} odds={task.value?.[side]} stages={stages?.[side]} />
      ))}
      <div class="stack loose outcome" aria-busy={task.busy}>
        {lost.length > 0 && (
          <Note tone="warn">Without its pack, {listed(lost)} cannot be shown. Add the pack again to get it back.</Note>
        )}
        {position.setup.kind === 'wild' && (
          <Note>
            The opponent is wild, so the range covers every make-up that it can have, apart from what you give it.
          </Note>
        )}
        {odds ? (
          <>
            <DamageCard {...{ calculation, position, odds }} />
            <WorkingsCard odds={odds} />
          </>
        ) : (
          <Card title="Damage">
            <Pending of={task}>Playing the move under every roll…</Pending>
          </Card>
        )}
      </div>
      <FieldCard {...calculating} inForce={weather} />
    </div>
  );
}
