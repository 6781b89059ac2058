import { clearScreenDown, cursorTo, type Key } from 'node:readline';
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
  /** The menu cancels on both Escape and Ctrl-C, but only Ctrl-C should leave the game from a submenu. */
  private lastKey: string | undefined;
  private readonly noteKey = (_: unknown, key: Key): void => void (this.lastKey = key.name);

  constructor(
    private readonly terminal: Terminal,
    private readonly signal: AbortSignal,
  ) {
    terminal.stdin.on('keypress', this.noteKey);
  }

  show({ battle, news }: Session): void {
    this.screen = [...news.story, '', ...fieldLines(battle, this.terminal)];
    if (battle.request === null) this.draw();
  }

  say(lines: readonly string[]): void {
    this.message = lines;
  }

  async ask(_session: Session, { text, answers }: Question): Promise<Reply> {
    // A submenu stands where its first answer would. A move's heading keeps the details that its targets share.
    const heads = answers.filter(
      (answer) => !answer.group || answers.find(({ group }) => group === answer.group) === answer,
    );
    const headings = heads.map(({ choice, label, details, group }) => ({
      label: group ? `${group}…` : label,
      details: group ? (choice.startsWith('move') ? ['', ...details.slice(1, 3)] : []) : details,
    }));
    const entries: Entry[] = [
      ...this.layOut(headings).map((label, i) => {
        const { choice, group } = heads[i];
        return { label, value: group ? answers.filter((answer) => answer.group === group) : { choice } };
      }),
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
      if (index === null && (menu === entries || this.lastKey !== 'escape')) return 'quit';
      const value = index === null ? null : menu[index].value;
      if (value === null) menu = entries;
      else if (typeof value === 'string' || 'choice' in value) return value;
      else
        menu = [
          ...this.layOut(value).map((label, i) => ({ label, value: { choice: value[i].choice } })),
          { label: 'Back', value: null },
        ];
    }
  }

  async pick(message: string, labels: readonly string[]): Promise<number | null> {
    this.draw();
    this.lastKey = undefined;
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
    this.terminal.stdin.off('keypress', this.noteKey);
    this.terminal.print(...this.message);
  }

  /** Lines up the answers, with as many of their details as the window has room for. */
  private layOut(answers: readonly Pick<Answer, 'label' | 'details'>[]): string[] {
    const withDetails = (count: number): string[] =>
      table(answers.map(({ label, details }) => [label, ...details.slice(0, count)]));
    const fits = (labels: readonly string[]): boolean =>
      labels.every((label) => widthOf(label) + MENU_MARGIN <= this.terminal.columns);
    return [4, 3, 2, 1].map(withDetails).find(fits) ?? withDetails(0);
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
