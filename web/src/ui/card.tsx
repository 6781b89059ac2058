import type { ComponentChildren, JSX } from 'preact';

interface CardProps {
  title: string;
  /** Controls to put beside the title. */
  actions?: ComponentChildren;
  /** What is shown is out of date, and its replacement is being worked out. */
  busy?: boolean;
  children: ComponentChildren;
}

export function Card({ title, actions, busy, children }: CardProps): JSX.Element {
  return (
    <section class="card stack" aria-label={title} aria-busy={busy} tabIndex={-1}>
      <header class="row spread wrap">
        <h2>{title}</h2>
        {actions && <div class="row wrap">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

/** For a button that goes away once it has acted: the keyboard's focus moves to its card. */
export function keepingFocus(act: () => void): () => void {
  return () => {
    document.activeElement?.closest<HTMLElement>('.card')?.focus({ preventScroll: true });
    act();
  };
}

/** Lets a wide table scroll sideways, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
