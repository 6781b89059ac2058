// Controls that are typed into. Each keeps its text and shows its error until it is put right, and blocks its form meanwhile.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Catalog, Named } from 'tallgrass';
import { attempt, type Attempt } from '../attempt.js';
import { typing } from '../state/history.js';
import { useFault } from './form.js';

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
          onInput={(event) => typing(() => onChange(event.currentTarget.value))}
        />
      )}
    </Field>
  );
}

interface Draft {
  /** Undefined while the field just shows its value. */
  readonly text: string | undefined;
  readonly problem: string | undefined;
  readonly events: {
    onInput: (event: { currentTarget: HTMLInputElement }) => void;
    onBlur: () => void;
    'aria-invalid': boolean;
  };
}

/**
 * Each keystroke is applied to things as they were before the typing began, and text that cannot be read puts them back. So
 * nothing is left of the "Thunder" on the way to "Thundershok", or of the 16 on the way to 160.
 */
function useDraft<T>(value: T, read: (text: string) => Attempt<T>, onChange: (value: T) => void): Draft {
  const [draft, setDraft] = useState<{ text: string; over: T } | null>(null);
  const origin = useRef<{ value: T; onChange: typeof onChange } | null>(null);
  // A value that changed some other way, such as by undo, replaces the text.
  const text = draft && draft.over === value ? draft.text : undefined;
  const outcome = text === undefined ? undefined : read(text);
  const problem = outcome?.problem;
  useFault(problem !== undefined);
  // Text that was refused can come right by itself, as when a higher level allows its HP.
  useLayoutEffect(() => {
    if (!outcome || outcome.problem !== undefined || outcome.value === value) return;
    setDraft(null);
    onChange(outcome.value);
  });
  const type = (typed: string): void => {
    if (text === undefined || !origin.current) origin.current = { value, onChange };
    const [start, reading] = [origin.current, read(typed)];
    const next = reading.problem === undefined ? reading.value : start.value;
    setDraft({ text: typed, over: next });
    if (next !== value) typing(() => start.onChange(next));
  };
  const onBlur = (): void => {
    origin.current = null;
    if (problem === undefined) setDraft(null);
  };
  return {
    text,
    problem,
    events: { onInput: (event) => type(event.currentTarget.value), onBlur, 'aria-invalid': problem !== undefined },
  };
}

interface NumberFieldProps extends Labelled {
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function NumberField({ value, min, max, onChange, ...labelled }: NumberFieldProps): JSX.Element {
  const read = (text: string): Attempt<number> =>
    /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max
      ? { value: Number(text) }
      : { problem: `From ${min} to ${max}` };
  const { text, problem, events } = useDraft(value, read, onChange);
  return (
    <Field {...labelled} problem={problem}>
      {(id) => <input id={id} class="input" type="number" {...{ min, max }} value={text ?? value} {...events} />}
    </Field>
  );
}

interface NameFieldProps extends Labelled {
  catalog: Catalog<Named>;
  /** An id, or '' for none. */
  value: string;
  /** It may be left empty. */
  isOptional?: boolean;
  onChange: (id: string) => void;
}

/** A species, move or item, typed in any spelling or picked from the browser's list of suggestions. */
export function NameField({ catalog, value, isOptional, onChange, ...labelled }: NameFieldProps): JSX.Element {
  const suggestions = useMemo(
    () =>
      catalog.all
        .map(({ name }) => name)
        .sort()
        .map((name) => <option value={name} />),
    [catalog],
  );
  const read = (text: string): Attempt<string> => {
    if (text.trim() !== '') return attempt(() => catalog.get(text).id);
    return isOptional ? { value: '' } : { problem: 'Give a name.' };
  };
  const known = catalog.find(value);
  const { text, problem, events } = useDraft(known?.id ?? value, read, onChange);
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
            placeholder={isOptional ? 'None' : undefined}
            value={text ?? known?.name ?? value}
            onFocus={(event) => event.currentTarget.select()}
            {...events}
          />
          <datalist id={`${id}-names`}>{suggestions}</datalist>
        </>
      )}
    </Field>
  );
}
