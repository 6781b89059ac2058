import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Named, PokemonSet, PokemonView } from 'tallgrass';
import { viewSet, type SetContext } from 'tallgrass/analysis';
import { STAT_LABELS } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { Emblem } from '../emblem/emblem.js';
import { useDex } from '../state/dex.js';
import { keptDraft } from '../state/drafts.js';
import { LONGEST_NAME } from '../state/schema.js';
import { packs } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Check, Select, type Option } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { NameField, NumberField, TextField } from '../ui/fields.js';
import { Submit } from '../ui/form.js';
import { Note } from '../ui/marks.js';
import { levelOf, nameIn, nameOf } from '../words.js';
import { ConditionFields } from './condition.js';
import {
  asSpecies,
  checkSet,
  hasLevelUpMoves,
  revised,
  withAnyMove,
  withLevelUpMoves,
  withMove,
  withoutGaps,
} from './sets.js';
import { StatFields } from './stat-fields.js';

interface Editing {
  set: PokemonSet;
  context: SetContext;
  onChange: (set: PokemonSet) => void;
}

export function SpeciesFields({ set, context, onChange }: Editing): JSX.Element {
  const dex = useDex();
  return (
    <>
      <NameField
        label="Species"
        catalog={dex.species}
        value={set.species}
        onChange={(species) => onChange(asSpecies(set, species, context, dex))}
      />
      <NumberField
        label="Level"
        value={levelOf(set)}
        min={1}
        max={100}
        onChange={(level) => onChange(level === levelOf(set) ? set : revised(set, { level }, context))}
      />
    </>
  );
}

function byName(a: Named, b: Named): number {
  return a.name.localeCompare(b.name);
}

function TraitFields({ set, context, onChange }: Editing): JSX.Element {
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
        onChange={(nature) => onChange(revised(set, { nature }, context))}
      />
      <NameField
        label="Held item"
        catalog={dex.items}
        value={set.item ?? ''}
        isOptional
        onChange={(item) => onChange({ ...set, item: item || undefined })}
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
  return (
    <div class="stack tight">
      <div class="columns moves">
        {[0, 1, 2, 3].map((slot) => (
          <NameField
            label={`Move ${slot + 1}`}
            catalog={dex.moves}
            value={set.moves.at(slot) ?? ''}
            isOptional
            onChange={(move) => onChange(withMove(set, slot, move, dex))}
          />
        ))}
      </div>
      {dex.species.find(set.species) && (
        <div>
          <Button disabled={hasLevelUpMoves(set, dex)} onClick={() => onChange(withLevelUpMoves(set, dex))}>
            Use the moves that it has learnt by level {levelOf(set)}
          </Button>
        </div>
      )}
    </div>
  );
}

/** A Pokémon's moves, traits and stats. An empty move is left as a gap, which `withoutGaps` closes. */
export function PokemonFields(editing: Editing): JSX.Element {
  const { set, context } = editing;
  // The last possible figures stay up, so that the field at fault can be put right.
  const lastView = useRef<PokemonView | undefined>(undefined);
  const view = (lastView.current = attempt(() => viewSet(withAnyMove(set), context)).value ?? lastView.current);
  return (
    <>
      <MoveFields {...editing} />
      {useDex().features.abilities && <TraitFields {...editing} />}
      {view && <StatFields {...editing} view={view} />}
    </>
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
  const { value: set, set: onChange, forget } = keptDraft('pokemon', [dex.game, original], original);
  const context: SetContext = { game: dex.game, kind: isLink ? 'link' : 'wild', packs: packs.value };
  const editing = { set, context, onChange };
  const [isResumed] = useState(JSON.stringify(set) !== JSON.stringify(original));
  const whole = withoutGaps(set);
  const problem =
    whole.moves.length === 0 ? 'Give it at least one move.' : attempt(() => checkSet(whole, context)).problem;
  const maxHp = attempt(() => viewSet(withAnyMove(set), context).maxHp).value;
  const leaving = (act?: () => void) => () => {
    act?.();
    onClose();
    forget();
  };
  const footer = (
    <>
      {problem && <Note tone="bad">{problem}</Note>}
      {onRemove && (
        <Button look="quiet" onClick={leaving(onRemove)}>
          Remove
        </Button>
      )}
      <span class="grow" />
      <Button onClick={leaving()}>Cancel</Button>
      <Submit>Save</Submit>
    </>
  );
  return (
    <Dialog
      title={nameOf(set, dex)}
      footer={footer}
      isBlocked={problem !== undefined}
      onSubmit={leaving(() => onSave(whole))}
      onClose={onClose}
    >
      {isResumed && <Note>These are the changes that you had not saved. Cancel drops them.</Note>}
      <div class="row identity">
        <Emblem species={set.species} />
        <div class="grow naming">
          <SpeciesFields {...editing} />
          <TextField
            label="Nickname"
            value={set.nickname ?? ''}
            longest={LONGEST_NAME}
            onChange={(nickname) => onChange({ ...set, nickname: nickname || undefined })}
          />
        </div>
      </div>
      <PokemonFields {...editing} />
      <div class="columns bottom">
        {maxHp && <ConditionFields {...{ set, maxHp, onChange }} />}
        <Check checked={set.traded ?? false} onChange={(traded) => onChange({ ...set, traded })}>
          Got in a trade
        </Check>
      </div>
    </Dialog>
  );
}
