import type { JSX } from 'preact';
import { loadPackLibrary } from '../state/packs.js';
import { changeSettings, settings } from '../state/workspace.js';
import { Segmented } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { lazy } from '../ui/lazy.js';

const PackSettings = lazy(async () => {
  await loadPackLibrary();
  return (await import('./pack-settings.js')).PackSettings;
});

const THEMES = [
  ['auto', 'Automatic'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <div class="row spread wrap">
        <h3>Theme</h3>
        <Segmented
          label="Theme"
          value={settings.value.theme}
          options={THEMES}
          onChange={(theme) => changeSettings({ theme })}
        />
      </div>
      <PackSettings />
    </Dialog>
  );
}
