// How a game holds its data and rules while packs can still change them.
import { quote, TallgrassError } from './errors.js';
import { suggest } from './names.js';

/** Things of one kind by id, in the order that they were first entered. */
export class Registry<T> extends Map<string, T> {
  /** Ids that users can neither list nor name. */
  readonly hidden = new Set<string>();

  constructor(
    readonly noun: string,
    entries: Iterable<readonly [string, T]>,
  ) {
    super(entries);
  }

  all(): T[] {
    return [...this.values()];
  }

  /** Looks up an id that the data at `where` refers to. */
  need(id: string, where: string): T {
    const found = this.get(id);
    if (found !== undefined) return found;
    const suggestion = suggest(id, this.keys());
    throw new TallgrassError('bad-pack', `Unknown ${this.noun} ${quote(id)}.`, { where, suggestion });
  }
}

export function byId<T extends { readonly id: string }>(noun: string, rows: readonly T[]): Registry<T> {
  const registry = new Registry<T>(noun, []);
  rows.forEach((row) => registry.set(row.id, row));
  return registry;
}

/** The fields of a shared row that a game has its own values for. */
export type Change<T> = Partial<T> & { readonly id: string };

export function withChanges<T extends { readonly id: string }>(
  rows: readonly T[],
  changes: readonly Change<T>[] = [],
): T[] {
  const changed = byId('change', changes);
  return rows.map((row) => (changed.has(row.id) ? { ...row, ...changed.get(row.id) } : row));
}
