// What one use of a medicine does outside battle.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import type { Medicine } from '../../core/party-rules.js';
import type { PokemonSet } from '../../core/setup.js';
import { changeMember, edited, maxHpOf, nameOf } from './member.js';

export function fullPpOf(set: PokemonSet, dex: Dex): number[] {
  return set.moves.map((move, slot) => dex.maxPp(move, set.ppUps?.[slot]));
}

/** The most HP that it gives to a Pokémon with this maximum. */
export function healingOf({ hp = 0 }: Medicine, maxHp: number): number {
  if (hp === 'half') return Math.max(maxHp >> 1, 1);
  return hp === 'full' ? maxHp : hp;
}

function restoredHp(set: PokemonSet, medicine: Medicine, dex: Dex): Partial<PokemonSet> {
  if (set.hp === undefined || (set.hp === 0) !== (medicine.revives ?? false)) return {};
  const maxHp = maxHpOf(set, dex);
  const hp = Math.min(set.hp + healingOf(medicine, maxHp), maxHp);
  return hp > set.hp ? { hp } : {};
}

function restoredPp(set: PokemonSet, { pp: gain, ppFor }: Medicine, moveSlot: number, dex: Dex): Partial<PokemonSet> {
  if (gain === undefined || set.pp === undefined) return {};
  const full = fullPpOf(set, dex);
  const pp = set.pp.map((left, slot) =>
    (ppFor === 'all' || slot === moveSlot) && left < full[slot] ? Math.min(left + gain, full[slot]) : left,
  );
  return pp.some((left, slot) => left !== set.pp?.[slot]) ? { pp } : {};
}

/** The set after the medicine, or null if it would do nothing, which the games refuse. `moveSlot` is from 0. */
export function afterMedicine(set: PokemonSet, medicine: Medicine, moveSlot: number, dex: Dex): PokemonSet | null {
  const isCured = set.status !== undefined && medicine.cures?.includes(set.status);
  const changes = {
    ...restoredHp(set, medicine, dex),
    ...restoredPp(set, medicine, moveSlot, dex),
    ...(isCured && { status: undefined, sleepTurns: undefined }),
  };
  if (Object.keys(changes).length === 0) return null;
  return edited(set, {
    ...changes,
    ...(medicine.friendship && { friendship: dex.friendshipAfter(set, medicine.friendship) }),
  });
}

/** The party after a medicine has been used on the member in `slot`, from 1. An Ether needs the `move` that it restores. */
export function useMedicine(
  party: readonly PokemonSet[],
  slot: number,
  item: string,
  dex: Dex,
  { move }: { readonly move?: string } = {},
): PokemonSet[] {
  const { name } = dex.items.get(item, 'item');
  const medicine = dex.medicine(item) ?? check.fail('item', `${name} is not medicine.`);
  return changeMember(party, slot, dex, (set) => {
    const who = quote(nameOf(set, dex));
    const wanted = move === undefined ? undefined : dex.moves.get(move, 'move');
    const moveSlot = set.moves.findIndex((known) => dex.moves.get(known) === wanted);
    if (medicine.ppFor === 'one' && moveSlot < 0)
      check.fail('move', `${name} needs one of the moves that ${who} knows.`);
    return afterMedicine(set, medicine, moveSlot, dex) ?? check.fail('item', `${name} would do nothing for ${who}.`);
  });
}
