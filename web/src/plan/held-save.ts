// Where the browser allows it, keeps hold of the save file and reads it again whenever the emulator writes it.
import { signal } from '@preact/signals';
import type { GameId } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import { attemptAsync, orRefuse, type Attempt } from '../attempt.js';
import { desk } from '../state/desk.js';
import { adoptRead } from '../state/workspace.js';
import { showNews, showProblem } from '../ui/messages.js';

// These are not standard yet, so the DOM's types lack them.
declare global {
  interface Window {
    showOpenFilePicker?: () => Promise<FileSystemFileHandle[]>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
  }
}

const POLL_MILLISECONDS = 1500;
const LARGEST_SAVE = 2 ** 20;

interface Held {
  readonly handle: FileSystemFileHandle;
  /** As it was last read. */
  readonly team: Team;
  readonly modified: number;
  /** Why the file as it now is could not be read. It may have been caught half written. */
  readonly problem?: string | undefined;
}

export const held = signal<Held | null>(null);

async function read(file: File | null, game?: GameId): Promise<Attempt<Team>> {
  if (file && file.size > LARGEST_SAVE) return { problem: 'It is not a battery save.' };
  const content = await file?.arrayBuffer().catch(() => null);
  if (!content) return { problem: 'It has been moved, or cannot be opened.' };
  return attemptAsync(async () =>
    (await orRefuse(import('../team/import-team.js'))).teamOfSave(new Uint8Array(content), game),
  );
}

async function reread(before: Held): Promise<void> {
  const {
    handle,
    team: { game },
  } = before;
  const file = await handle.getFile().catch(() => null);
  if (file?.lastModified === before.modified) return;
  const { value: team, problem } = await read(file, game);
  // A change waits while another game is on show, or while a dialog may be editing the team that it would replace.
  if (held.value !== before || desk.value !== game || document.querySelector('dialog')) return;
  held.value = team && file ? { handle, team, modified: file.lastModified } : { ...before, problem };
  if (!team || JSON.stringify(team) === JSON.stringify(before.team)) return;
  adoptRead(team);
  showNews(`${handle.name} has changed, and was read again.`);
}

async function poll(handle: FileSystemFileHandle): Promise<void> {
  while (held.value?.handle === handle) {
    await reread(held.value);
    await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
  }
}

/** Holds the file if it is a save, and gives its team. */
async function hold(handle: FileSystemFileHandle): Promise<{ team?: Team | undefined; problem?: string | undefined }> {
  const file = await handle.getFile().catch(() => null);
  const { value: team, problem } = await read(file);
  if (!file || !team) return { problem };
  held.value = { handle, team, modified: file.lastModified };
  void poll(handle);
  return { team };
}

/** Must be called during the drop itself. The files are opened as any others are. */
export function holdDropped(transfer: DataTransfer | null): void {
  for (const item of Array.from(transfer?.items ?? [])) {
    void item.getAsFileSystemHandle?.().then(
      (handle) => (handle instanceof FileSystemFileHandle ? hold(handle) : null),
      () => null,
    );
  }
}

export async function pickAndHold(): Promise<void> {
  // It is refused when the person cancels.
  const [handle] = (await window.showOpenFilePicker?.().catch(() => null)) ?? [];
  if (!handle) return;
  const { team, problem } = await hold(handle);
  if (team) adoptRead(team);
  else showProblem(`Could not open ${handle.name}. ${problem}`);
}
