import type { Readable } from 'node:stream';

const NEWLINE = 0x0a;

/** The lines of a stream, with null for one of more than `limit` bytes, which is skipped without being kept. */
export async function* linesOf(stream: Readable, limit: number): AsyncGenerator<string | null> {
  let parts: Buffer[] = [];
  let size = 0;
  const keep = (part: Buffer): void => {
    size += part.length;
    if (size <= limit) parts.push(part);
  };
  const take = (): string | null => {
    const line = size > limit ? null : Buffer.concat(parts).toString();
    [parts, size] = [[], 0];
    return line;
  };
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      keep(chunk.subarray(start, end));
      yield take();
    }
    keep(chunk.subarray(start));
  }
  if (size > 0) yield take();
}
