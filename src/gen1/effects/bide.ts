import { pick } from '../../core/chance.js';
import { countDownHidden, hideCount, evenOdds } from '../../core/unseen.js';
import { land } from '../move/hit.js';
import { load } from '../move/use.js';
import { isComputer, isLink, type Gen1Machine } from '../state/machine.js';
import { Active, Damage, Field, Has, Loaded, type Battler } from '../state/offsets.js';
import { activate, glitch } from '../state/report.js';
import { hitFor, Strike, type Effect } from '../state/rows.js';
import { end, start } from '../state/volatiles.js';

const BIDE_ODDS = evenOdds(2, 3);

/** `BideEffect`. The release comes two or three turns later. */
function beginBide(b: Gen1Machine, user: Battler): void {
  start(b, user, Has.Bide);
  b.s[user + Active.LockedTurns] = hideCount(b, user + Active.BideOdds, BIDE_ODDS, 2 + pick(b, 'bideTurns', 2));
}

export const bide: Effect = { use: beginBide, onSelf: true, remembersDamage: true };

/** Each turn it stores the last damage, whoever took it and however long ago. Its release ignores types and accuracy. */
export function continueBide(b: Gen1Machine, user: Battler): boolean {
  const s = b.s;
  const stored = (s[user + Active.BideDamage] + s[Field.LastDamage]) & Damage.Mask;
  if (countDownHidden(b, user + Active.LockedTurns, user + Active.BideOdds) > 0) {
    s[user + Active.BideDamage] = stored;
    activate(b, user, 'bide');
    return false;
  }
  end(b, user, Has.Bide);
  load(b, user, Loaded.Counterable);
  const damage = (2 * stored) & Damage.Mask;
  if (damage === 0) s[Field.LastDamage] = 0;
  land(b, user, b.rules.plainHit, damage > 0 ? hitFor(damage) : Strike.Miss);
  return false;
}

/** When its foe faints, the computer's Bide forgets what it stored, and a player's only the high byte. */
export function forgetBideDamage(b: Gen1Machine, side: Battler): void {
  const kept = isComputer(b, side) ? 0 : b.s[side + Active.BideDamage] & 255;
  b.s[side + Active.BideDamage] = kept;
  if (kept > 0 && isLink(b)) glitch(b, side, 'desync', 'Its foe fainted, and Bide keeps the low byte of its damage.');
}
