import { TallgrassError, type ErrorCode } from '../core/errors.js';

/** The text of a file. */
export function textOf(input: string | Uint8Array, code: ErrorCode): string {
  if (typeof input === 'string') return input;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(input);
  } catch {
    throw new TallgrassError(code, 'This is not UTF-8 text. Save it again with the UTF-8 encoding.');
  }
}

/** Parses a JSON file. A refusal says where the text goes wrong. */
export function parseJson(input: string | Uint8Array, code: ErrorCode): unknown {
  const text = textOf(input, code);
  try {
    // Trimming drops a byte order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new TallgrassError(code, `This is not valid JSON: ${singleLine((error as Error).message)}.`);
  }
}

/** A user's text with a space for each line break or other control character. */
export function singleLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ');
}
