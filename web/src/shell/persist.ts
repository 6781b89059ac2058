import { loadWorkspace, saveWorkspace } from '../state/storage.js';
import { workspace } from '../state/workspace.js';
import { complain } from '../ui/messages.js';

let hasComplained = false;

/** A browser throws if its storage is switched off or full. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    if (!hasComplained)
      complain(
        "This browser's storage is off or full, so changes will be lost on closing. Copy a link to keep a fight.",
      );
    hasComplained = true;
  }
}

/** Restores the last visit's workspace, and stores each change from now on. */
export function persistWorkspace(): void {
  withStorage((storage) => {
    const loaded = loadWorkspace(storage);
    workspace.value = loaded.workspace;
    if (loaded.problem) complain(loaded.problem);
  });
  const restored = workspace.value;
  workspace.subscribe((changed) => {
    if (changed !== restored) withStorage((storage) => saveWorkspace(storage, changed));
  });
}
