import type { Battle } from '../core/battle.js';
import { quote, TallgrassError, type ErrorCode } from '../core/errors.js';
import { suggest, toId } from '../core/names.js';
import type { ActiveView } from '../core/view.js';

/** A party member as people refer to it. */
export interface Member {
  /** Its nickname, or else its species' name. */
  readonly name: string;
  readonly species: string;
  readonly level: number;
}

/** Each side's party. */
export function membersOfBoth(battle: Battle): Member[][] {
  return battle.view().sides.map(({ party }, side) =>
    party.map(({ species, level }, slot) => ({
      name: battle.names[side].nicknames[slot] ?? battle.dex.species.get(species).name,
      species,
      level,
    })),
  );
}

export function membersOf(battle: Battle, side: number): Member[] {
  return membersOfBoth(battle)[side];
}

/** The Pokémon in a position, from 0 to 3. */
export function activeAt(battle: Battle, position: number): ActiveView {
  return battle.view().sides[position & 1].active[position >> 1];
}

/** The slot, from 0, of the member that a person means by a nickname, a species or a number from 1. */
export function findMember(members: readonly Member[], typed: string, code: ErrorCode, where: string): number {
  const id = toId(typed);
  const spellings: ((member: Member, slot: number) => boolean)[] = [
    ({ name }) => name.toLowerCase() === typed.toLowerCase(),
    ({ name, species }) => id !== '' && (toId(name) === id || species === id),
    (_, slot) => String(slot + 1) === typed,
  ];
  for (const matches of spellings) {
    const slots = members.flatMap((member, slot) => (matches(member, slot) ? [slot] : []));
    if (slots.length === 1) return slots[0];
    if (slots.length === 0) continue;
    const numbers = slots.map((slot) => slot + 1).join(' or ');
    throw new TallgrassError(code, `More than one Pokémon is ${quote(typed)}: give its number, ${numbers}.`, { where });
  }
  const names = members.map(({ name }) => name);
  const problem = `${quote(typed)} is not in the party, which is ${names.map(quote).join(', ')}.`;
  throw new TallgrassError(code, problem, { where, suggestion: suggest(typed, names) });
}
