import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wildTeam } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import { pickFoes } from '../state/workspace.js';
import { chooseTeam } from '../team/import-team.js';
import { PasteForm } from '../team/paste-form.js';
import { freshSet } from '../team/sets.js';
import { Identity, Kit } from '../team/summary.js';
import { Segmented } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { NameField, NumberField } from '../ui/fields.js';
import { Form, Submit } from '../ui/form.js';
import { levelOf } from '../words.js';
import { TrainerPicker, type Picking } from './trainer-picker.js';

function WildPicker({ onPick }: Picking): JSX.Element {
  const dex = useDex();
  const [set, setSet] = useState(() => freshSet(dex));
  return (
    <Form class="stack loose" onSubmit={() => onPick(wildTeam(set.species, levelOf(set), dex))}>
      <div class="columns">
        <NameField
          label="Species"
          catalog={dex.species}
          value={set.species}
          onChange={(species) => setSet(freshSet(dex, species, set.level))}
        />
        <NumberField
          label="Level"
          value={levelOf(set)}
          min={1}
          max={100}
          onChange={(level) => setSet(freshSet(dex, set.species, level))}
        />
      </div>
      <div class="row wrap">
        <Identity set={set} />
        <Kit set={set} />
      </div>
      <div>
        <Submit>Meet it</Submit>
      </div>
    </Form>
  );
}

function BotPicker({ onPick }: Picking): JSX.Element {
  const { game } = useDex();
  return (
    <>
      <p class="small muted">A bot plays this team in a link battle, where there are no badges and no bag.</p>
      <PasteForm name="opponent" onSubmit={(text) => chooseTeam(text, onPick, game)} />
    </>
  );
}

const PICKERS = { trainer: TrainerPicker, wild: WildPicker, bot: BotPicker };
const KINDS = [
  ['trainer', 'Trainer'],
  ['wild', 'Wild Pokémon'],
  ['bot', 'Another team'],
] as const;

export function FoePicker({ onDone }: { onDone?: () => void }): JSX.Element {
  const [kind, setKind] = useState<keyof typeof PICKERS>('trainer');
  const Picker = PICKERS[kind];
  const pick: Picking['onPick'] = (...foes) => {
    pickFoes(...foes);
    onDone?.();
    scrollTo(0, 0);
  };
  return (
    <>
      <Segmented label="Kind of opponent" value={kind} options={KINDS} onChange={setKind} />
      <Picker onPick={pick} />
    </>
  );
}

export function FoeDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Pick an opponent" onClose={onClose}>
      <FoePicker onDone={onClose} />
    </Dialog>
  );
}
