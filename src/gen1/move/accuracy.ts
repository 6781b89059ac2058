import { drawBelow } from '../../core/chance.js';
import { hitChance, isPlainlyAimed } from '../damage/odds.js';
import { has, type Gen1Machine } from '../state/machine.js';
import { Active, Field, Has, type Battler } from '../state/offsets.js';
import type { Move } from '../state/rows.js';
import { end } from '../state/volatiles.js';

/** A miss zeroes the last damage and ends the user's trap. */
export function missed(b: Gen1Machine, user: Battler): false {
  b.s[Field.LastDamage] = 0;
  end(b, user, Has.Trapping);
  return false;
}

/** `MoveHitTest`. A certain result takes no draw. */
export function hitTest(b: Gen1Machine, user: Battler, move: Move): boolean {
  if (move.plainAccuracy === 0 || !isPlainlyAimed(b, user)) return unusualHitTest(b, user, move);
  return drawBelow(b, 'hit', move.plainAccuracy) || missed(b, user);
}

function unusualHitTest(b: Gen1Machine, user: Battler, move: Move): boolean {
  const chance = hitChance(b, user, move);
  if (chance === 256) return true;
  if (chance === 0) return missed(b, user);
  if (has(b, user, Has.Thrash | Has.Rage)) b.s[user + Active.LockedAccuracy] = chance;
  return drawBelow(b, 'hit', chance) || missed(b, user);
}
