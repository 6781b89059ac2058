import { readAdvanceSave } from './advance.js';
import { refuse } from './bytes.js';
import { isFlash } from './flash.js';
import { GAME_BOY_SIZE, readGameBoySave } from './game-boy.js';
import type { SaveFile } from './types.js';

const LARGEST_SAVE = 1 << 20;
const FILLER_ONE_IN = 20;

/** Do these bytes look like a save file, even a damaged or unsupported one, and not like text? */
export function isSave(bytes: Uint8Array): boolean {
  // Any save is thick with 00 and FF. UTF-8 text has at most a stray one; UTF-16 has many, but starts with its mark.
  const sample = bytes.subarray(0, GAME_BOY_SIZE);
  const isBinary = sample.filter((byte) => byte === 0 || byte === 0xff).length * FILLER_ONE_IN > sample.length;
  const hasByteOrderMark = bytes[0] >= 0xfe && (bytes[0] ^ bytes[1]) === 1;
  return isBinary && (!hasByteOrderMark || bytes.length >= GAME_BOY_SIZE);
}

/**
 * Reads a battery save (`.sav`, `.srm`) of a Western first- or third-generation game, of at most 1 MiB. It never
 * changes the bytes. Throws `bad-save` with the cause if the save is damaged, unsupported or has an empty party.
 */
export function readSave(bytes: Uint8Array): SaveFile {
  if (!(bytes instanceof Uint8Array)) refuse("Expected a save file's bytes, as a Uint8Array.");
  if (bytes.length > LARGEST_SAVE) refuse('The file is over 1 MiB, too large for a save. Is it a ROM or a save state?');
  if (bytes.every((byte) => byte === bytes[0])) refuse('The save is blank: the game has not been saved yet.');
  return isFlash(bytes) ? readAdvanceSave(bytes) : readGameBoySave(bytes);
}
