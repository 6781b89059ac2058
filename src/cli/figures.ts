// How the commands write their numbers.
import { estimate } from '../analysis/index.js';
import { percent } from '../formats/index.js';
import type { Style, Terminal } from './terminal.js';

const BAR_WIDTH = 20;

export function counted(count: number, noun: string): string {
  return `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The 95% interval, rounded outwards. */
function interval(count: number, trials: number, terminal: Terminal): string {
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
