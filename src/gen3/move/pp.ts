// Spending PP.
import { Ability } from '../data/ids.generated.js';
import { has, hasAbility, memberAt, ppIn, slotOfMove } from '../state/battler.js';
import { Brief, Mark, Target, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Stride, Turn, Use } from '../state/offsets.js';
import { areFoes } from '../state/positions.js';
import { currentMove } from './current.js';

/** Is the move in this slot the Pokémon's own, and not one that Transform or Mimic lent it? */
export function isOwnMove(b: Gen3Machine, p: number, slot: number): boolean {
  return !has(b, p, Volatile.Transformed) && (b.s[Active.Mimicked + p] & (1 << slot)) === 0;
}

/** Fainting ends Transform but leaves its moves, so a borrowed move can be paid for where the party has an empty slot. */
export function losePp(b: Gen3Machine, p: number, slot: number, amount: number): void {
  const left = Math.max(0, ppIn(b, p, slot) - amount);
  const inParty = slot * Stride.Party + memberAt(b, p);
  b.s[Active.Pp + slot * Stride.Active + p] = left;
  if (isOwnMove(b, p, slot) && b.s[Party.Moves + inParty] !== 0) b.s[Party.Pp + inParty] = left;
}

export function countPressure(b: Gen3Machine, user: number, allyToo: boolean): number {
  let count = 0;
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (hasAbility(b, p, Ability.Pressure) && (allyToo ? p !== user : areFoes(p, user))) count++;
  }
  return count;
}

/** The extra PP that Pressure takes for the move in progress. */
export function pressureOn(b: Gen3Machine, user: number): number {
  if (b.s[Turn.Brief + user] & Brief.SparedPressure) return 0;
  const { target: reach } = currentMove(b);
  if (reach === Target.FoesAndAlly || reach === Target.All) return countPressure(b, user, true);
  if (reach === Target.Both || reach === Target.OpponentsField) return countPressure(b, user, false);
  const target = b.s[Use.Target];
  return target !== user && hasAbility(b, target, Ability.Pressure) ? 1 : 0;
}

export function sparePressure(b: Gen3Machine, user: number): void {
  b.s[Turn.Brief + user] |= Brief.SparedPressure;
}

/** Takes PP for Pressure from a move by name, which costs nothing if the Pokémon only called that move. */
export function payPressure(b: Gen3Machine, p: number, move: number, amount: number): void {
  const slot = slotOfMove(b, p, move);
  if (amount !== 0 && slot >= 0) losePp(b, p, slot, amount);
}

export function spendPp(b: Gen3Machine): void {
  const s = b.s;
  const user = s[Use.User];
  if ((s[Use.Marks] & (Mark.Free | Mark.Silent)) === 0 && ppIn(b, user, s[Use.Slot]) !== 0) {
    s[Turn.Flags + user] |= TurnFlag.SpentPp;
    losePp(b, user, s[Use.Slot], 1 + pressureOn(b, user));
  }
  s[Use.Marks] &= ~Mark.Free;
}
