import { percent } from '../formats/index.js';
import { bar } from './figures.js';
import { plain, type Terminal } from './terminal.js';

const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = '\r\x1b[2K';
/** The bar and the percentage take this many columns. */
const BAR_COLUMNS = 26;

/** A line on standard error that is drawn over as work goes on, if that is a terminal. */
export class Progress {
  private drawnAt = performance.now();

  constructor(private readonly terminal: Terminal) {}

  get isShown(): boolean {
    return this.terminal.stderr.isTTY === true;
  }

  /** `done` is from 0 to 1. */
  update(done: number, detail: string): void {
    const { terminal } = this;
    if (!this.isShown || performance.now() - this.drawnAt < REDRAW_MILLISECONDS) return;
    this.drawnAt = performance.now();
    // A line that wrapped could not be drawn over.
    const fits = BAR_COLUMNS + detail.length < (terminal.stderr.columns ?? 0);
    const filled = bar(Math.round(100 * done), 100, 'cyan', terminal);
    terminal.stderr.write(`${CLEAR_LINE}${filled} ${percent(done, 0)}${fits ? ` ${plain(detail)}` : ''}`);
  }

  clear(): void {
    if (this.isShown) this.terminal.stderr.write(CLEAR_LINE);
  }
}
