import type { JSX } from 'preact';
import { RECORDS } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/card.js';

export function Changes({ changes }: { changes: readonly string[] }): JSX.Element {
  return (
    <ol class="stack tight small numbered">
      {changes.map((text) => (
        <li>{text}</li>
      ))}
    </ol>
  );
}

/** What the last pick asks of the player, until they have done it. */
export function ChecklistCard(): JSX.Element | null {
  const changes = RECORDS.checklist.value;
  if (changes.length === 0) return null;
  return (
    <Card
      title="To do in the game"
      actions={
        <Button icon="check" onClick={() => RECORDS.checklist.clear()}>
          Done
        </Button>
      }
    >
      <Changes changes={changes} />
    </Card>
  );
}
