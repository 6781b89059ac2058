// The browser's storage, as one signal for each key. Keys are written one at a time, so tabs never undo each other's work.
import { batch, signal, type Signal } from '@preact/signals';

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** `shared` storage is the same in every tab, and lasts. A tab's `own` outlasts only a reload. */
export type Reach = 'shared' | 'own';

/** The last thing that went wrong with storage, for the page to say. */
export const storageProblem = signal<string | null>(null);

const UNAVAILABLE =
  "This browser's storage is off or full, so changes will be lost on closing. Copy a link to keep a fight.";

const stores: Record<Reach, Store | null> = { shared: null, own: null };
const cells: Record<Reach, Map<string, Signal<string | null>>> = { shared: new Map(), own: new Map() };
/** Keys whose latest text the store refused, and which reading it again would lose. */
const unsaved = new Set<string>();

/** A browser throws if its storage is switched off or full. */
function orElse<T>(use: () => T, fallback: T): T {
  try {
    return use();
  } catch (error) {
    if (error instanceof DOMException) return fallback;
    throw error;
  }
}

function fetchText(key: string, reach: Reach): string | null {
  return orElse(() => stores[reach]?.getItem(key) ?? null, null);
}

function cellOf(key: string, reach: Reach): Signal<string | null> {
  const cell = cells[reach].get(key) ?? signal(fetchText(key, reach));
  cells[reach].set(key, cell);
  return cell;
}

/** The text under a key. Whatever reads it is run again when it changes. */
export function readText(key: string, reach: Reach = 'shared'): string | null {
  return cellOf(key, reach).value;
}

/** Null removes the key. It returns false if the text could be kept only until the page is closed. */
export function writeText(key: string, text: string | null, reach: Reach = 'shared'): boolean {
  const store = stores[reach];
  const isStored = orElse(() => {
    if (text === null) store?.removeItem(key);
    else store?.setItem(key, text);
    return store !== null;
  }, false);
  if (isStored) unsaved.delete(key);
  else unsaved.add(key);
  cellOf(key, reach).value = text;
  return isStored;
}

export function reportUnavailable(): void {
  storageProblem.value = UNAVAILABLE;
}

/** Takes up whatever another tab has written. */
export function refresh(): void {
  batch(() => {
    for (const [key, cell] of cells.shared) if (!unsaved.has(key)) cell.value = fetchText(key, 'shared');
  });
}

/** Starts from what these hold. Some browsers give null for a store, and some throw when asked for one. */
export function connect(shared: () => Store | null, own: () => Store | null): void {
  stores.shared = orElse(shared, null) ?? null;
  stores.own = orElse(own, null) ?? null;
  unsaved.clear();
  batch(() => {
    storageProblem.value = null;
    for (const [key, cell] of cells.own) cell.value = fetchText(key, 'own');
    refresh();
  });
}
