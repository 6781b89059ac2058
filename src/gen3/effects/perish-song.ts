// Perish Song.
import { Ability, Move } from '../data/ids.generated.js';
import { commit, fail } from '../move/messages.js';
import { countPressure, payPressure } from '../move/pp.js';
import { has, hasAbility, isStanding } from '../state/battler.js';
import { Volatile } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import { checkFaint, hurt } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field } from '../state/offsets.js';
import { reportActivation } from '../state/report.js';
import type { Mechanic } from '../state/rows.js';
import { Flow, step } from '../state/steps.js';
import { countDown, countOf, endVolatile, setVolatile, startVolatile } from '../state/volatiles.js';

const PERISH_COUNT = 3;

/** An empty position counts as hearing it, so the song can work with nobody new to affect. */
function perishSong(b: Gen3Machine, user: number): void {
  const count = b.s[Field.Positions];
  commit(b);
  payPressure(b, user, Move.PerishSong, countPressure(b, user, true));
  let heard = false;
  for (let p = 0; p < count; p++) {
    if (has(b, p, Volatile.PerishSong) || hasAbility(b, p, Ability.Soundproof)) continue;
    heard = true;
    if (isStanding(b, p)) startVolatile(b, p, Volatile.PerishSong, PERISH_COUNT, user);
    else setVolatile(b, p, Volatile.PerishSong, PERISH_COUNT);
  }
  if (!heard) return fail(b);
  for (let p = 0; p < count; p++) if (hasAbility(b, p, Ability.Soundproof)) blockWithAbility(b, p);
}

function countPerish(b: Gen3Machine, p: number): Flow {
  const count = countOf(b, p, Volatile.PerishSong);
  reportActivation(b, p, 'perishsong', count);
  if (count !== 0) countDown(b, p, Volatile.PerishSong);
  else {
    endVolatile(b, p, Volatile.PerishSong);
    hurt(b, p, b.s[Active.Hp + p], 'move:perishsong');
    checkFaint(b, p);
  }
  return Flow.Stop;
}

export const PERISH_SONG_STEP = step('perishSong', 0, Volatile.PerishSong, countPerish);

export const PERISH_SONG: Mechanic = { effects: { perishsong: { use: perishSong } } };
