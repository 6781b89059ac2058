import { render } from 'preact';
import { keepForOffline } from './offline/register.js';
import { openLink } from './sharing.js';
import { App } from './shell/app.js';
import { connectStorage } from './shell/persist.js';
import './state/followed.js';
import { fetchWhatIsNeeded } from './state/ready.js';
import { followAddress } from './state/route.js';
import './styles/index.css';
import { warmUp } from './work/pool.js';

connectStorage();
fetchWhatIsNeeded();
followAddress((code) => void openLink(code));
render(<App />, document.getElementById('app') as HTMLElement);
// The first screen does not need the workers, but whatever the person does next will.
for (const type of ['pointermove', 'pointerdown', 'keydown', 'dragenter'])
  addEventListener(type, warmUp, { once: true });
keepForOffline();
