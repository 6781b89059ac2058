import type { Dex } from 'tallgrass';
import type { ReadyFight } from '../state/fight-setup.js';
import { nameOf } from '../words.js';

/** What follows the word "against". */
export function titleOf({ foe: { source, name, party }, later }: Pick<ReadyFight, 'foe' | 'later'>, dex: Dex): string {
  if (later) return 'the League';
  return source === 'wild' ? `a wild ${nameOf(party[0], dex)}` : (name ?? 'another team');
}
