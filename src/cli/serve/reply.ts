import type { Writable } from 'node:stream';

/** A reply's fields. */
export interface Reply {
  /** What follows the line, which gives their lengths. */
  readonly bytes?: readonly Buffer[];
  readonly [field: string]: unknown;
}

/** Writes a reply as one line of JSON and any bytes. It resolves once the stream has done with them. */
export function writeReply(reply: Reply, out: Writable): Promise<unknown> {
  const { bytes } = reply;
  const line = `${JSON.stringify({ ...reply, bytes: bytes?.map(({ length }) => length) })}\n`;
  const parts = [line, ...(bytes ?? [])];
  return new Promise((resolve) => {
    // Corked, the parts reach the client in one write.
    out.cork();
    parts.forEach((part, i) => out.write(part, i === parts.length - 1 ? resolve : undefined));
    out.uncork();
  });
}
