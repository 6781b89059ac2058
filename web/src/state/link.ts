// A fight or a calculation as text that fits in an address.
import { TallgrassError } from 'tallgrass';
import { SHARED, unwrap, wrap, type Shared } from './schema.js';

const LONGEST_LINK = 16_000;
const LONGEST_CONTENT = 100_000;

function through(stream: CompressionStream | DecompressionStream, content: BlobPart): Response {
  return new Response(new Blob([content]).stream().pipeThrough(stream));
}

export async function encodeLink(shared: Shared): Promise<string> {
  // Unlike raw deflate, this form has a checksum, which catches a link that was cut short or mistyped.
  const bytes = new Uint8Array(await through(new CompressionStream('deflate'), wrap(shared)).arrayBuffer());
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

async function inflate(code: string): Promise<string> {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    return await through(new DecompressionStream('deflate'), bytes).text();
  } catch {
    throw new TallgrassError('bad-file', 'It has been cut short or changed, so ask for it again.');
  }
}

export async function decodeLink(code: string): Promise<Shared> {
  const text = code.length <= LONGEST_LINK ? await inflate(code) : null;
  if (text === null || text.length > LONGEST_CONTENT) {
    throw new TallgrassError('too-large', 'It is longer than any that this page makes.');
  }
  return unwrap(text, SHARED);
}
