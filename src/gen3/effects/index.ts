import type { Mechanic } from '../state/rows.js';
import { ABILITIES } from './abilities.js';
import { ATTACKS } from './attacks.js';
import { ATTRACTION } from './attraction.js';
import { BERRIES } from './berries.js';
import { BURN_AND_FREEZE } from './burn-and-freeze.js';
import { CALLING } from './calling.js';
import { CONFUSION } from './confusion.js';
import { CONTACT } from './contact.js';
import { CONVERSION } from './conversion.js';
import { COPYING } from './copying.js';
import { CURES } from './cures.js';
import { CURSE } from './curse.js';
import { DESTINY_BOND } from './destiny-bond.js';
import { DRAINING } from './draining.js';
import { ENTRY_ABILITIES } from './entry-abilities.js';
import { FIXED_DAMAGE } from './fixed-damage.js';
import { FLINCHING } from './flinching.js';
import { FUTURE_SIGHT } from './future-sight.js';
import { HEALING } from './healing.js';
import { HELD_ITEMS } from './held-items.js';
import { ITEM_MOVES } from './item-moves.js';
import { MULTI_HIT } from './multi-hit.js';
import { PARALYSIS } from './paralysis.js';
import { PERISH_SONG } from './perish-song.js';
import { POISON } from './poison.js';
import { PROTECTION } from './protection.js';
import { RAMPAGES } from './rampages.js';
import { READYING } from './readying.js';
import { RECOIL } from './recoil.js';
import { RESTRICTIONS } from './restrictions.js';
import { SCREENS } from './screens.js';
import { SLEEP } from './sleep.js';
import { STAT_MOVES } from './stat-moves.js';
import { SWEEPING } from './sweeping.js';
import { TERRAIN } from './terrain.js';
import { TRAPPING } from './trapping.js';
import { TWO_TURN } from './two-turn.js';
import { WEATHER } from './weather.js';

/**
 * The built-in moves, abilities and items, but for the moves that change who is out, which are in
 * `turn/switching-moves.ts`. An effect entered as `effect:move` is that one move's variant of it.
 */
// prettier-ignore
export const MECHANICS: readonly Mechanic[] = [
  ABILITIES, ATTACKS, ATTRACTION, BERRIES, BURN_AND_FREEZE, CALLING, CONFUSION, CONTACT, CONVERSION, COPYING, CURES,
  CURSE, DESTINY_BOND, DRAINING, ENTRY_ABILITIES, FIXED_DAMAGE, FLINCHING, FUTURE_SIGHT, HEALING, HELD_ITEMS,
  ITEM_MOVES, MULTI_HIT, PARALYSIS, PERISH_SONG, POISON, PROTECTION, RAMPAGES, READYING, RECOIL, RESTRICTIONS, SCREENS,
  SLEEP, STAT_MOVES, SWEEPING, TERRAIN, TRAPPING, TWO_TURN, WEATHER,
];
