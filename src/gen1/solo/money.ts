// Pay Day and prize money.
import { memberAt, type Gen1Machine } from '../state/machine.js';
import { Battler, Field, Kind, Party, SideField, MOST_MONEY, Solo } from '../state/offsets.js';

function prize(b: Gen1Machine): number {
  const s = b.s;
  if (s[Field.Kind] !== Kind.Trainer) return 0;
  const last = memberAt(Battler.P2, s[Battler.P2 + SideField.PartySize] - 1);
  return b.rules.trainers[s[Field.Trainer]].baseMoney * s[last + Party.Level];
}

/** `EndOfBattle`. An escape by move or Poké Doll counts as a win, unless one of the player's Pokémon has fainted. */
export function collectWinnings(b: Gen1Machine, won: boolean): void {
  if (!won && b.s[Field.Solo] & Solo.LostOne) return;
  const amount = Math.min(prize(b) + b.s[Field.PayDay], MOST_MONEY);
  b.s[Field.Money] = amount;
  if (amount > 0) b.events?.push({ type: 'money', amount });
}
