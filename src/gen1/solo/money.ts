// Pay Day and prize money.
import { MOST_MONEY } from '../state/layout.js';
import { isLink, levelOf, memberAt, type RedMachine } from '../state/machine.js';
import { activate } from '../state/report.js';
import { At, Kind, Mon, Own, Side, Solo } from '../state/words.js';

/** `PayDayEffect_`. The player picks up the foe's coins too. */
export function scatterCoins(b: RedMachine, user: Side): void {
  activate(b, user, 'payday');
  if (!isLink(b)) b.s[At.PayDay] = Math.min(b.s[At.PayDay] + 2 * levelOf(b, user), MOST_MONEY);
}

function prize(b: RedMachine): number {
  const s = b.s;
  if (s[At.Kind] !== Kind.Trainer) return 0;
  const last = memberAt(Side.P2, s[Side.P2 + Own.PartySize] - 1);
  return b.rules.trainers[s[At.Trainer]].baseMoney * s[last + Mon.Level];
}

/** `EndOfBattle`. An escape by move or Poké Doll passes for a win, unless one of the player's Pokémon has fainted. */
export function collectWinnings(b: RedMachine, won: boolean): void {
  if (!won && b.s[At.Solo] & Solo.LostOne) return;
  const amount = Math.min(prize(b) + b.s[At.PayDay], MOST_MONEY);
  b.s[At.Money] = amount;
  if (amount > 0) b.events?.push({ type: 'money', amount });
}
