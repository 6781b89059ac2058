// What the page has to say about the last thing done.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { IconButton } from './button.js';
import { Icon } from './icon.js';

const NEWS_MILLISECONDS = 5000;

const message = signal<{ text: string; isProblem: boolean } | null>(null);

/** Good news, which goes away by itself. */
export function showNews(text: string): void {
  const news = (message.value = { text, isProblem: false });
  setTimeout(() => {
    if (message.value === news) message.value = null;
  }, NEWS_MILLISECONDS);
}

/** A problem, which stays until it is dismissed or the person moves on. */
export function showProblem(text: string): void {
  message.value = { text, isProblem: true };
}

export function dismiss(): void {
  message.value = null;
}

export function dismissProblem(): void {
  if (message.peek()?.isProblem) dismiss();
}

export function Messages(): JSX.Element {
  const { text, isProblem } = message.value ?? {};
  return (
    <div class="messages" role="status">
      {text && (
        <div class={isProblem ? 'note bad' : 'note'} role={isProblem ? 'alert' : undefined}>
          <Icon name={isProblem ? 'alert' : 'check'} />
          <p class="grow">{text}</p>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
