// Small things that show a value. A tone only ever repeats what the words beside it say.
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon.js';

export type Tone = 'good' | 'warn' | 'bad';

/** For a chance of something wanted. */
export function toneOfChance(rate: number): Tone {
  return rate >= 0.9 ? 'good' : rate >= 0.6 ? 'warn' : 'bad';
}

export function Meter({ share, tone }: { share: number; tone?: Tone }): JSX.Element {
  return (
    <span class={`meter ${tone ?? ''}`}>
      <span style={{ width: share > 0 ? `max(2px, ${100 * share}%)` : '0%' }} />
    </span>
  );
}

export function Chip({ tone, children }: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return <span class={`chip ${tone ?? ''}`}>{children}</span>;
}

export function Note({ tone, children }: { tone?: 'warn' | 'bad'; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`note ${tone ?? ''}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon name={tone ? 'alert' : 'info'} />
      <div class="grow">{children}</div>
    </div>
  );
}
