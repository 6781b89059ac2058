import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attemptAsync } from '../attempt.js';
import { keptDraft } from '../state/drafts.js';
import { Button } from '../ui/button.js';
import { Field } from '../ui/fields.js';
import { Note } from '../ui/marks.js';

const SAMPLE = 'Pikachu\nLevel: 14\n- Thunder Shock\n- Quick Attack';

/** `onSubmit` may throw a refusal, which is shown with the text left as it was. */
export function PasteForm({
  name = 'team',
  onSubmit,
}: {
  name?: string;
  onSubmit: (text: string) => void;
}): JSX.Element {
  const { value: text, set: setText, forget } = keptDraft(`paste-${name}`, null, '');
  const [refusal, setRefusal] = useState<{ of: string; problem: string | undefined }>();
  const problem = refusal?.of === text && refusal.problem;
  const submit = async (): Promise<void> => {
    const { problem } = await attemptAsync(() => onSubmit(text));
    setRefusal({ of: text, problem });
    if (!problem) forget();
  };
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
        <Button look="primary" disabled={text.trim() === ''} onClick={() => void submit()}>
          Use this team
        </Button>
      </div>
    </div>
  );
}
