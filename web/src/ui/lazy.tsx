import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { NOT_FETCHED } from '../attempt.js';
import { Pending } from './pending.js';

type Part<Props> = (props: Props) => JSX.Element;

/** A part of the page whose code is fetched when it is first shown, or on `preload`. */
export function lazy<Props extends object>(load: () => Promise<Part<Props>>): Part<Props> & { preload: () => void } {
  const state = signal<{ Loaded?: Part<Props>; problem?: string }>({});
  const fetchCode = async (): Promise<void> => {
    state.value = await load().then(
      (Loaded) => ({ Loaded }),
      () => ({ problem: NOT_FETCHED }),
    );
  };
  const preload = (): void => {
    if (!state.peek().Loaded) void fetchCode();
  };
  function Lazy(props: Props): JSX.Element {
    const { Loaded } = state.value;
    useLayoutEffect(preload, []);
    return Loaded ? <Loaded {...props} /> : <Pending of={state.value}>Loading…</Pending>;
  }
  return Object.assign(Lazy, { preload });
}
