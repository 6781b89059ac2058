// Controls that are typed into. Each keeps a draft, and reports only values that are valid.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { Catalog, Named } from 'tallgrass';
import { attempt } from '../attempt.js';

interface Labelled {
  label: string;
  /** For a field in a table, whose headings already say what it is. */
  hideLabel?: boolean;
}

interface FieldProps extends Labelled {
  problem?: string;
  /** Renders the control, which must take this id. */
  children: (id: string) => ComponentChildren;
}

export function Field({ label, hideLabel, problem, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label class={hideLabel ? 'unseen' : 'field-label'} for={id}>
        {label}
      </label>
      {children(id)}
      {problem && (
        <span class="tiny bad" role="alert">
          {problem}
        </span>
      )}
    </div>
  );
}

interface TextFieldProps extends Labelled {
  value: string;
  longest: number;
  placeholder?: string;
  onChange: (value: string) => void;
}

export function TextField({ value, longest, placeholder, onChange, ...labelled }: TextFieldProps): JSX.Element {
  return (
    <Field {...labelled}>
      {(id) => (
        <input
          id={id}
          class="input"
          autocomplete="off"
          {...{ value, placeholder }}
          maxLength={longest}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface NumberFieldProps extends Labelled {
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function NumberField({ value, min, max, onChange, ...labelled }: NumberFieldProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const isValid = (text: string): boolean => /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const problem = draft && !isValid(draft) ? `From ${min} to ${max}` : undefined;
  return (
    <Field {...labelled} problem={problem}>
      {(id) => (
        <input
          id={id}
          class="input"
          type="number"
          {...{ min, max }}
          value={draft ?? value}
          aria-invalid={problem !== undefined}
          onInput={({ currentTarget: { value: text } }) => {
            setDraft(text);
            if (isValid(text)) onChange(Number(text));
          }}
          onBlur={() => setDraft(null)}
        />
      )}
    </Field>
  );
}

interface NameFieldProps extends Labelled {
  catalog: Catalog<Named>;
  /** An id. */
  value: string | undefined;
  onChange: (id: string) => void;
  /** Given only if the field may be left empty. */
  onClear?: () => void;
}

/** A species, move or item, typed in any spelling or picked from the browser's list of suggestions. */
export function NameField({ catalog, value, onChange, onClear, ...labelled }: NameFieldProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string>();
  const suggestions = useMemo(
    () =>
      catalog.all
        .map(({ name }) => name)
        .sort()
        .map((name) => <option value={name} />),
    [catalog],
  );
  const type = (text: string): void => {
    const id = catalog.find(text)?.id;
    setDraft(text);
    setProblem(undefined);
    if (id && id !== value) onChange(id);
  };
  const finish = (text: string): void => {
    const refusal = text.trim() === '' ? onClear?.() : attempt(() => catalog.get(text)).problem;
    if (refusal) setProblem(refusal);
    else setDraft(null);
  };
  return (
    <Field {...labelled} problem={problem}>
      {(id) => (
        <>
          <input
            id={id}
            class="input"
            list={`${id}-names`}
            autocomplete="off"
            spellcheck={false}
            placeholder={onClear && 'None'}
            value={draft ?? (value === undefined ? '' : (catalog.find(value)?.name ?? value))}
            aria-invalid={problem !== undefined}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => type(event.currentTarget.value)}
            onChange={(event) => finish(event.currentTarget.value)}
          />
          <datalist id={`${id}-names`}>{suggestions}</datalist>
        </>
      )}
    </Field>
  );
}
