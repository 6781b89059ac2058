import { render } from 'preact';
import { openLink } from './sharing.js';
import { App } from './shell/app.js';
import { connectStorage } from './shell/persist.js';
import { fetchWhatIsNeeded } from './state/ready.js';
import { followAddress } from './state/route.js';
import './styles/index.css';
import { warmUp } from './work/pool.js';

connectStorage();
fetchWhatIsNeeded();
followAddress((code) => void openLink(code));
render(<App />, document.getElementById('app') as HTMLElement);
warmUp();
