// Undo and redo. Every change is kept as the edits to stored text that take it back, so it outlasts a reload.
import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { attempt } from '../attempt.js';
import { desk } from './desk.js';
import { screen, SCREENS, type Screen } from './route.js';
import { unwrap, wrap } from './schema.js';
import { readText, reportUnavailable, writeText } from './storage.js';

const KEY = 'tallgrass:history';
const MOST_ENTRIES = 300;
const MOST_CHARACTERS = 500_000;
/** Keystrokes in one field that are this close together are undone together. */
const TYPING_MILLISECONDS = 2000;

/** Puts `text` in place of `length` characters at `at`, in a text that has this checksum. Null removes the key. */
const patch = v.object({
  key: v.string(),
  sum: v.number(),
  at: v.number(),
  length: v.number(),
  text: v.nullable(v.string()),
});
const entry = v.object({
  label: v.string(),
  desk: v.string(),
  screen: v.picklist(SCREENS),
  time: v.number(),
  patches: v.array(patch),
});
const HISTORY = v.object({ undo: v.array(entry), redo: v.array(entry) });

type Patch = v.InferOutput<typeof patch>;
type Entry = v.InferOutput<typeof entry>;
type History = v.InferOutput<typeof HISTORY>;
export type Direction = keyof History;

const history = computed((): History => {
  const text = readText(KEY);
  return (text === null ? undefined : attempt(() => unwrap(text, HISTORY)).value) ?? { undo: [], redo: [] };
});

/** Goes up whenever this tab makes a change that can be undone, or undoes one. */
export const changesBegun = signal(0);

export function checksum(text: string | null): number {
  let sum = text === null ? 0 : 1;
  for (let i = 0; text !== null && i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  return sum;
}

function patchTo(key: string, wanted: string | null): Patch {
  const present = readText(key);
  const [from, to] = [present ?? '', wanted ?? ''];
  const shorter = Math.min(from.length, to.length);
  let [at, tail] = [0, 0];
  while (at < shorter && from[at] === to[at]) at++;
  while (at + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return {
    key,
    sum: checksum(present),
    at,
    length: from.length - tail - at,
    text: wanted === null ? null : to.slice(at, to.length - tail),
  };
}

function patched(present: string | null, { at, length, text }: Patch): string | null {
  return text === null ? null : (present ?? '').slice(0, at) + text + (present ?? '').slice(at + length);
}

function keep({ undo, redo }: History): void {
  const text = wrap({ undo, redo });
  const isTooMuch = undo.length > MOST_ENTRIES || (text.length > MOST_CHARACTERS && undo.length > 1);
  if (isTooMuch) keep({ undo: undo.slice(Math.ceil(undo.length / 10)), redo });
  else writeText(KEY, text);
}

/** Writes a key. Work matters more than its history, which gives way if there is no room for both. */
export function store(key: string, text: string | null): void {
  if (writeText(key, text)) return;
  const past = readText(KEY);
  writeText(KEY, null);
  if (!writeText(key, text)) reportUnavailable();
  writeText(KEY, past);
}

/** What the keys held before the change in progress wrote them. */
let before: Map<string, string | null> | null = null;

function note(label: string, earlier: Map<string, string | null>, isTyping: boolean): void {
  const { undo, redo } = history.value;
  const last = undo.at(-1);
  const isSameField = last?.label === label && last.desk === desk.value && Date.now() - last.time < TYPING_MILLISECONDS;
  const joined = isTyping && isSameField ? last : undefined;
  const held = (key: string): string | null => (earlier.has(key) ? (earlier.get(key) ?? null) : readText(key));
  for (const each of joined?.patches ?? []) earlier.set(each.key, patched(held(each.key), each));
  const patches = [...earlier].filter(([key, text]) => text !== readText(key)).map(([key, text]) => patchTo(key, text));
  if (patches.length === 0 && !joined) return;
  const made = { label, desk: desk.value, screen: screen.value, time: isTyping ? Date.now() : 0, patches };
  keep({
    undo: [...(joined ? undo.slice(0, -1) : undo), ...(patches.length > 0 ? [made] : [])],
    redo: redo.filter((other) => other.desk !== desk.value),
  });
}

let isTypingNow = false;

/** Runs what a keystroke does. The changes of one burst of typing are undone together. */
export function typing(act: () => void): void {
  isTypingNow = true;
  try {
    act();
  } finally {
    isTypingNow = false;
  }
}

/** Makes all that `act` writes one step of undo. The label follows the word "Undo": `the change to your team`. */
export function change(label: string, act: () => void): void {
  if (before) return act();
  const earlier = (before = new Map());
  batch(() => {
    try {
      act();
    } finally {
      before = null;
      note(label, earlier, isTypingNow);
    }
  });
}

/** Writes a key as a change of its own, or as part of the one in progress. */
export function storeUndoably(key: string, text: string | null, label: string): void {
  change(label, () => {
    changesBegun.value++;
    if (!before?.has(key)) before?.set(key, readText(key));
    store(key, text);
  });
}

/** Each game has its own line of changes, as has a link. One whose text has since been changed some other way is passed over. */
function nextOf(direction: Direction): Entry | undefined {
  const fits = ({ key, sum }: Patch): boolean => checksum(readText(key)) === sum;
  return history.value[direction].findLast((each) => each.desk === desk.value && each.patches.every(fits));
}

/** What undo and redo would take back or make again, if anything. */
export const pending = computed(() => ({ undo: nextOf('undo')?.label, redo: nextOf('redo')?.label }));

/** Undoes or redoes one change, and says which and on what screen it was made. */
export function travel(direction: Direction): { label: string; screen: Screen } | undefined {
  const step = nextOf(direction);
  if (!step) return undefined;
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  batch(() => {
    changesBegun.value++;
    const patches = step.patches.map((each) => {
      const present = readText(each.key);
      store(each.key, patched(present, each));
      return patchTo(each.key, present);
    });
    keep({
      ...history.value,
      [direction]: history.value[direction].filter((other) => other !== step),
      [opposite]: [...history.value[opposite], { ...step, time: 0, patches }],
    });
  });
  return step;
}

export function forgetHistory(): void {
  writeText(KEY, null);
}
