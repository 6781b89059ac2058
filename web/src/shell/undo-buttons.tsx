import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { pending, travel, type Direction } from '../state/history.js';
import { goTo } from '../state/route.js';
import { IconButton } from '../ui/button.js';
import { showNews } from '../ui/messages.js';

const WORDS = { undo: ['Undo', 'Undid'], redo: ['Redo', 'Redid'] } as const;

function go(direction: Direction): void {
  const step = travel(direction);
  if (!step) return;
  goTo(step.screen);
  showNews(`${WORDS[direction][1]} ${step.label}.`);
}

/** A text field has an undo of its own, and a dialog hides what would change. */
function onKey(event: KeyboardEvent): void {
  const direction = { z: event.shiftKey ? 'redo' : 'undo', y: 'redo' }[event.key.toLowerCase()] as
    Direction | undefined;
  const isTyping = document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])');
  if (!direction || !(event.ctrlKey || event.metaKey) || isTyping || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  go(direction);
}

export function UndoButtons(): JSX.Element {
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <span class="row undo-buttons">
      {(['undo', 'redo'] as const).map((direction) => {
        const label = pending.value[direction];
        const name = label ? `${WORDS[direction][0]} ${label}` : `Nothing to ${direction}`;
        return <IconButton icon={direction} label={name} disabled={!label} onClick={() => go(direction)} />;
      })}
    </span>
  );
}
