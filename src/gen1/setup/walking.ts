import { argumentCheck as check } from '../../core/check.js';
import { checkPokemon } from '../../core/check-setup.js';
import type { PokemonSet } from '../../core/setup.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { memberAt, type Gen1Machine } from '../state/machine.js';
import { Battler, Field, Kind, Party, Status } from '../state/offsets.js';
import { writePokemon } from './pokemon.js';

const STEPS_PER_HP = 4;

/** `ApplyOutOfBattlePoisonDamage`. The blank machine checks each Pokémon and works out the HP that it leaves unsaid. */
export function walkParty(b: Gen1Machine, party: readonly PokemonSet[], steps: number): PokemonSet[] {
  const damage = Math.floor(check.integer(steps, 'steps', 0, Number.MAX_SAFE_INTEGER) / STEPS_PER_HP);
  check.list(party, 'party', 1, PARTY_SIZE);
  b.s[Field.Kind] = Kind.Wild;
  return party.map((set, slot) => {
    const mon = memberAt(Battler.P1, slot);
    checkPokemon(set, `party[${slot}]`, b.engine.game);
    writePokemon(b, mon, set, `party[${slot}]`);
    if (b.s[mon + Party.Status] !== Status.Poison) return set;
    const hp = Math.max(b.s[mon + Party.Hp] - damage, 0);
    return { ...set, hp, status: hp > 0 ? set.status : undefined };
  });
}
