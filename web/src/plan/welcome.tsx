import type { JSX } from 'preact';
import { FileButton } from '../ui/file-button.js';
import { Examples } from '../team/examples.js';
import { importTeam } from '../team/import-team.js';
import { PasteForm } from '../team/paste-form.js';
import { BuildButton } from '../team/team-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { Opener } from '../ui/opener.js';

function pasteDialog(close: () => void): JSX.Element {
  return (
    <Dialog title="Paste a team" onClose={close}>
      <PasteForm onSubmit={(text) => importTeam(text, close)} />
    </Dialog>
  );
}

/** What there is to see before there is a team. */
export function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <header class="stack">
        <h2 class="figure large">Will your team beat this trainer?</h2>
        <p class="muted">
          Tallgrass plays the fight ten thousand times by the cartridge's own rules, against the trainer's real AI. Then
          it tells you who is at risk, and from what.
        </p>
      </header>
      <section class="stack drop-zone" aria-label="Bring your team">
        <h3>Drop your save file here</h3>
        <p class="small muted">
          A .sav or .srm from Red, Blue, Yellow, Emerald, FireRed or LeafGreen. It never leaves your machine.
        </p>
        <div class="row wrap">
          <FileButton look="primary">Open a save</FileButton>
          <Opener dialog={pasteDialog}>Paste a team</Opener>
          <BuildButton />
        </div>
      </section>
      <section class="stack">
        <h3 class="eyebrow">Or try an example</h3>
        <Examples />
      </section>
    </div>
  );
}
