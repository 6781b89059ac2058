import type { JSX } from 'preact';
import { gameInfo, GAMES } from 'tallgrass';
import { desk, LINK_DESK, linkGame, showDesk } from '../state/desk.js';
import { packSpecs } from '../state/workspace.js';
import { Select } from '../ui/choices.js';
import { Icon } from '../ui/icon.js';
import { Chip } from '../ui/marks.js';
import { Opener } from '../ui/opener.js';
import { screen, SCREENS, type Screen } from '../state/route.js';
import { SettingsDialog } from './settings-dialog.js';
import { UndoButtons } from './undo-buttons.js';

export const TITLES: Record<Screen, string> = {
  plan: 'Plan a fight',
  follow: 'Follow',
  battle: 'Battle',
  calculator: 'Calculator',
  chart: 'Type chart',
};

const GAME_OPTIONS = GAMES.map(({ id, name, aliases }) => [id, [name, ...aliases].join('/')] as const);

export function Header(): JSX.Element {
  const packCount = packSpecs.value.length;
  const linked = linkGame.value ? [[LINK_DESK, `Link (${gameInfo(linkGame.value).name})`] as const] : [];
  return (
    <header class="masthead">
      <a class="brand" href="#plan" aria-label="Tallgrass">
        <img src="./icon.svg" alt="" width="28" height="28" />
        <span>Tallgrass</span>
      </a>
      <nav aria-label="Screens">
        {SCREENS.map((name) => (
          <a href={`#${name}`} aria-current={screen.value === name ? 'page' : undefined}>
            <Icon name={name} />
            {TITLES[name]}
          </a>
        ))}
      </nav>
      <UndoButtons />
      <Select label="Game" hideLabel value={desk.value} options={[...GAME_OPTIONS, ...linked]} onChange={showDesk} />
      <Opener look="quiet" icon="settings" dialog={(close) => <SettingsDialog onClose={close} />}>
        <span class="unseen-on-phone">Settings</span>
        {packCount > 0 && (
          <Chip tone="warn">
            {packCount}
            <span class="unseen-on-phone"> {packCount === 1 ? 'pack' : 'packs'}</span>
          </Chip>
        )}
      </Opener>
    </header>
  );
}
