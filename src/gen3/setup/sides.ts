// Writes a side's trainers, party and leads.
import { setupCheck as check } from '../../core/check.js';
import { askedSlots } from '../../core/check-setup.js';
import type { TrainerInfo } from '../../core/dex.js';
import type { PokemonSet, SideSetup } from '../../core/setup.js';
import { PARTY_SIZE, SHARED_PARTY_SIZE } from '../../core/vocabulary.js';
import { MemberFlag } from '../state/flags.js';
import { stripPowers } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, SideField } from '../state/offsets.js';
import { healthySlots, isShared, ownSlots } from '../state/owners.js';
import { loadMember } from '../state/party.js';
import { placeSideEffects } from './effects.js';
import { writePokemon } from './pokemon.js';

function writeParty(b: Gen3Machine, firstMember: number, party: readonly PokemonSet[], where: string): void {
  party.forEach((set, slot) => writePokemon(b, firstMember + slot, set, `${where}[${slot}]`));
}

/** Returns how many Pokémon the side has. A partner's count as its own for obedience and experience. */
function writePlayers(b: Gen3Machine, { party = [], partner: given }: SideSetup, foe: TrainerInfo | undefined): number {
  const partner = given === undefined ? foe?.partner?.party : given;
  writeParty(b, 0, party, 'sides[0].party');
  if (!partner) return party.length;
  if (!foe?.members) check.fail('sides[0].partner', 'A partner fights only against two trainers.');
  if (party.length > SHARED_PARTY_SIZE) {
    check.fail('sides[0].party', `Beside a partner, the player brings at most ${SHARED_PARTY_SIZE} Pokémon.`);
  }
  b.s[SideField.SecondParty] = party.length;
  writeParty(b, party.length, partner, 'sides[0].partner');
  partner.forEach((_, slot) => (b.s[Party.Flags + party.length + slot] &= ~MemberFlag.Traded));
  return party.length + partner.length;
}

function writeOpponents(b: Gen3Machine, setup: SideSetup, trainer: TrainerInfo | undefined): number {
  const party = setup.party ?? trainer?.party ?? [];
  if (trainer?.members) {
    if (party.length !== trainer.party.length) {
      check.fail('sides[1].party', `These two trainers bring ${trainer.party.length} Pokémon between them.`);
    }
    const first = b.rules.dex.trainers.rows[b.s[Field.Trainer]];
    b.s[SideField.SecondParty + 1] = Math.min(first.party.length, SHARED_PARTY_SIZE);
  }
  writeParty(b, PARTY_SIZE, party, 'sides[1].party');
  return party.length;
}

/** The slots that are asked for, then the first of the rest that can fight. */
function leadSlots(b: Gen3Machine, side: number, size: number, setup: SideSetup, where: string): number[] {
  const count = b.s[Field.Positions] / 2;
  const isFit = (slot: number): boolean => (healthySlots(b, side) & (1 << slot)) !== 0;
  const owns = (i: number, slot: number): boolean => (ownSlots(b, side + 2 * i) & (1 << slot)) !== 0;
  const everyone = Array.from({ length: size }, (_, slot) => slot);
  const asked = askedSlots(
    setup,
    where,
    count,
    everyone.map((slot) => Number(isFit(slot))),
  );
  // A lead of the second trainer's takes that trainer's position, wherever it is listed.
  const given = setup.leads && !owns(0, asked[0] ?? 0) ? [asked[1], asked[0]] : asked;
  given.forEach((slot, i) => {
    if (slot === undefined || owns(i, slot)) return;
    const place = setup.leads ? `leads[${asked.indexOf(slot)}]` : `active[${i}].slot`;
    check.fail(`${where}.${place}`, "That Pokémon is the other trainer's. Put out one of each trainer's.");
  });
  if (side === 0 && !everyone.some((slot) => isFit(slot) && owns(0, slot)))
    check.fail(`${where}.party`, 'Every Pokémon has fainted. Give at least one of them some HP.');
  const spare = everyone.filter((slot) => isFit(slot) && !given.includes(slot));
  // Where the setup says who is out, a position may stand empty, with the Pokémon that fainted there.
  if (given.length > 0) spare.push(...everyone.filter((slot) => !isFit(slot)));
  const lack = isShared(b, side)
    ? 'Each trainer needs a Pokémon that can fight.'
    : 'A double battle needs two Pokémon that can fight. Add one, or make it a single battle.';
  return Array.from({ length: count }, (_, i) => {
    const next = spare.findIndex((slot) => owns(i, slot));
    return given[i] ?? (next < 0 ? check.fail(`${where}.party`, lack) : spare.splice(next, 1)[0]);
  });
}

/** `trainer` is p2's, whichever side this is. */
export function writeSide(b: Gen3Machine, side: number, setup: SideSetup, trainer: TrainerInfo | undefined): void {
  const s = b.s;
  const where = `sides[${side}]`;
  const size = (side === 0 ? writePlayers : writeOpponents)(b, setup, trainer);
  leadSlots(b, side, size, setup, where).forEach((slot, i) => {
    const p = side + 2 * i;
    s[Active.Slot + p] = slot;
    s[Active.Freshness + p] = 1;
    loadMember(b, p);
    if (s[Active.Hp + p] !== 0) return;
    s[Field.Absent] |= 1 << p;
    stripPowers(b, p);
  });
  placeSideEffects(b, side, setup.effects, `${where}.effects`);
}
