import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { holdDropped } from '../plan/held-save.js';
import { takeFiles } from './take-files.js';

/** Makes the whole window take dropped files. */
export function DropTarget(): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragover', () => setOver(true));
    on('dragleave', (event) => setOver(event.relatedTarget !== null));
    on('drop', (event) => {
      setOver(false);
      // A dialog would hide the outcome, and a form would go on editing a team that has been replaced.
      for (const dialog of document.querySelectorAll('dialog')) dialog.close();
      holdDropped(event.dataTransfer);
      takeFiles([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);
  return isOver ? <div class="drop-veil figure">Drop a save, a team, a replay or a pack</div> : null;
}
