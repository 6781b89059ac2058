// A form knows which of its fields hold text that could not be taken, and is not submitted while any does.
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useId, useLayoutEffect, useMemo, useState } from 'preact/hooks';

interface FormState {
  readonly isBlocked: boolean;
  readonly report: (field: string, isFaulty: boolean) => void;
}

const FormContext = createContext<FormState | null>(null);

/** Tells the form around a field, if there is one, whether the field is at fault. */
export function useFault(isFaulty: boolean): void {
  const [field, report] = [useId(), useContext(FormContext)?.report];
  useLayoutEffect(() => {
    report?.(field, isFaulty);
    return () => report?.(field, false);
  }, [isFaulty]);
}

interface FormProps {
  class?: string;
  /** Something other than a field is wrong. */
  isBlocked?: boolean;
  /** Run by `Submit`, and by Enter in a field. */
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ isBlocked = false, onSubmit, ...rest }: FormProps): JSX.Element {
  const [faulty, setFaulty] = useState<readonly string[]>([]);
  const state = useMemo(
    (): FormState => ({
      isBlocked: isBlocked || faulty.length > 0,
      report: (field, isFaulty) =>
        setFaulty((all) =>
          all.includes(field) === isFaulty ? all : isFaulty ? [...all, field] : all.filter((other) => other !== field),
        ),
    }),
    [isBlocked, faulty],
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    if (!state.isBlocked) onSubmit();
  };
  return (
    <FormContext value={state}>
      <form noValidate onSubmit={submit} {...rest} />
    </FormContext>
  );
}

export function Submit({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <button type="submit" class="button primary" disabled={useContext(FormContext)?.isBlocked}>
      {children}
    </button>
  );
}
