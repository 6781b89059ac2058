// Links that reproduce a fight or a calculation.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from 'tallgrass/formats';
import { attemptAsync } from './attempt.js';
import { desk, lastGame, LINK_DESK } from './state/desk.js';
import { decodeLink, encodeLink } from './state/link.js';
import { addressOf, screen } from './state/route.js';
import type { Shared } from './state/schema.js';
import { adoptLink, awaitedPacks, share, stopWaiting, takeLink } from './state/shared.js';
import { chooseGame } from './state/workspace.js';
import { Button } from './ui/button.js';
import { CopyBox } from './ui/copy-box.js';
import { Dialog } from './ui/dialog.js';
import { FileButton } from './ui/file-button.js';
import { showProblem } from './ui/messages.js';

export async function openLink(code: string): Promise<void> {
  const { problem } = await attemptAsync(async () => takeLink(await decodeLink(code)));
  if (problem) showProblem(`This link cannot be opened. ${problem}\nNothing of yours has changed.`);
}

/** Says that a link is on show, or is waiting for its packs. */
export function LinkBanner(): JSX.Element | null {
  const lacks = awaitedPacks.value.map((name) => `"${name}"`);
  if (lacks.length > 0) {
    return (
      <section class="note warn banner" aria-label="A shared link">
        <p class="grow">
          This link needs the data {lacks.length > 1 ? 'packs' : 'pack'} {listed(lacks)}. Drop the sender's{' '}
          {lacks.length > 1 ? 'copies' : 'copy'} on this page, and it will open. Your own packs stay as they are.
        </p>
        <FileButton>Open the packs</FileButton>
        <Button onClick={stopWaiting}>Forget the link</Button>
      </section>
    );
  }
  if (desk.value !== LINK_DESK) return null;
  return (
    <section class="note banner" aria-label="A shared link">
      <p class="grow">
        <strong>This is a shared link.</strong> Your own work is kept apart, and nothing here changes it.
      </p>
      <Button onClick={() => chooseGame(lastGame())}>Back to my work</Button>
      <Button onClick={adoptLink}>Copy it to my work</Button>
    </section>
  );
}

export function LinkButton({ subject }: { subject: Shared['subject'] }): JSX.Element {
  const [address, setAddress] = useState<string | null>(null);
  const show = async (): Promise<void> => {
    setAddress(addressOf(screen.value, await encodeLink(share(subject))));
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
