import { digest } from '../core/digest.js';

/** A hash of a pack's checked content, so that spacing and the order of fields make no difference. */
export function revisionOf(content: unknown): string {
  const text = JSON.stringify(content);
  return digest(Uint16Array.from({ length: text.length }, (_, i) => text.charCodeAt(i)));
}
