import type { Writable } from 'node:stream';

/** A reply's fields. */
export interface Reply {
  readonly bytes?: readonly [masks: Buffer, observations: Buffer];
  readonly [field: string]: unknown;
}

/**
 * Writes a reply as one line of JSON. Masks and observations are in it as base64 or, if `isBinary`, follow it as bytes.
 * It resolves once the stream has done with them.
 */
export function writeReply({ bytes, ...fields }: Reply, out: Writable, isBinary: boolean): Promise<unknown> {
  const [masks, observations] = bytes?.map((part) => (isBinary ? part.length : part.toString('base64'))) ?? [];
  const line = `${JSON.stringify({ ...fields, masks, observations })}\n`;
  const parts = bytes && isBinary ? [line, ...bytes] : [line];
  return new Promise((resolve) => {
    // Corked, the parts reach the client in one write.
    out.cork();
    parts.forEach((part, i) => out.write(part, i === parts.length - 1 ? resolve : undefined));
    out.uncork();
  });
}
