// Controls that choose among a few values.
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Field } from './fields.js';

export type Option<T> = readonly [value: T, label: string];

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
}

export function Select<T>({
  value,
  options,
  onChange,
  ...labelled
}: ChoiceProps<T> & { hideLabel?: boolean }): JSX.Element {
  // It shows `value` and nothing else, even where a choice leaves that as it was.
  const choose = (select: HTMLSelectElement): void => {
    const [chosen] = options[select.selectedIndex];
    select.selectedIndex = options.findIndex(([option]) => option === value);
    onChange(chosen);
  };
  return (
    <Field {...labelled}>
      {(id) => (
        <select id={id} class="input" onChange={({ currentTarget }) => choose(currentTarget)}>
          {options.map(([option, text]) => (
            <option selected={option === value}>{text}</option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Segmented<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label class="stand-in">
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

/** The list with `item` in it or not, in the order of `all`. */
export function toggled<T>(all: readonly T[], list: readonly T[], item: T, isOn: boolean): T[] {
  return all.filter((other) => (other === item ? isOn : list.includes(other)));
}
