import { stripVTControlCharacters } from 'node:util';

export interface TableOptions {
  /** The columns, from 0, that are aligned to the right. */
  readonly right?: readonly number[];
  /** Spaces between columns. Default 2. */
  readonly gap?: number;
}

/** How many columns a text takes, not counting its colours. */
export function widthOf(text: string): number {
  return [...stripVTControlCharacters(text)].length;
}

/** Puts pieces after a line's start, going on to further, indented lines as the window needs. */
export function flow(start: string, pieces: readonly string[], columns: number, gap = '  '): string[] {
  const lines = [start];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + gap + piece;
    if (widthOf(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(`    ${piece}`);
  }
  return lines;
}

/** Breaks a line between words, if it is too long for the window. */
export function wrap(line: string, columns: number): string[] {
  const [first, ...words] = line.split(/(?<=\S) /);
  return flow(first, words, columns, ' ');
}

/** Lines up rows of cells, which may be painted. */
export function table(
  rows: readonly (readonly (string | number)[])[],
  { right = [], gap = 2 }: TableOptions = {},
): string[] {
  const cells = rows.map((row) => row.map((cell) => String(cell).replaceAll('\n', ' ')));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, widthOf(cell))));
  const pad = (cell: string, i: number): string => {
    const padding = ' '.repeat(widths[i] - widthOf(cell));
    return right.includes(i) ? padding + cell : cell + padding;
  };
  return cells.map((row) => row.map(pad).join(' '.repeat(gap)).trimEnd());
}
