import type { Battle } from '../core/battle.js';
import type { Table } from '../core/catalog.js';
import type { SpeciesInfo } from '../core/dex.js';
import { quote, TallgrassError, type ErrorCode } from '../core/errors.js';
import { Figure } from '../core/gauges.js';
import { machineOf } from '../core/live-battle.js';
import { suggest, toId } from '../core/names.js';
import type { ActiveView } from '../core/view.js';
import { PARTY_SIZE } from '../core/vocabulary.js';

/** A party member as people refer to it. */
export interface Member {
  /** Its nickname, or else its species' name. */
  readonly name: string;
  readonly species: string;
  readonly level: number;
}

const figures = new Int32Array(Figure.Count);

/** Each side's party. */
export function membersOfBoth(battle: Battle): Member[][] {
  const b = machineOf(battle);
  return battle.names.map(({ nicknames }, side) => {
    const members: Member[] = [];
    for (let slot = 0; slot < PARTY_SIZE && b.engine.maxHp(b, side, slot) !== 0; slot++) {
      b.engine.gauges.member(b, side, slot, figures);
      const { id, name } = (b.rules.dex.species as Table<SpeciesInfo>).rows[figures[Figure.Species]];
      members.push({ name: nicknames[slot] ?? name, species: id, level: figures[Figure.Level] });
    }
    return members;
  });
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
