import type { ComponentChildren, JSX } from 'preact';
import { Note } from './marks.js';

/** Stands in for an answer that has not come: what is being done, or why it could not be. */
export function Pending({
  of: { problem },
  children,
}: {
  of: { problem?: string | undefined };
  children: ComponentChildren;
}): JSX.Element {
  return problem ? <Note tone="bad">{problem}</Note> : <p class="small muted pending">{children}</p>;
}
