import type { Tally } from '../../analysis/index.js';
import { percent } from '../../formats/index.js';
import { bar, counted } from '../figures.js';
import type { Terminal } from '../terminal.js';
import { battlesIn } from './results.js';

const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = '\r\x1b[2K';
/** A line that wrapped could not be drawn over. */
const NARROWEST_WITH_DETAIL = 80;

/** A line on standard error that is drawn over as battles finish, if that is a terminal. */
export class Progress {
  private drawnAt = performance.now();

  constructor(
    private readonly total: number,
    private readonly terminal: Terminal,
  ) {}

  update(tallies: readonly Tally[]): void {
    const { terminal, total } = this;
    if (!terminal.stderr.isTTY || performance.now() - this.drawnAt < REDRAW_MILLISECONDS) return;
    this.drawnAt = performance.now();
    const done = battlesIn(tallies);
    const odds = tallies.length === 1 ? `, p1 has won ${percent(tallies[0].wins.p1 / done)}` : '';
    const isWide = (terminal.stderr.columns ?? 0) >= NARROWEST_WITH_DETAIL;
    const detail = isWide ? ` of ${counted(total, 'battle')}${odds}` : '';
    terminal.stderr.write(`${CLEAR_LINE}${bar(done, total, 'cyan', terminal)} ${percent(done / total, 0)}${detail}`);
  }

  clear(): void {
    if (this.terminal.stderr.isTTY) this.terminal.stderr.write(CLEAR_LINE);
  }
}
