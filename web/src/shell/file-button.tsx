import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../ui/icon.js';
import { openFiles } from './open-file.js';

interface FileButtonProps {
  look?: 'primary';
  /** Default: whatever dropping the files would do. */
  onFiles?: (files: File[]) => unknown;
  children: ComponentChildren;
}

export function FileButton({ look, onFiles = openFiles, children }: FileButtonProps): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    onFiles([...(input.files ?? [])]);
    // The same save is chosen again after each session of play.
    input.value = '';
  };
  return (
    <label class={`button stand-in ${look ?? ''}`}>
      <Icon name="file" />
      {children}
      <input type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
