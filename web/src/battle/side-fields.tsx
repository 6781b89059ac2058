// One side of the position that is being edited.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  SIDES,
  type ActiveView,
  type Battle,
  type Dex,
  type Effects,
  type Pack,
  type PokemonSet,
  type Side,
} from 'tallgrass';
import { knownView, type PokemonEdit, type SideEdit } from 'tallgrass/analysis';
import { effectName } from 'tallgrass/formats';
import { Emblem } from '../emblem/emblem.js';
import { BagFields } from '../team/badges-and-bag.js';
import { ConditionFields, StageFields } from '../team/condition.js';
import { PokemonFields } from '../team/pokemon-dialog.js';
import { withoutGaps } from '../team/sets.js';
import { IconButton } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import { NumberField } from '../ui/fields.js';
import { capitalised, nameIn } from '../words.js';
import { memberName } from './labels.js';

const COMMON = [
  'confusion',
  'leechseed',
  'substitute',
  'reflect',
  'lightscreen',
  'mist',
  'focusenergy',
  'disable',
  'mustrecharge',
  'lockedmove',
  'bide',
  'rage',
];
/** By generation. */
const EFFECTS = {
  1: [...COMMON, 'toxic', 'trapping', 'xaccuracy', 'twoturnmove'],
  3: [
    ...[
      ...COMMON,
      'safeguard',
      'spikes',
      'attract',
      'curse',
      'encore',
      'taunt',
      'torment',
      'yawn',
      'perishsong',
      'ingrain',
    ],
    ...[
      'foresight',
      'partiallytrapped',
      'trapped',
      'loafing',
      'flashfire',
      'charge',
      'stockpile',
      'nightmare',
      'choicelock',
    ],
  ],
};
const DETAILS = new Map(
  Object.entries({
    disabledslot: 'Disabled move',
    encoredslot: 'Encored move',
    loafing: 'Loafing',
    trapping: 'Binding its foe',
    trapped: 'Cannot escape',
  }),
);
const LARGEST_COUNT = 255;
const SET_FIELDS = [
  'level',
  'moves',
  'pp',
  'hp',
  'ability',
  'nature',
  'friendship',
  'stats',
  'ivs',
  'evs',
  'dvs',
  'statExp',
] as const;

function labelOfEffect(id: string, dex: Dex): string {
  return DETAILS.get(id) ?? capitalised(effectName(id, dex));
}

/** The edit that turns one set into the other. */
function difference(before: PokemonSet, after: PokemonSet): PokemonEdit {
  const isChanged = (key: keyof PokemonSet): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  return {
    ...Object.fromEntries(SET_FIELDS.filter(isChanged).map((key) => [key, after[key]])),
    ...(isChanged('status') && { status: after.status ?? null }),
    ...(isChanged('item') && { item: after.item ?? null }),
  };
}

function EffectFields({
  effects,
  dex,
  onChange,
}: {
  effects: Effects;
  dex: Dex;
  onChange: (id: string, value: Effects[string]) => void;
}): JSX.Element {
  const others = EFFECTS[dex.generation]
    .filter((id) => !(id in effects))
    .map((id): Option<string> => [id, labelOfEffect(id, dex)]);
  return (
    <>
      {Object.entries(effects).map(([id, count]) => (
        <div key={id} class="bag-row">
          {labelOfEffect(id, dex)}
          {typeof count === 'number' ? (
            <NumberField
              hideLabel
              label={labelOfEffect(id, dex)}
              value={count}
              min={0}
              max={LARGEST_COUNT}
              onChange={(value) => onChange(id, value)}
            />
          ) : (
            <span />
          )}
          <IconButton icon="close" label={`End ${labelOfEffect(id, dex)}`} onClick={() => onChange(id, false)} />
        </div>
      ))}
      <Select
        label="Add an effect"
        value=""
        options={[['', 'Choose one'], ...others.toSorted((a, b) => a[1].localeCompare(b[1]))]}
        onChange={(id) => id && onChange(id, true)}
      />
    </>
  );
}

interface SideFieldsProps {
  /** As edited so far. */
  battle: Battle;
  packs: readonly Pack[];
  side: Side;
  edit: SideEdit;
  onChange: (edit: SideEdit) => void;
}

/** The fields that seldom need changing, for one member at a time. */
function Particulars({
  battle,
  packs,
  set,
  onChange,
}: Pick<SideFieldsProps, 'battle' | 'packs'> & { set: PokemonSet; onChange: (set: PokemonSet) => void }): JSX.Element {
  const { dex, game } = battle;
  const teach = (changed: PokemonSet): void => onChange(withoutGaps(changed));
  return (
    <>
      <NumberField
        label="Level"
        value={set.level ?? 100}
        min={1}
        max={100}
        onChange={(level) => onChange({ ...set, level })}
      />
      <div class="columns">
        {set.pp?.map((left, slot, pp) => (
          <NumberField
            label={`${nameIn(dex.moves, set.moves[slot])}'s PP`}
            value={left}
            min={0}
            max={LARGEST_COUNT}
            onChange={(value) => onChange({ ...set, pp: pp.with(slot, value) })}
          />
        ))}
      </div>
      <PokemonFields set={set} context={{ game, packs, kind: battle.view().kind }} onChange={teach} />
    </>
  );
}

export function SideFields({ battle, packs, side, edit, onChange }: SideFieldsProps): JSX.Element {
  const { dex } = battle;
  const { kind, sides } = knownView(battle);
  const { party: views, active, effects: onSide, bag } = sides[SIDES.indexOf(side)];
  // What was typed stays in its field, even while the engine refuses it.
  const party = battle.party(side, { live: true }).map((set, i): PokemonSet => {
    const { hp = set.hp, status = set.status, pp = set.pp } = edit.party?.[i + 1] ?? {};
    return { ...set, hp: Number(hp), status: status ?? undefined, pp };
  });
  const members = views.map(({ slot }): Option<number> => [slot, memberName(battle, side, slot)]);
  const [detailed, setDetailed] = useState(0);
  const say = (slot: number, more: PokemonEdit): void =>
    onChange({ ...edit, party: { ...edit.party, [slot]: { ...edit.party?.[slot], ...more } } });
  const revise = (slot: number) => (set: PokemonSet) => {
    say(slot, { ...difference(party[slot - 1], set), ...(set.hp === 0 && { boosts: undefined, effects: undefined }) });
  };
  const putOut = (index: number, slot: number): void => {
    const out = active.map((each, i) => (i === index ? slot : each.slot)).filter((each) => party[each - 1].hp !== 0);
    const leaving = active[index].slot;
    onChange({
      ...edit,
      out,
      party: { ...edit.party, [leaving]: { ...edit.party?.[leaving], boosts: undefined, effects: undefined } },
    });
  };
  const onField = ({ slot, boosts, effects }: ActiveView, i: number): JSX.Element => {
    const said = edit.party?.[slot] ?? {};
    const asked = Object.entries(said.effects ?? {}).filter(
      ([id, value]) => typeof value === 'number' || (value && !(id in effects) && !(id in onSide)),
    );
    return (
      <div class="stack tight small">
        <Select label="On the field" value={slot} options={members} onChange={(next) => putOut(i, next)} />
        <StageFields
          boosts={boosts}
          onChange={(stat, stage) => say(slot, { boosts: { ...said.boosts, [stat]: stage } })}
        />
        <EffectFields
          dex={dex}
          effects={{ ...effects, ...(i === 0 && onSide), ...Object.fromEntries(asked) }}
          onChange={(id, value) => say(slot, { effects: { ...said.effects, [id]: value } })}
        />
      </div>
    );
  };
  const title = side === 'p1' ? 'Your side' : 'Their side';
  const trainer = dex.trainers.find(sides[1].trainer ?? '');
  return (
    <section class="stack" aria-label={title}>
      <h3>{title}</h3>
      <div class="stack tight">
        {party.map((set, i) => (
          <div class="condition-row small">
            <Emblem species={set.species} />
            <span class="identity-text">
              <strong class="clip">{members[i][1]}</strong>
              <span class="tiny muted">{views[i].maxHp} HP at full</span>
            </span>
            <ConditionFields set={set} maxHp={views[i].maxHp} owner={members[i][1]} onChange={revise(i + 1)} />
          </div>
        ))}
      </div>
      {active.map(onField)}
      {(side === 'p1' ? kind !== 'link' : Boolean(trainer?.items.length)) && (
        <details>
          <summary>{side === 'p1' ? 'Your bag' : 'The items that they have left'}</summary>
          <BagFields
            bag={edit.bag ?? bag}
            only={side === 'p2' ? trainer?.items : undefined}
            onChange={(left) => onChange({ ...edit, bag: left })}
          />
        </details>
      )}
      <Select
        label="Level, PP, moves and stats"
        value={detailed}
        options={[[0, 'Choose a Pokémon'], ...members]}
        onChange={setDetailed}
      />
      {detailed > 0 && (
        <Particulars key={detailed} {...{ battle, packs }} set={party[detailed - 1]} onChange={revise(detailed)} />
      )}
    </section>
  );
}
