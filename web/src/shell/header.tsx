import type { JSX } from 'preact';
import { GAMES } from 'tallgrass';
import { chooseGame, game, packSpecs } from '../state/workspace.js';
import { Segmented } from '../ui/choices.js';
import { Icon } from '../ui/icon.js';
import { Chip } from '../ui/marks.js';
import { Opener } from '../ui/opener.js';
import { screen, SCREENS, type Screen } from './route.js';
import { SettingsDialog } from './settings-dialog.js';

export const TITLES: Record<Screen, string> = {
  plan: 'Plan a fight',
  battle: 'Battle',
  calculator: 'Calculator',
  chart: 'Type chart',
};

const GAME_OPTIONS = GAMES.map(({ id, name, aliases }) => [id, [name, ...aliases].join('/')] as const);

export function Header(): JSX.Element {
  const packCount = packSpecs.value.length;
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
      <Segmented label="Game" value={game.value} options={GAME_OPTIONS} onChange={chooseGame} />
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
