import { render } from 'preact';
import { loadGame } from 'tallgrass';
import { attemptAsync } from './attempt.js';
import { resumeBattle } from './battle/session.js';
import { App } from './shell/app.js';
import { complain } from './ui/messages.js';
import { persistWorkspace } from './shell/persist.js';
import { followAddress } from './state/route.js';
import { openLink } from './sharing.js';
import { preparePacks } from './state/packs.js';
import { game, workspace } from './state/workspace.js';
import './styles/index.css';
import { warmUp } from './work/pool.js';

async function start(): Promise<void> {
  persistWorkspace();
  const shelves = Object.values(workspace.value.shelves);
  const { problem } = await attemptAsync(() =>
    Promise.all([loadGame(game.value), preparePacks(shelves.flatMap(({ packs }) => packs))]),
  );
  if (problem) complain(problem);
  else await resumeBattle();
  followAddress((code) => void openLink(code));
  render(<App />, document.getElementById('app') as HTMLElement);
  warmUp();
}

void start();
