// Links that reproduce a fight or a calculation.
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attemptAsync } from './attempt.js';
import { decodeLink, encodeLink } from './state/link.js';
import { preparePacks } from './state/packs.js';
import type { Shared } from './state/schema.js';
import { checkShared, share } from './state/shared.js';
import { adoptTeam, changeFight, changeShelf, chooseGame, workspace } from './state/workspace.js';
import { Button } from './ui/button.js';
import { Dialog } from './ui/dialog.js';
import { CopyBox } from './ui/copy-box.js';
import { complain, hush, tell } from './ui/messages.js';
import { addressOf, screen } from './state/route.js';
import { shelfOf } from './state/storage.js';

function take(shared: Shared): void {
  const { game, subject } = shared;
  const own = shelfOf(workspace.value, game).packs;
  const packs = checkShared(shared, own);
  chooseGame(game);
  changeShelf({ packs });
  if ('calculation' in subject) changeShelf(subject);
  else {
    if (subject.fight.team) adoptTeam(subject.fight.team);
    changeFight(subject.fight);
  }
  if (JSON.stringify(packs) === JSON.stringify(own)) hush();
  else tell("The link's rules are now in force. Settings shows which packs are on.");
}

export async function openLink(code: string): Promise<void> {
  const { problem } = await attemptAsync(async () => {
    const shared = await decodeLink(code);
    await preparePacks(shared.packs);
    batch(() => take(shared));
  });
  if (problem) complain(`This link cannot be opened. ${problem}\nNothing of yours has changed.`);
}

export function LinkButton({ subject }: { subject: Shared['subject'] }): JSX.Element {
  const [address, setAddress] = useState<string | null>(null);
  const show = async (): Promise<void> => {
    setAddress(addressOf(screen.value, await encodeLink(share(workspace.value, subject))));
  };
  return (
    <>
      <Button icon="link" onClick={() => void show()}>
        Link
      </Button>
      {address && (
        <Dialog title="Share a link" onClose={() => setAddress(null)}>
          <p class="small muted">
            The link holds the Pokémon and settings themselves, so it gives the same figures to anyone who can reach
            this page. Nothing is uploaded.
          </p>
          <CopyBox label="Link" text={address} rows={4} />
        </Dialog>
      )}
    </>
  );
}
