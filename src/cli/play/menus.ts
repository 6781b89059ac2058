import { clearScreenDown, cursorTo } from 'node:readline';
import { isCancel, select } from '@clack/prompts';
import { table, widthOf, wrap } from '../table.js';
import type { Terminal } from '../terminal.js';
import type { Console, Reply } from './console.js';
import type { Answer, Question } from './question.js';
import { fieldLines } from './screen.js';
import type { Session } from './session.js';

/** What the menu draws to the left of a label. */
const MENU_MARGIN = 6;

interface Entry {
  readonly label: string;
  readonly value: Reply | readonly Answer[];
}

/** Arrow-key menus on a screen that is drawn afresh for each, so that one player's choice is hidden from the other. */
export class Menus implements Console {
  private screen: readonly string[] = [];
  private message: readonly string[] = [];
  private hasDrawn = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly signal: AbortSignal,
  ) {}

  show({ battle, news }: Session): void {
    this.screen = [...news.story, '', ...fieldLines(battle, this.terminal)];
    if (battle.request === null) this.draw();
  }

  say(lines: readonly string[]): void {
    this.message = lines;
  }

  async ask(session: Session, { text, answers }: Question): Promise<Reply> {
    const starting = (verb: string): Answer[] => answers.filter(({ choice }) => choice.startsWith(verb));
    const folded = session.battle.request === 'turn' ? { 'Switch…': starting('switch'), 'Bag…': starting('item') } : {};
    const groups = Object.entries(folded).filter(([, group]) => group.length > 0);
    const isLoose = (answer: Answer): boolean =>
      answer.choice !== 'run' && groups.every(([, group]) => !group.includes(answer));
    const entries: Entry[] = [
      ...this.entriesFor(answers.filter(isLoose)),
      ...groups.map(([label, value]) => ({ label, value })),
      ...this.entriesFor(starting('run')),
      { label: 'Hint', value: 'hint' },
      { label: 'Undo', value: 'undo' },
      { label: 'Save', value: 'save' },
      { label: 'Save and quit', value: 'quit' },
    ];
    for (let menu = entries; ;) {
      const index = await this.pick(
        text,
        menu.map(({ label }) => label),
      );
      if (index === null) return 'quit';
      const { value } = menu[index];
      if (value === null) menu = entries;
      else if (typeof value === 'string' || 'choice' in value) return value;
      else menu = [...this.entriesFor(value), { label: 'Back', value: null }];
    }
  }

  async pick(message: string, labels: readonly string[]): Promise<number | null> {
    this.draw();
    const { stdin: input, stdout: output } = this.terminal;
    const options = labels.map((label, value) => ({ label, value }));
    const index = await select({
      message,
      options,
      input,
      output,
      signal: this.signal,
      showInstructions: false,
      withGuide: false,
    });
    return isCancel(index) ? null : (index as number);
  }

  close(): void {
    this.terminal.print(...this.message);
  }

  /** Lines up the answers, with as many of their details as the window has room for. */
  private entriesFor(answers: readonly Answer[]): Entry[] {
    const layOut = (count: number): string[] =>
      table(answers.map(({ label, details }) => [label, ...details.slice(0, count)]));
    const fits = (labels: readonly string[]): boolean =>
      labels.every((label) => widthOf(label) + MENU_MARGIN <= this.terminal.columns);
    const labels = [4, 3, 2, 1].map(layOut).find(fits) ?? layOut(0);
    return answers.map(({ choice }, i) => ({ label: labels[i], value: { choice } }));
  }

  private draw(): void {
    const { stdout } = this.terminal;
    // The first time, what was on the screen is scrolled away and not erased.
    if (!this.hasDrawn) stdout.write('\n'.repeat(stdout.rows ?? 0));
    this.hasDrawn = true;
    cursorTo(stdout, 0, 0);
    clearScreenDown(stdout);
    const lines = [...this.screen, ...(this.message.length > 0 ? ['', ...this.message] : []), ''];
    this.terminal.print(...lines.flatMap((line) => wrap(line, this.terminal.columns)));
    this.message = [];
  }
}
