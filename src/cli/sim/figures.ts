// How the answer writes its numbers.
import { estimate } from '../../analysis/index.js';
import type { Style, Terminal } from '../terminal.js';

const BAR_WIDTH = 20;

/** It never rounds to 0% or 100%: a small risk is not the same as none. */
export function percent(rate: number, digits = 1): string {
  const least = 10 ** -digits;
  const value = 100 * rate;
  if (value > 0 && value < least / 2) return `<${least}%`;
  if (value < 100 && value >= 100 - least / 2) return `>${100 - least}%`;
  return `${value.toFixed(digits)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The 95% interval, rounded outwards. */
export function interval(count: number, trials: number, terminal: Terminal): string {
  const { low, high } = estimate(count, trials);
  const [from, to] = [Math.floor(1000 * low), Math.ceil(1000 * high)].map((tenths) => (tenths / 10).toFixed(1));
  return terminal.paint('dim', `${from}–${to}%`);
}

/** Two cells: a chance, and its interval. */
export function chance(count: number, trials: number, terminal: Terminal): string[] {
  return trials === 0 ? ['–', ''] : [percent(count / trials), interval(count, trials, terminal)];
}

export function bar(count: number, trials: number, style: Style, terminal: Terminal): string {
  const filled = Math.round(BAR_WIDTH * estimate(count, trials).rate);
  return terminal.paint(style, '█'.repeat(filled)) + terminal.paint('dim', '·'.repeat(BAR_WIDTH - filled));
}
