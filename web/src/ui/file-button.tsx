import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Icon } from './icon.js';

/** What dropping some files on the page does. */
export const OpenFiles = createContext<(files: File[]) => unknown>(() => undefined);

interface FileButtonProps {
  look?: 'primary';
  /** Default: whatever dropping the files would do. */
  onFiles?: (files: File[]) => unknown;
  children: ComponentChildren;
}

export function FileButton({ look, onFiles, children }: FileButtonProps): JSX.Element {
  const openFiles = useContext(OpenFiles);
  const take = (input: HTMLInputElement): void => {
    (onFiles ?? openFiles)([...(input.files ?? [])]);
    // The same save is chosen again after each session of play.
    input.value = '';
  };
  return (
    <label class={`button stand-in ${look ?? ''}`}>
      <Icon name="file" />
      {children}
      <input type="file" multiple onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
