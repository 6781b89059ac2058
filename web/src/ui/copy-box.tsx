import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.js';

/** Text to take away. It is shown as well as copied, since a browser may refuse its clipboard. */
export function CopyBox({ label, text, rows }: { label: string; text: string; rows: number }): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
    } catch {
      setOutcome('The browser refused. Select the text and copy it yourself.');
    }
  };
  return (
    <div class="stack">
      <textarea
        class="input small"
        aria-label={label}
        readOnly
        rows={rows}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <Button look="primary" onClick={() => void copy()}>
          Copy
        </Button>
        <span class="small muted" role="status">
          {outcome}
        </span>
      </div>
    </div>
  );
}
