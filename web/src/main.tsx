import { render } from 'preact';
import { keepForOffline } from './offline/register.js';
import { openLink } from './sharing.js';
import { anticipate } from './shell/anticipate.js';
import { App } from './shell/app.js';
import { connectStorage } from './shell/persist.js';
import './state/followed.js';
import { fetchWhatIsNeeded } from './state/ready.js';
import { followAddress } from './state/route.js';
import './styles/index.css';

connectStorage();
fetchWhatIsNeeded();
followAddress((code) => void openLink(code));
render(<App />, document.getElementById('app') as HTMLElement);
anticipate();
keepForOffline();
