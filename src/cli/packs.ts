import { TallgrassError, type Pack } from '../index.js';
import type { GameFlags } from './options.js';

/** The packs that `--pack` names. */
export async function packsOf({ pack = [] }: GameFlags): Promise<Pack[]> {
  if (pack.length > 0) throw new TallgrassError('missing-pack', 'This build cannot load packs.', { where: '--pack' });
  return [];
}
