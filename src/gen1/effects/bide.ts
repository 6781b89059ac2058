import { pick } from '../../core/chance.js';
import { land } from '../moves/attack.js';
import { Damage } from '../moves/damage.js';
import { load } from '../moves/use.js';
import { Strike, type Effect } from '../rules/rows.js';
import { isComputer, isLink, type RedMachine } from '../state/machine.js';
import { activate, glitch } from '../state/report.js';
import { end, start } from '../state/volatiles.js';
import { At, Has, Loaded, Own, type Side } from '../state/words.js';

/** `BideEffect`. The release comes two or three turns later. */
function beginBide(b: RedMachine, user: Side): void {
  start(b, user, Has.Bide);
  b.s[user + Own.LockedTurns] = 2 + pick(b, 'bideTurns', 2);
}

export const bide: Effect = { use: beginBide, onSelf: true, remembersDamage: true };

/** Each turn it stores the last damage, whoever took it and however long ago. Its release ignores types and accuracy. */
export function continueBide(b: RedMachine, user: Side): boolean {
  const s = b.s;
  const stored = (s[user + Own.BideDamage] + s[At.LastDamage]) & Damage.Mask;
  if (--s[user + Own.LockedTurns] > 0) {
    s[user + Own.BideDamage] = stored;
    activate(b, user, 'bide');
    return false;
  }
  end(b, user, Has.Bide);
  load(b, user, Loaded.Counterable);
  s[At.LastDamage] = (2 * stored) & Damage.Mask;
  land(b, user, b.rules.plainHit, s[At.LastDamage] > 0 ? Strike.Hit : Strike.Miss);
  return false;
}

/** When its foe faints, the computer's Bide forgets what it stored, and a player's only the high byte. */
export function forgetBideDamage(b: RedMachine, side: Side): void {
  const kept = isComputer(b, side) ? 0 : b.s[side + Own.BideDamage] & 255;
  b.s[side + Own.BideDamage] = kept;
  if (kept > 0 && isLink(b)) glitch(b, side, 'desync', 'Its foe fainted, and Bide keeps the low byte of its damage.');
}
