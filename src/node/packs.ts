import { TallgrassError } from '../core/errors.js';
import type { Pack } from '../core/pack.js';

/** The packs that these names, paths or URLs stand for. */
export async function loadPacks(specs: readonly string[]): Promise<Pack[]> {
  if (specs.length > 0) throw new TallgrassError('missing-pack', 'This build cannot load packs.');
  return [];
}
