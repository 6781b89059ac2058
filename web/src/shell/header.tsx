import type { JSX } from 'preact';
import { GAMES, loadGame, type GameId } from 'tallgrass';
import { attemptAsync } from '../attempt.js';
import { chooseGame, game, packSpecs } from '../state/workspace.js';
import { Select } from '../ui/choices.js';
import { Icon } from '../ui/icon.js';
import { Chip } from '../ui/marks.js';
import { Opener } from '../ui/opener.js';
import { screen, SCREENS, type Screen } from '../state/route.js';
import { SettingsDialog } from './settings-dialog.js';
import { complain } from '../ui/messages.js';

export const TITLES: Record<Screen, string> = {
  plan: 'Plan a fight',
  battle: 'Battle',
  calculator: 'Calculator',
  chart: 'Type chart',
};

const GAME_OPTIONS = GAMES.map(({ id, name, aliases }) => [id, [name, ...aliases].join('/')] as const);

let latestChoice: GameId | undefined;

/** Games take different times to fetch, so only the last one chosen is taken up. */
async function changeGame(id: GameId): Promise<void> {
  latestChoice = id;
  const { problem } = await attemptAsync(() => loadGame(id));
  if (problem) complain(problem);
  else if (id === latestChoice) chooseGame(id);
}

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
      <Select label="Game" hideLabel value={game.value} options={GAME_OPTIONS} onChange={(id) => void changeGame(id)} />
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
