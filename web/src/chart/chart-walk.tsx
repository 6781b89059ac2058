import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isMisleading } from 'tallgrass/formats';
import { TypeChip } from '../emblem/type-chip.js';
import { useDex } from '../state/dex.js';
import { Card } from '../ui/card.js';
import { Select, type Option } from '../ui/choices.js';
import { NumberField } from '../ui/fields.js';
import { Note } from '../ui/marks.js';
import { multiplierText, VERDICTS } from '../words.js';

export interface Pairing {
  readonly attack: string;
  /** One or two types. */
  readonly defend: readonly string[];
}

/** Odd, so that halving shows its rounding. */
const FIRST_DAMAGE = 37;
const LARGEST_DAMAGE = 999;

function Rows({ pairing: { attack, defend }, damage }: { pairing: Pairing; damage: number }): JSX.Element {
  const matchup = useDex().matchup(attack, defend, damage);
  const { rows, multiplier, message, damages = [] } = matchup;
  const after = [damage, ...damages];
  return (
    <div class="stack" aria-live="polite">
      <ol class="divided">
        {rows.length === 0 && <li class="small muted">The chart has no row for this, so the damage is unchanged.</li>}
        {rows.map((row, i) => (
          <li class="row spread wrap small">
            <span class="row tight">
              {i + 1}. <TypeChip type={row.attack} /> on <TypeChip type={row.defend} />
            </span>
            <span>
              {after[i]} × {multiplierText(row.tenths / 10)}{' '}
              {after[i] * row.tenths === after[i + 1] * 10 ? '=' : 'rounds to'} <strong>{after[i + 1]}</strong>
            </span>
          </li>
        ))}
      </ol>
      <dl class="columns">
        <div>
          <dt class="eyebrow">Multiplier</dt>
          <dd class="figure">×{multiplierText(multiplier)}</dd>
        </div>
        <div>
          <dt class="eyebrow">Damage</dt>
          <dd class="figure">{after.at(-1)}</dd>
        </div>
      </dl>
      <p>
        <span class="muted">The game's message:</span> <strong>{message ? VERDICTS[message] : 'None'}</strong>
      </p>
      {isMisleading(matchup) && (
        <Note tone="warn">
          That misleads.{' '}
          {message === 'miss'
            ? 'Red reports damage that comes to nothing as a miss.'
            : 'Red reports only the last row that applied, not the total.'}
        </Note>
      )}
    </div>
  );
}

export function ChartWalk({
  pairing,
  onChange,
}: {
  pairing: Pairing;
  onChange: (pairing: Pairing) => void;
}): JSX.Element {
  const [damage, setDamage] = useState(FIRST_DAMAGE);
  const types = useDex().types.all.map(({ id, name }): Option<string> => [id, name]);
  const {
    attack,
    defend: [first, second = ''],
  } = pairing;
  const defendWith = (...chosen: string[]): void => onChange({ attack, defend: [...new Set(chosen.filter(Boolean))] });
  return (
    <Card title="One matchup, row by row">
      <div class="columns">
        <Select
          label="Move's type"
          value={attack}
          options={types}
          onChange={(type) => onChange({ ...pairing, attack: type })}
        />
        <NumberField label="Damage before types" value={damage} min={1} max={LARGEST_DAMAGE} onChange={setDamage} />
        <Select label="Defender's type" value={first} options={types} onChange={(type) => defendWith(type, second)} />
        <Select
          label="Its second type"
          value={second}
          options={[['', 'None'], ...types]}
          onChange={(type) => defendWith(first, type)}
        />
      </div>
      <Rows {...{ pairing, damage }} />
    </Card>
  );
}
