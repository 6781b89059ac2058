import { createInterface, type Interface } from 'node:readline';
import { findChoice } from '../../formats/index.js';
import { TallgrassError } from '../../index.js';
import { table } from '../table.js';
import type { Terminal } from '../terminal.js';
import { ORDERS, type Console, type Reply } from './console.js';
import type { Question } from './question.js';
import { fieldLines } from './screen.js';
import type { Session } from './session.js';

/** Plain lines out and typed choices in, for pipes. With `isJson`, each thing that it prints is a line of JSON. */
export class Typed implements Console {
  private readonly input: Interface;
  private readonly lines: AsyncIterator<string>;
  /** The rest of a line that held several replies. */
  private pending: string[] = [];

  constructor(
    private readonly terminal: Terminal,
    signal: AbortSignal,
    private readonly isJson: boolean,
  ) {
    this.input = createInterface({ input: terminal.stdin, signal, crlfDelay: Infinity });
    this.lines = this.input[Symbol.asyncIterator]();
  }

  show({ battle, news }: Session): void {
    if (this.isJson) this.terminal.json({ events: news.events, view: battle.view(), result: battle.result });
    else this.terminal.print(...news.story, '', ...fieldLines(battle, this.terminal));
  }

  say(lines: readonly string[]): void {
    if (this.isJson) this.terminal.json({ message: lines.join('\n') });
    else this.terminal.print(...lines);
  }

  async ask({ battle }: Session, { position, text, answers }: Question): Promise<Reply> {
    const rows = answers.map(({ choice, label, details }) => [`  ${choice}`, label, ...details]);
    if (this.isJson) this.terminal.json({ position, options: answers.map(({ choice }) => choice) });
    else this.terminal.print('', `${text} (or ${ORDERS.join(', ')})`, ...table(rows));
    for (let words = await this.read(); words !== null; words = await this.read()) {
      const order = ORDERS.find((name) => name === words?.toLowerCase());
      try {
        if (order) return order;
        const choice = findChoice(battle, position, words);
        if (answers.some((answer) => answer.choice === choice)) return { choice };
        throw new TallgrassError('bad-choice', 'Its partner is already switching to that Pokémon.');
      } catch (error) {
        if (!(error instanceof TallgrassError)) throw error;
        this.pending = [];
        this.say([error.message]);
      }
    }
    return null;
  }

  async pick(message: string, labels: readonly string[]): Promise<number | null> {
    this.say([message, ...labels.map((label, i) => `  ${i + 1}  ${label}`)]);
    for (let words = await this.read(); words !== null && !/^quit$/i.test(words); words = await this.read()) {
      if (labels[Number(words) - 1]) return Number(words) - 1;
      this.say([`Expected a number from 1 to ${labels.length}.`]);
    }
    return null;
  }

  close(): void {
    this.input.close();
  }

  private async read(): Promise<string | null> {
    while (this.pending.length === 0) {
      const { value, done } = await this.lines.next();
      if (done) return null;
      this.pending = value.split(/[,;]/).flatMap((words) => words.trim() || []);
    }
    return this.pending.shift() ?? null;
  }
}
