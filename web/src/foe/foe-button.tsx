import type { JSX } from 'preact';
import { lazy } from '../ui/lazy.js';
import { Opener } from '../ui/opener.js';

const FoeDialog = lazy(async () => (await import('./foe-picker.js')).FoeDialog);

export function FoeButton({ children }: { children: string }): JSX.Element {
  return <Opener dialog={(close) => <FoeDialog onClose={close} />}>{children}</Opener>;
}
