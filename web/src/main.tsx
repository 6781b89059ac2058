import { render } from 'preact';
import { attemptAsync } from './attempt.js';
import { resumeBattle } from './battle/session.js';
import { App } from './shell/app.js';
import { complain } from './shell/messages.js';
import { persistWorkspace } from './shell/persist.js';
import { followAddress } from './shell/route.js';
import { openLink } from './shell/sharing.js';
import { preparePacks } from './state/packs.js';
import { workspace } from './state/workspace.js';
import './styles/index.css';
import { warmUp } from './work/pool.js';

async function start(): Promise<void> {
  persistWorkspace();
  const shelves = Object.values(workspace.value.shelves);
  const { problem } = await attemptAsync(() => preparePacks(shelves.flatMap(({ packs }) => packs)));
  if (problem) complain(problem);
  else resumeBattle();
  followAddress((code) => void openLink(code));
  render(<App />, document.getElementById('app') as HTMLElement);
  warmUp();
}

void start();
