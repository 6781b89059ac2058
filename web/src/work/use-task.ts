import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Attempt } from '../attempt.js';
import { runTask } from './pool.js';
import { keyOf, type Input, type Output, type Rules, type TaskName } from './protocol.js';

export interface Progress<T> {
  /** While `busy`, this is the answer to the previous input, if there was one. */
  readonly value?: T | undefined;
  readonly problem?: string | undefined;
  readonly busy: boolean;
}

/** A task's answer to each input as it comes. All are worked out again whenever the content of any input changes. */
export function useTasks<Name extends TaskName>(
  name: Name,
  inputs: readonly Input<Name>[],
  rules: Rules,
): Progress<Output<Name>>[] {
  const control = useMemo(() => new AbortController(), [name, keyOf(inputs), rules]);
  const [answers, setAnswers] = useState<Record<number, Attempt<Output<Name>> & { of: AbortController }>>({});
  useEffect(() => {
    inputs.forEach(async (input, i) => {
      const outcome = await runTask(name, input, rules, control.signal);
      setAnswers((others) => ({ ...others, [i]: { ...outcome, of: control } }));
    });
    return () => control.abort();
  }, [control]);
  return inputs.map((_, i) => {
    const { of, value, problem } = answers[i] ?? {};
    return of === control ? { value, problem, busy: false } : { value, busy: true };
  });
}

export function useTask<Name extends TaskName>(name: Name, input: Input<Name>, rules: Rules): Progress<Output<Name>> {
  return useTasks(name, [input], rules)[0];
}
