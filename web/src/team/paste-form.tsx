import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attemptAsync } from '../attempt.js';
import { Button } from '../ui/button.js';
import { Field } from '../ui/fields.js';
import { Note } from '../ui/marks.js';

const SAMPLE = 'Pikachu\nLevel: 14\n- Thunder Shock\n- Quick Attack';

/** `onSubmit` may throw a refusal, which is shown with the text left as it was. */
export function PasteForm({ onSubmit }: { onSubmit: (text: string) => void }): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  return (
    <div class="stack">
      <Field label="A team in Showdown's format">
        {(id) => (
          <textarea
            id={id}
            class="input"
            rows={8}
            spellcheck={false}
            placeholder={SAMPLE}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      {problem && <Note tone="bad">{problem}</Note>}
      <div>
        <Button
          look="primary"
          disabled={text.trim() === ''}
          onClick={() => void attemptAsync(() => onSubmit(text)).then(({ problem }) => setProblem(problem))}
        >
          Use this team
        </Button>
      </div>
    </div>
  );
}
