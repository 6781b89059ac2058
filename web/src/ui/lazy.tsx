import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NOT_FETCHED } from '../attempt.js';
import { Pending } from './pending.js';

type Part<Props> = (props: Props) => JSX.Element;

/** A part of the page whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<Part<Props>>): Part<Props> {
  const state = signal<{ Loaded?: Part<Props>; problem?: string }>({});
  const fetchCode = async (): Promise<void> => {
    state.value = await load().then(
      (Loaded) => ({ Loaded }),
      () => ({ problem: NOT_FETCHED }),
    );
  };
  return function Lazy(props) {
    const { Loaded } = state.value;
    useEffect(() => {
      if (!Loaded) void fetchCode();
    }, []);
    return Loaded ? <Loaded {...props} /> : <Pending of={state.value}>Loading…</Pending>;
  };
}
