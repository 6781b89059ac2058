import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { WriteStream } from 'node:tty';

type Output = Writable & Partial<Pick<WriteStream, 'isTTY' | 'columns' | 'rows' | 'hasColors'>>;

/** The part of `process` that commands use, which a test can stand in for. */
export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
}

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  magenta: [35, 39],
  cyan: [36, 39],
} as const;

export type Style = keyof typeof STYLES;

const DEFAULT_COLUMNS = 100;
const CHUNK = 2 ** 16;
const CONTROL = /[\p{Cc}\p{Bidi_Control}]/gu;
const OWN_STYLE = `\x1b\\[(?:${Object.values(STYLES).flat().join('|')})m`;
const STYLE_OR_CONTROL = new RegExp(`(${OWN_STYLE})|${CONTROL.source}`, 'gu');

/** A user's text with nothing left in it that a terminal would obey. */
export function plain(text: string): string {
  return text.replace(CONTROL, '\uFFFD');
}

function plainJson(value: unknown): string {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(CONTROL, escape);
}

/** A command's way in and out. Whatever it prints is stripped of control codes, apart from its own colours. */
export class Terminal implements Streams {
  readonly stdout: Output;
  readonly stderr: Output;
  private readonly hasColour: boolean;

  constructor(private readonly streams: Streams) {
    this.stdout = streams.stdout;
    this.stderr = streams.stderr;
    // Node's own test, which honours NO_COLOR and TERM=dumb.
    this.hasColour = streams.stdout.hasColors?.() ?? false;
  }

  get stdin(): Streams['stdin'] {
    return this.streams.stdin;
  }

  get columns(): number {
    return this.stdout.columns || DEFAULT_COLUMNS;
  }

  /** How wide prose may be. A file or a pipe has no edge. */
  get room(): number {
    return this.stdout.isTTY ? this.columns : Infinity;
  }

  paint(style: Style, text: string): string {
    const [on, off] = STYLES[style];
    return this.hasColour ? `\x1b[${on}m${text}\x1b[${off}m` : text;
  }

  print(...lines: readonly string[]): void {
    this.stdout.write(this.clean(lines));
  }

  /** Prints on standard error. */
  warn(...lines: readonly string[]): void {
    this.stderr.write(this.clean(lines));
  }

  /** Says what was ignored or assumed, on standard error so that the output stays fit for a pipe. */
  notices(notices: readonly string[]): void {
    this.warn(...notices.map((notice) => `Note: ${plain(notice)}`));
  }

  /** Prints one line of JSON. */
  json(value: unknown): void {
    this.stdout.write(`${plainJson(value)}\n`);
  }

  /** The same for an object that ends with a list too long to hold, which is written as fast as it is read. */
  async longJson(head: object, key: string, items: Iterable<unknown>): Promise<void> {
    let chunk = plainJson({ ...head, [key]: [] }).slice(0, -']}'.length);
    let comma = '';
    for (const item of items) {
      chunk += comma + plainJson(item);
      comma = ',';
      if (chunk.length < CHUNK) continue;
      if (!this.stdout.write(chunk)) await once(this.stdout, 'drain');
      chunk = '';
    }
    this.stdout.write(`${chunk}]}\n`);
  }

  private clean(lines: readonly string[]): string {
    const keep = (match: string, style?: string): string =>
      match === '\n' || (style && this.hasColour) ? match : plain(match);
    return lines.map((line) => `${line.replace(STYLE_OR_CONTROL, keep)}\n`).join('');
  }
}
