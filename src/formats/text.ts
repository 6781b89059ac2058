import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { quote, TallgrassError, type ErrorCode } from '../core/errors.js';
import { isBinary, nameMistake } from './saves/file-kinds.js';

const MOST_BRACKETS = 500_000;

/** The text of a file: UTF-8, or UTF-16 with its byte-order mark. `wanted` is what the file should have been. */
export function textOf(input: string | Uint8Array, code: ErrorCode, wanted = 'text'): string {
  if (typeof input === 'string') return input;
  if (!ArrayBuffer.isView(input)) throw new TallgrassError(code, `Expected text or a Uint8Array, not ${quote(input)}.`);
  if (isBinary(input)) {
    throw new TallgrassError(code, nameMistake(input) ?? `This is a save file or other binary data, not ${wanted}.`);
  }
  try {
    return new TextDecoder(getBOMEncoding(input) ?? 'utf-8', { fatal: true }).decode(input);
  } catch {
    throw new TallgrassError(code, 'This is not UTF-8 text. If it is text, save it again with the UTF-8 encoding.');
  }
}

/** The text of a file that may instead be a save, for telling what kind of file it is. Empty for one that is no text. */
export function textIfAny(bytes: Uint8Array): string {
  return isBinary(bytes) ? '' : textOf(bytes, 'bad-file');
}

/** Within a limit on bytes, `{},{},…` would still take twenty times their size, and end a small heap. */
function refuseCrowded(text: string): void {
  const opening = /[[{]/g;
  for (let count = 1; opening.test(text); count++) {
    if (count > MOST_BRACKETS)
      throw new TallgrassError('too-large', `JSON may have at most ${MOST_BRACKETS} lists and objects.`);
  }
}

/** Parses a JSON file. A refusal says where the text goes wrong. */
export function parseJson(input: string | Uint8Array, code: ErrorCode, wanted = 'JSON'): unknown {
  const text = textOf(input, code, wanted).replace(/^\uFEFF/, '');
  refuseCrowded(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const [, cause = message, position] = /^(.*?)(?: in JSON)? at position (\d+)(?: \(line.*)?$/.exec(message) ?? [];
    const where = position && placeIn(text, Number(position));
    throw new TallgrassError(code, `This is not valid JSON: ${singleLine(cause)}.`, { where });
  }
}

function placeIn(text: string, position: number): string {
  let [line, start] = [1, 0];
  for (let end; (end = text.indexOf('\n', start)) >= 0 && end < position; start = end + 1) line++;
  return `line ${line}, column ${position - start + 1}`;
}

/** A user's text with a space for each line break or other control character. */
export function singleLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ');
}
