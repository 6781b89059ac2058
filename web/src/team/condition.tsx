// A Pokémon's HP, status and stages: how they are shown, and how they are set.
import type { JSX } from 'preact';
import type { BoostId, Boosts, PokemonSet, Status } from 'tallgrass';
import { STAT_LABELS, STATUS_NAMES } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import { Select, type Option } from '../ui/choices.js';
import { NumberField } from '../ui/fields.js';
import { Chip, Meter } from '../ui/marks.js';
import { capitalised, signed } from '../words.js';

const STAGES = Array.from({ length: 13 }, (_, i): Option<number> => [6 - i, signed(6 - i)]);

export function HpMeter({ hp, maxHp }: { hp: number; maxHp: number }): JSX.Element {
  const share = hp / maxHp;
  return <Meter share={share} tone={share > 0.5 ? 'good' : share > 0.2 ? 'warn' : 'bad'} />;
}

export function StatusChip({ hp, status }: { hp?: number; status?: Status | null }): JSX.Element | null {
  if (hp === 0) return <Chip tone="bad">Fainted</Chip>;
  return status ? <Chip tone="warn">{capitalised(STATUS_NAMES[status])}</Chip> : null;
}

interface ConditionProps {
  set: PokemonSet;
  maxHp: number;
  /** The least HP that it may be given. Default 0. */
  least?: number;
  /** Whose they are, for where there are several and the labels are not shown. */
  owner?: string;
  onChange: (set: PokemonSet) => void;
}

export function ConditionFields({ set, maxHp, least = 0, owner, onChange }: ConditionProps): JSX.Element {
  const { features } = useDex();
  const statuses = (Object.keys(STATUS_NAMES) as Status[]).filter(
    (status) => features.lastingToxic || status !== 'tox',
  );
  const options = statuses.map((status): Option<Status | undefined> => [status, capitalised(STATUS_NAMES[status])]);
  const labelled = (label: string): { label: string; hideLabel: boolean } => ({
    label: owner ? `${owner}: ${label}` : label,
    hideLabel: owner !== undefined,
  });
  const healthy = { status: undefined, sleepTurns: undefined };
  return (
    <>
      <NumberField
        {...labelled(`HP, of ${maxHp}`)}
        value={set.hp ?? maxHp}
        min={least}
        max={maxHp}
        onChange={(hp) =>
          onChange({ ...set, hp: hp === maxHp && set.hp === undefined ? undefined : hp, ...(hp === 0 && healthy) })
        }
      />
      <Select
        {...labelled('Status')}
        value={set.status}
        options={[[undefined, 'Healthy'], ...options]}
        onChange={(status) => onChange({ ...set, ...healthy, status })}
      />
    </>
  );
}

export function StageFields({
  boosts,
  onChange,
}: {
  boosts: Boosts;
  onChange: (stat: BoostId, stage: number) => void;
}): JSX.Element {
  const stats: BoostId[] = [...useDex().stats.filter((stat) => stat !== 'hp'), 'accuracy', 'evasion'];
  return (
    <div class="stage-fields">
      {stats.map((stat) => (
        <Select
          label={STAT_LABELS[stat]}
          value={boosts[stat] ?? 0}
          options={STAGES}
          onChange={(stage) => onChange(stat, stage)}
        />
      ))}
    </div>
  );
}
