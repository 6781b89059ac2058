import { quote, TallgrassError } from './errors.js';
import { suggest, toId } from './names.js';

/** Anything with an id (`mrmime`) and a display name (`Mr. Mime`). */
export interface Named {
  readonly id: string;
  readonly name: string;
}

/** One kind of thing in a game, looked up by id or name in any letter case and with any punctuation. */
export interface Catalog<T extends Named> {
  readonly all: readonly T[];
  find(name: string): T | undefined;
  /** Like `find`, but throws `unknown-name` with a suggestion. `where` is the place to blame. */
  get(name: string, where?: string): T;
}

interface TableOptions {
  /** Other spellings, as id to id: `vicegrip` to `visegrip`. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Ids that the rules can still reach by number, but that users can neither list nor name. */
  readonly hidden?: ReadonlySet<string>;
}

/** A catalog whose rows the rules also reach by number. Row 0 stands for "none" and has no name. */
export class Table<T extends Named> implements Catalog<T> {
  readonly all: readonly T[];
  /** Every row's id, by number. */
  readonly ids: readonly string[];
  private readonly byId = new Map<string, number>();
  /** Names and aliases. Most are spelt like their ids, so this is made when an id first fails. */
  private bySpelling: Map<string, number> | null = null;
  private readonly aliases: Readonly<Record<string, string>>;

  constructor(
    private readonly noun: string,
    readonly rows: readonly T[],
    { aliases = {}, hidden }: TableOptions = {},
  ) {
    this.ids = rows.map((row) => row.id);
    this.aliases = aliases;
    this.all = rows.filter(({ id }, number) => {
      const isListed = number > 0 && id !== '' && !hidden?.has(id);
      const spelling = isListed ? toId(id) : '';
      if (spelling !== '') this.byId.set(spelling, number);
      return isListed;
    });
  }

  find(name: string): T | undefined {
    const number = this.lookUp(name);
    return number === undefined ? undefined : this.rows[number];
  }

  get(name: string, where?: string): T {
    return this.rows[this.numberOf(name, where)];
  }

  /** The row number of a name that a user gave. Throws as `get` does. */
  numberOf(name: unknown, where?: string): number {
    const number = typeof name === 'string' ? this.lookUp(name) : undefined;
    if (number !== undefined) return number;
    const names = this.all.map((row) => row.name);
    const suggestion = typeof name === 'string' ? suggest(name, names) : undefined;
    throw new TallgrassError('unknown-name', `Unknown ${this.noun} ${quote(name)}.`, { where, suggestion });
  }

  /** Adds a row that is reached only by its number, which is returned. */
  protected append(row: T): number {
    (this.ids as string[]).push(row.id);
    return (this.rows as T[]).push(row) - 1;
  }

  private lookUp(name: string): number | undefined {
    const exact = this.byId.get(name);
    if (exact !== undefined) return exact;
    const id = toId(name);
    return this.byId.get(id) ?? (this.bySpelling ??= this.spellings()).get(id);
  }

  private spellings(): Map<string, number> {
    const listed = new Set(this.all);
    const numbers = new Map<string, number>();
    this.rows.forEach((row, number) => {
      const spelling = listed.has(row) ? toId(row.name) : '';
      if (spelling !== '' && !numbers.has(spelling)) numbers.set(spelling, number);
    });
    for (const [alias, id] of Object.entries(this.aliases)) {
      const number = this.byId.get(id) ?? numbers.get(id);
      if (number !== undefined && !numbers.has(alias)) numbers.set(alias, number);
    }
    return numbers;
  }
}
