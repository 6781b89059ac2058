import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Pending } from './pending.js';

type Part = () => JSX.Element;

/** A part of the page whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<Part>): Part {
  const state = signal<{ Loaded?: Part; problem?: string }>({});
  const fetchCode = async (): Promise<void> => {
    const problem = 'This part of the page could not be fetched. Check that its server is running, then reload.';
    state.value = await load().then(
      (Loaded) => ({ Loaded }),
      () => ({ problem }),
    );
  };
  return function Lazy() {
    const { Loaded } = state.value;
    useEffect(() => {
      if (!Loaded) void fetchCode();
    }, []);
    return Loaded ? <Loaded /> : <Pending of={state.value}>Loading…</Pending>;
  };
}
