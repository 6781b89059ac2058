import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DamageOdds } from 'tallgrass/analysis';
import { Card } from '../ui/card.js';
import { Segmented } from '../ui/choices.js';
import { capitalised } from '../words.js';

const HITS = [
  [false, 'Ordinary'],
  [true, 'Critical'],
] as const;

const STEP_NAMES = new Map([
  ['base', 'Base damage'],
  ['stab', 'Same type'],
  ['chart', 'Type chart'],
  ['crit', 'Critical hit'],
]);

export function WorkingsCard({ odds: { damage, critDamage, critChance } }: { odds: DamageOdds }): JSX.Element | null {
  const [isCritical, setCritical] = useState(false);
  const { workings } = isCritical ? critDamage : damage;
  if (workings.length === 0) return null;
  return (
    <Card
      title="Step by step"
      actions={
        critChance > 0 && <Segmented label="Kind of hit" value={isCritical} options={HITS} onChange={setCritical} />
      }
    >
      <p class="small muted">The highest roll, as the game's own routine works it out.</p>
      <ol class="divided workings small">
        {workings.map(({ step, detail, value }, i) => (
          <li>
            <strong>{step !== workings[i - 1]?.step && (STEP_NAMES.get(step) ?? capitalised(step))}</strong>
            <span class="muted">{detail}</span>
            <strong>{value}</strong>
          </li>
        ))}
      </ol>
    </Card>
  );
}
