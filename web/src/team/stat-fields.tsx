import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PokemonSet, PokemonView, StatId } from 'tallgrass';
import { inferGenes, type SetContext } from 'tallgrass/analysis';
import { listed, STAT_LABELS } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { useDex } from '../state/dex.js';
import { NumberField } from '../ui/fields.js';
import { Note } from '../ui/marks.js';
import { revised } from './sets.js';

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
  context: SetContext;
  onChange: (set: PokemonSet) => void;
}

export function StatFields({ set, view, context, onChange }: StatFieldsProps): JSX.Element {
  const { generation, features, stats } = useDex();
  const [genes, effort] = SOURCES[generation];
  const { set: inferred = set, impossible = [] } =
    useMemo(() => attempt(() => inferGenes(set, context)).value, [JSON.stringify(set)]) ?? {};
  // Red's HP DV follows from the other four.
  const hasGene = (stat: StatId): boolean => !features.dvs || stat !== 'hp';
  const geneOf = (stat: StatId): number => inferred[genes.key]?.[stat] ?? genes.max;
  const efforts = { ...view[effort.key], ...inferred[effort.key] };
  /** Stats that are typed in overrule the DVs or IVs and the training, which are then worked out from them. */
  const typeStat = (stat: StatId, value: number): void => {
    if (value === view.stats[stat]) return onChange(set);
    onChange({
      ...revised(set, { stats: { [stat]: value } }, context),
      [genes.key]: undefined,
      [effort.key]: undefined,
    });
  };
  const edit = (key: string, stat: StatId, value: number, was: number): void =>
    onChange(value === was ? set : revised(set, { [key]: { [stat]: value } }, context));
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
            {field(stat, 'stat', set.stats?.[stat] ?? view.stats[stat] ?? 0, [1, LARGEST_STAT], (value) =>
              typeStat(stat, value),
            )}
            {hasGene(stat) ? (
              field(stat, genes.label, geneOf(stat), [0, genes.max], (value) =>
                edit(genes.key, stat, value, geneOf(stat)),
              )
            ) : (
              <span />
            )}
            {field(stat, effort.label, efforts[stat] ?? 0, [0, effort.max], (value) =>
              edit(effort.key, stat, value, efforts[stat] ?? 0),
            )}
          </>
        ))}
      </div>
      {impossible.length > 0 && (
        <Note tone="warn">
          No {genes.label}s give this {listed(impossible.map((stat) => STAT_LABELS[stat]))} at level {view.level}, with
          any training. Check the stats and the level: they are used as typed.
        </Note>
      )}
      <p class="tiny muted">If you don't know its {genes.label}s, type the stats that your game shows.</p>
    </div>
  );
}
