import type { JSX } from 'preact';
import { Dialog } from '../ui/dialog.js';
import { importTeam } from './import-team.js';
import { PasteForm } from './paste-form.js';

export function PasteDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Paste a team" onClose={onClose}>
      <PasteForm onSubmit={(text) => importTeam(text, onClose)} />
    </Dialog>
  );
}
