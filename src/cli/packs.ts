import type { Pack } from '../index.js';
import { loadPacks } from '../node/index.js';
import type { GameFlags } from './options.js';

/** The packs that `--pack` names. */
export function packsOf({ pack = [] }: GameFlags): Promise<Pack[]> {
  return loadPacks(pack);
}
