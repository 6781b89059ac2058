import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Named, PokemonSet } from 'tallgrass';
import { STAT_LABELS } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { Emblem } from '../emblem/emblem.js';
import { packs, useDex } from '../state/dex.js';
import { LONGEST_NAME } from '../state/schema.js';
import { Button } from '../ui/button.js';
import { Check, Select, type Option } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { NameField, NumberField, TextField } from '../ui/fields.js';
import { Note } from '../ui/marks.js';
import { levelOf, nameIn, nameOf } from '../words.js';
import { ConditionFields } from './condition.js';
import { regrown, retrained, viewOf, withMove } from './sets.js';
import { StatFields } from './stat-fields.js';

interface Editing {
  set: PokemonSet;
  onChange: (set: PokemonSet) => void;
}

export function SpeciesFields({ set, onChange }: Editing): JSX.Element {
  const dex = useDex();
  return (
    <>
      <NameField
        label="Species"
        catalog={dex.species}
        value={set.species}
        onChange={(species) => onChange(regrown(set, species, levelOf(set), dex))}
      />
      <NumberField
        label="Level"
        value={levelOf(set)}
        min={1}
        max={100}
        onChange={(level) => onChange(regrown(set, set.species, level, dex))}
      />
    </>
  );
}

function byName(a: Named, b: Named): number {
  return a.name.localeCompare(b.name);
}

function EmeraldFields({ set, onChange }: Editing): JSX.Element {
  const dex = useDex();
  const own = dex.species.find(set.species)?.abilities ?? [];
  const abilities = [...new Set([...own, ...dex.abilities.all.toSorted(byName).map(({ id }) => id)])].map(
    (id): Option<string> => [id, nameIn(dex.abilities, id)],
  );
  const natures = dex.natures.all
    .toSorted(byName)
    .map(({ id, name, plus, minus }): Option<string> => [
      id,
      plus && minus ? `${name} (+${STAT_LABELS[plus]} −${STAT_LABELS[minus]})` : name,
    ]);
  return (
    <div class="columns traits">
      <Select
        label="Ability"
        value={set.ability ?? own[0]}
        options={abilities}
        onChange={(ability) => onChange({ ...set, ability })}
      />
      <Select
        label="Nature"
        value={set.nature ?? 'hardy'}
        options={natures}
        onChange={(nature) => onChange(retrained(set, { nature }))}
      />
      <NameField
        label="Held item"
        catalog={dex.items}
        value={set.item}
        onChange={(item) => onChange({ ...set, item })}
        onClear={() => onChange({ ...set, item: undefined })}
      />
      <NumberField
        label="Friendship"
        value={set.friendship ?? 255}
        min={0}
        max={255}
        onChange={(friendship) => onChange({ ...set, friendship })}
      />
    </div>
  );
}

function MoveFields({ set, onChange }: Editing): JSX.Element {
  const dex = useDex();
  const teach = (slot: number, move: string | null): void => onChange(withMove(set, slot, move, dex));
  return (
    <div class="columns moves">
      {[0, 1, 2, 3].slice(0, set.moves.length + 1).map((slot) => (
        <NameField
          label={`Move ${slot + 1}`}
          catalog={dex.moves}
          value={set.moves.at(slot)}
          onChange={(move) => teach(slot, move)}
          onClear={() => teach(slot, null)}
        />
      ))}
    </div>
  );
}

interface PokemonDialogProps {
  set: PokemonSet;
  /** Red's default Stat Exp depends on it. */
  isLink?: boolean;
  onSave: (set: PokemonSet) => void;
  onRemove?: (() => void) | undefined;
  onClose: () => void;
}

export function PokemonDialog({ set: original, isLink, onSave, onRemove, onClose }: PokemonDialogProps): JSX.Element {
  const dex = useDex();
  const [set, onChange] = useState(original);
  const { value, problem } = useMemo(
    () => attempt(() => viewOf(set, isLink ? 'link' : 'wild', dex, packs.value)),
    [set],
  );
  // The last possible figures stay up, so that the field at fault can be put right.
  const lastView = useRef(value);
  const view = (lastView.current = value ?? lastView.current);
  const leaving = (act: () => void) => () => {
    act();
    onClose();
  };
  const footer = (
    <>
      {problem && <Note tone="bad">{problem.replace(/^Your Pokémon 1[,:] /, '')}</Note>}
      {onRemove && (
        <Button look="quiet" onClick={leaving(onRemove)}>
          Remove
        </Button>
      )}
      <span class="grow" />
      <Button onClick={onClose}>Cancel</Button>
      <Button look="primary" disabled={problem !== undefined} onClick={leaving(() => onSave(set))}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={nameOf(set, dex)} footer={footer} onClose={onClose}>
      <div class="row identity">
        <Emblem species={set.species} />
        <div class="grow naming">
          <SpeciesFields {...{ set, onChange }} />
          <TextField
            label="Nickname"
            value={set.nickname ?? ''}
            longest={LONGEST_NAME}
            onChange={(nickname) => onChange({ ...set, nickname: nickname || undefined })}
          />
        </div>
      </div>
      <MoveFields {...{ set, onChange }} />
      {dex.features.abilities && <EmeraldFields {...{ set, onChange }} />}
      {view && <StatFields {...{ set, view, onChange }} />}
      <div class="columns bottom">
        {view && <ConditionFields {...{ set, onChange }} maxHp={view.maxHp} />}
        <Check checked={set.traded ?? false} onChange={(traded) => onChange({ ...set, traded })}>
          Got in a trade
        </Check>
      </div>
    </Dialog>
  );
}
