import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { SIDES, type Battle, type Pack, type Side, type Weather } from 'tallgrass';
import { editBattle, type PositionEdit, type SideEdit } from 'tallgrass/analysis';
import { WEATHER_NAMES } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { keptDraft } from '../state/drafts.js';
import { Button } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { Submit } from '../ui/form.js';
import { Note } from '../ui/marks.js';
import { capitalised } from '../words.js';
import { SideFields } from './side-fields.js';

const WEATHERS: Option<Weather | null>[] = [
  [null, 'Clear'],
  ...Object.entries(WEATHER_NAMES).map(([id, name]): Option<Weather> => [id as Weather, capitalised(name)]),
];

interface PositionDialogProps {
  /** At the start of a turn. */
  battle: Battle;
  packs: readonly Pack[];
  /** It may throw a refusal, which is shown. */
  onApply: (edit: PositionEdit) => void;
  onClose: () => void;
}

/** Matches the position to a game on a real cartridge. Only what is changed goes into the edit. */
export function PositionDialog({ battle, packs, onApply, onClose }: PositionDialogProps): JSX.Element {
  const { value: edit, set: setEdit, forget } = keptDraft<PositionEdit>('position', battle.hash(), {});
  const { value, problem } = useMemo(() => attempt(() => editBattle(battle, edit)), [battle, JSON.stringify(edit)]);
  const [refusal, setRefusal] = useState<{ of: string; problem: string }>();
  // The last possible position stays up, so that the field at fault can be put right.
  const lastPossible = useRef(battle);
  const edited = (lastPossible.current = value ?? lastPossible.current);
  const leave = (): void => {
    onClose();
    forget();
  };
  const apply = (): void => {
    const { problem } = Object.keys(edit).length > 0 ? attempt(() => onApply(edit)) : {};
    if (problem) setRefusal({ of: JSON.stringify(edit), problem });
    else leave();
  };
  const shown = problem ?? (refusal?.of === JSON.stringify(edit) ? refusal.problem : undefined);
  const footer = (
    <>
      {shown && <Note tone="bad">{shown}</Note>}
      <Button onClick={leave}>Cancel</Button>
      <Submit>Play on from here</Submit>
    </>
  );
  const change = (side: Side) => (changed: SideEdit) => setEdit({ ...edit, [side]: changed });
  return (
    <Dialog
      title="Edit the position"
      footer={footer}
      isBlocked={problem !== undefined}
      onSubmit={apply}
      onClose={onClose}
    >
      <p class="small muted">
        Match it to your real game. Whatever you leave alone stays as it is, and so do the turns before.
      </p>
      <div class="columns sides">
        {SIDES.map((side) => (
          <SideFields {...{ side, packs }} battle={edited} edit={edit[side] ?? {}} onChange={change(side)} />
        ))}
      </div>
      {battle.dex.features.weather && (
        <Select
          label="Weather"
          value={edited.view().weather}
          options={WEATHERS}
          onChange={(weather) => setEdit({ ...edit, weather })}
        />
      )}
    </Dialog>
  );
}
