import { argumentCheck as check } from '../../core/check.js';
import { checkPokemon } from '../../core/check-setup.js';
import type { PokemonSet } from '../../core/setup.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { writePokemon } from '../setup/pokemon.js';
import { Status } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Party } from '../state/offsets.js';
import { changeFriendship } from './friendship.js';

const FRIENDSHIP_ON_FAINTING = [-5, -5, -10];

/** `DoPoisonFieldEffect`, on a blank machine that checks each Pokémon and fills in what it leaves unsaid. */
export function walkParty(b: Gen3Machine, party: readonly PokemonSet[], steps: number): PokemonSet[] {
  check.list(party, 'party', 1, PARTY_SIZE);
  check.integer(steps, 'steps', 0, Number.MAX_SAFE_INTEGER);
  return party.map((set, slot) => {
    checkPokemon(set, `party[${slot}]`, b.engine.game);
    writePokemon(b, slot, set, `party[${slot}]`);
    if ((b.s[Party.Status + slot] & Status.AnyPoison) === 0) return set;
    const hp = b.s[Party.Hp + slot] - Math.floor(steps / b.rules.switches.poisonSteps);
    if (hp > 0) return { ...set, hp };
    changeFriendship(b, slot, FRIENDSHIP_ON_FAINTING);
    return { ...set, hp: 0, status: undefined, friendship: b.s[Party.Friendship + slot] };
  });
}
