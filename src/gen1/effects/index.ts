// The built-in effects, by the id that a move names. Those that end a wild battle are in `solo/teleport.ts`.
import { activate } from '../state/report.js';
import type { Effect } from '../state/rows.js';
import { bide } from './bide.js';
import { paralyze, statusChance } from './burn-freeze-paralysis.js';
import { metronome, mirrorMove } from './called-moves.js';
import { confuse, confuseChance } from './confusion.js';
import { counter } from './counter.js';
import { disable } from './disable.js';
import { flinchChance, hyperBeam } from './flinch-recharge.js';
import { haze } from './haze.js';
import { drain, dreamEater, heal, rest } from './healing.js';
import { leechSeed } from './leech-seed.js';
import { mimic } from './mimic.js';
import { multiHit, twineedle } from './multi-hit.js';
import { ohko } from './one-hit-ko.js';
import { scatterCoins } from './pay-day.js';
import { poison, poisonChance, toxic } from './poison.js';
import { rage } from './rage.js';
import { focusEnergy, lightScreen, mist, reflect } from './screens.js';
import { explode, jumpKick, recoil } from './self-damage.js';
import { fixedDamage, levelDamage, psywave, superFang } from './set-damage.js';
import { sleep } from './sleep.js';
import { lower, lowerChance, raise } from './stage-moves.js';
import { substitute } from './substitute.js';
import { thrash } from './thrash.js';
import { conversion, transform } from './transform.js';
import { trap } from './trapping.js';

export const EFFECTS: Readonly<Record<string, Effect>> = {
  hit: {},
  // The AI takes Swift and Pay Day for set-up moves because of where they lie in the game's list of effects.
  swift: { neverMisses: true, role: 'setup' },
  payDay: { onHit: scatterCoins, role: 'setup' },
  splash: { use: (b, user) => activate(b, user, 'splash'), onSelf: true, keepsLastDamage: true },
  charge: { charges: 'exposed' },
  dig: { charges: 'hidden' },
  fly: { charges: 'hidden', role: 'reliable' },
  ...{ sleep, poison, toxic, paralyze, confuse, leechSeed, disable },
  ...{ statusChance, poisonChance, confuseChance, flinchChance, lowerChance },
  ...{ raise, lower, haze, mist, focusEnergy, reflect, lightScreen, substitute },
  ...{ fixedDamage, levelDamage, superFang, psywave, counter, ohko, multiHit, twineedle },
  ...{ recoil, jumpKick, explode, drain, dreamEater, heal, rest },
  ...{ bide, thrash, trap, rage, hyperBeam },
  ...{ transform, conversion, mimic, metronome, mirrorMove },
};
