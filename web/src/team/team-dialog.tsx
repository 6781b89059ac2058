import type { JSX } from 'preact';
import type { PokemonSet } from 'tallgrass';
import { printTeam } from 'tallgrass/formats';
import { useContext, useState } from 'preact/hooks';
import { attempt } from '../attempt.js';
import { FileButton, OpenFiles } from '../ui/file-button.js';
import { useDex } from '../state/dex.js';
import { adoptTeam, fight, RECORDS } from '../state/workspace.js';
import { Tile } from '../ui/button.js';
import { Segmented } from '../ui/choices.js';
import { CopyBox } from '../ui/copy-box.js';
import { Dialog } from '../ui/dialog.js';
import { Note } from '../ui/marks.js';
import { Opener } from '../ui/opener.js';
import { nameOf } from '../words.js';
import { Examples } from './examples.js';
import { importTeam } from './import-team.js';
import { PasteForm } from './paste-form.js';
import { PokemonDialog } from './pokemon-dialog.js';
import { freshSet } from './sets.js';
import { Lineup } from './summary.js';
import { teamOf } from './team-of.js';

type Closable = { onClose: () => void };

/** Starts a team from its first Pokémon. */
export function BuildDialog({ onClose, onDone }: Closable & { onDone?: (() => void) | undefined }): JSX.Element {
  const dex = useDex();
  const save = (set: PokemonSet): void => {
    adoptTeam(teamOf([set], dex));
    onDone?.();
  };
  return <PokemonDialog set={freshSet(dex)} onClose={onClose} onSave={save} />;
}

function Load({ onClose }: Closable): JSX.Element {
  const openFiles = useContext(OpenFiles);
  const open = (files: File[]): void => {
    onClose();
    openFiles(files);
  };
  return (
    <>
      <div class="row wrap">
        <FileButton onFiles={open}>Open a save or a team</FileButton>
        <Opener icon="edit" dialog={(close) => <BuildDialog onClose={close} onDone={onClose} />}>
          Build one
        </Opener>
      </div>
      <PasteForm onSubmit={(text) => importTeam(text, onClose)} />
    </>
  );
}

function Earlier({ onClose }: Closable): JSX.Element {
  const dex = useDex();
  const earlierTeams = RECORDS.earlierTeams.value;
  return (
    <div class="stack tight">
      <p class="small muted">When you load another team, the one that it replaces is kept here.</p>
      {earlierTeams.map((team) => (
        <Tile
          onClick={() => {
            adoptTeam(team);
            onClose();
          }}
        >
          <strong class="grow clip">{team.name ?? team.party.map((set) => nameOf(set, dex)).join(', ')}</strong>
          <Lineup party={team.party} />
        </Tile>
      ))}
    </div>
  );
}

function Export(): JSX.Element {
  const dex = useDex();
  const { value, problem } = attempt(() => printTeam(fight.value.team?.party ?? [], dex));
  return value === undefined ? (
    <Note tone="bad">{problem}</Note>
  ) : (
    <CopyBox label="Your team as a paste" text={value} rows={12} />
  );
}

const PANES = { Load, Earlier, Examples, Export };
const TABS = Object.keys(PANES).map((name) => [name as keyof typeof PANES, name] as const);

export function TeamDialog({ onClose }: Closable): JSX.Element {
  const [tab, setTab] = useState<keyof typeof PANES>('Load');
  const Pane = PANES[tab];
  return (
    <Dialog title="Change your team" onClose={onClose}>
      <Segmented label="Source" value={tab} options={TABS} onChange={setTab} />
      <Pane onClose={onClose} />
    </Dialog>
  );
}
