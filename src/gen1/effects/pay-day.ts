import { isLink, levelOf, type Gen1Machine } from '../state/machine.js';
import { Field, MOST_MONEY, type Battler } from '../state/offsets.js';
import { activate } from '../state/report.js';

/** `PayDayEffect_`. The player picks up the foe's coins too. */
export function scatterCoins(b: Gen1Machine, user: Battler): void {
  activate(b, user, 'payday');
  if (!isLink(b)) b.s[Field.PayDay] = Math.min(b.s[Field.PayDay] + 2 * levelOf(b, user), MOST_MONEY);
}
