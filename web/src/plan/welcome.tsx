import type { JSX } from 'preact';
import { FileButton } from '../ui/file-button.js';
import { Examples } from '../team/examples.js';
import { lazy } from '../ui/lazy.js';
import { Opener } from '../ui/opener.js';

const BuildDialog = lazy(async () => (await import('../team/team-dialog.js')).BuildDialog);
const PasteDialog = lazy(async () => (await import('../team/paste-dialog.js')).PasteDialog);

/** What there is to see before there is a team. */
export function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <header class="stack">
        <h2 class="figure large">Will your team beat this trainer?</h2>
        <p class="muted">
          Tallgrass plays the fight thousands of times by the cartridge's own rules, against the trainer's real AI. Then
          it tells you who should lead, what to do, and where the risk lies.
        </p>
      </header>
      <section class="stack drop-zone" aria-label="Bring a team">
        <h3>Drop your save file here</h3>
        <p class="small muted">
          A .sav or .srm from Red, Blue, Yellow, Emerald, FireRed or LeafGreen. It never leaves your machine.
        </p>
        <div class="row wrap">
          <FileButton look="primary">Open a save</FileButton>
          <Opener dialog={(close) => <PasteDialog onClose={close} />}>Paste a team</Opener>
          <Opener icon="edit" dialog={(close) => <BuildDialog onClose={close} />}>
            Build one
          </Opener>
        </div>
      </section>
      <section class="stack">
        <h3 class="eyebrow">Or try an example</h3>
        <Examples />
      </section>
    </div>
  );
}
