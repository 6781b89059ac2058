import type { JSX } from 'preact';
import type { PokemonSet, PokemonView, StatId } from 'tallgrass';
import { STAT_LABELS } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import { NumberField } from '../ui/fields.js';
import { retrained } from './sets.js';

const LARGEST_STAT = 999;

const SOURCES = {
  1: [
    { key: 'dvs', label: 'DV', max: 15 },
    { key: 'statExp', label: 'Stat Exp', max: 65535 },
  ],
  3: [
    { key: 'ivs', label: 'IV', max: 31 },
    { key: 'evs', label: 'EVs', max: 255 },
  ],
} as const;

interface StatFieldsProps {
  set: PokemonSet;
  view: PokemonView;
  onChange: (set: PokemonSet) => void;
}

export function StatFields({ set, view, onChange }: StatFieldsProps): JSX.Element {
  const { generation, features, stats } = useDex();
  const [genes, effort] = SOURCES[generation];
  // Red's HP DV follows from the other four.
  const hasGene = (stat: StatId): boolean => !features.dvs || stat !== 'hp';
  const geneOf = (stat: StatId): number => set[genes.key]?.[stat] ?? genes.max;
  const efforts = { ...view[effort.key], ...set[effort.key] };
  const setGene = (changed: StatId, value: number): void => {
    const values = stats.filter(hasGene).map((stat) => [stat, stat === changed ? value : geneOf(stat)]);
    onChange(retrained(set, { [genes.key]: Object.fromEntries(values) }));
  };
  const field = (
    stat: StatId,
    label: string,
    value: number,
    [min, max]: number[],
    change: (value: number) => void,
  ): JSX.Element => (
    <NumberField hideLabel label={`${STAT_LABELS[stat]} ${label}`} {...{ value, min, max }} onChange={change} />
  );
  return (
    <div class="stack tight">
      <div class="stat-fields" style={{ '--stats': stats.length }}>
        {['', 'Stat', genes.label, effort.label].map((label) => (
          <span class="field-label">{label}</span>
        ))}
        {stats.map((stat) => (
          <>
            <span class="field-label">{STAT_LABELS[stat]}</span>
            {field(stat, 'stat', view.stats[stat] ?? 0, [1, LARGEST_STAT], (value) =>
              onChange({ ...set, hp: undefined, stats: { ...view.stats, [stat]: value } }),
            )}
            {hasGene(stat) ? (
              field(stat, genes.label, geneOf(stat), [0, genes.max], (value) => setGene(stat, value))
            ) : (
              <span />
            )}
            {field(stat, effort.label, efforts[stat] ?? 0, [0, effort.max], (value) =>
              onChange(retrained(set, { [effort.key]: { ...efforts, [stat]: value } })),
            )}
          </>
        ))}
      </div>
      <p class="tiny muted">If you don't know its {genes.label}s, type the stats that your game shows.</p>
    </div>
  );
}
