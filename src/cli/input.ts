import { readWholeFile } from '../node/index.js';
import type { Terminal } from './terminal.js';

/** The bytes of a file, or for `-`, of standard input. */
export function readInput(path: string, terminal: Terminal): Promise<Uint8Array> {
  return readWholeFile(path === '-' ? terminal.stdin : path);
}

/** What a message calls a path. */
export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path;
}
