// What has been typed into a form and not yet applied. It stays with the tab, through a reload or a closed dialog.
import { readText, writeText } from './storage.js';

export interface KeptDraft<T> {
  readonly value: T;
  readonly set: (value: T) => void;
  /** For when it has been applied, or cancelled. */
  readonly forget: () => void;
}

/** A form's draft, or `initial` if it has none. A draft that began from anything but `subject` is not this one's. */
export function keptDraft<T>(name: string, subject: unknown, initial: T): KeptDraft<T> {
  const key = `tallgrass:draft:${name}`;
  const prefix = `${JSON.stringify(subject)}\n`;
  const text = readText(key, 'own');
  return {
    value: text?.startsWith(prefix) ? (JSON.parse(text.slice(prefix.length)) as T) : initial,
    set: (value) => void writeText(key, prefix + JSON.stringify(value), 'own'),
    forget: () => void writeText(key, null, 'own'),
  };
}
