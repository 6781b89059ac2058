// The address names the screen, and in a shared link carries its content: `#plan` or `#plan/CODE`.
import { signal } from '@preact/signals';

export const SCREENS = ['plan', 'follow', 'battle', 'calculator', 'chart'] as const;
export type Screen = (typeof SCREENS)[number];

export const screen = signal<Screen>('plan');

export function goTo(target: Screen): void {
  screen.value = target;
}

export function addressOf(target: Screen, code: string): string {
  return new URL(`#${target}/${code}`, location.href).href;
}

/** Follows the address from now on. A link's code is handed over once, so that a reload keeps later changes. */
export function followAddress(openLink: (code: string) => void): void {
  const follow = (): void => {
    const [name, ...code] = location.hash.slice(1).split('/');
    screen.value = SCREENS.find((known) => known === name) ?? 'plan';
    if (code.length === 0) return;
    history.replaceState(null, '', `#${screen.value}`);
    openLink(code.join('/'));
  };
  addEventListener('hashchange', follow);
  follow();
  screen.subscribe((name) => {
    if ((location.hash.slice(1) || 'plan') !== name) location.hash = name;
  });
}
