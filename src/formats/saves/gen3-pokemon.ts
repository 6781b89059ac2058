// Reads one stored Pokémon of the third generation.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { genderOf, ivOf, STAT_IDS } from '../../gen3/data/formulas.js';
import { times, viewOf } from './bytes.js';
import { decrypt, Member, Secret } from './gen3-record.js';
import { condition, statsFrom, type Place, type Reading, type StoredPokemon } from './reading.js';
import { gen3Text } from './text.js';

export interface Player {
  readonly id: number;
  readonly name: string;
}

export const TRAINER_NAME_SIZE = 7;
export const DEOXYS = 410;
const MEW = 151;
const BAD_EGG = 1;
const EGG_GENE = 1 << 30;
/** `modernFatefulEncounter`, which marks a Pokémon from an event. */
const EVENT_MARK = 1 << 31;
const JAPANESE = 1;
const NATURES = 25;

export function isTraded(record: Uint8Array, player: Player): boolean {
  const name = gen3Text(record.subarray(Member.TrainerName, Member.TrainerName + TRAINER_NAME_SIZE));
  // The game stops comparing the names at the end of the original trainer's.
  return viewOf(record).getUint32(Member.TrainerId, true) !== player.id || !player.name.startsWith(name);
}

/** `steps` are those walked since it was left in a Day Care. */
export function readMember(reading: Reading, record: Uint8Array, player: Player, steps = 0): Place {
  const view = viewOf(record);
  const nickname =
    record[Member.Language] === JAPANESE ? '' : gen3Text(record.subarray(Member.Nickname, Member.Language));
  const secret = decrypt(view);
  if (record[Member.Flags] & BAD_EGG) return { nickname, fault: 'is a Bad Egg' };
  if (!secret) return { nickname, fault: 'fails its checksum, which makes it a Bad Egg' };
  const species = secret.getUint16(Secret.Species, true);
  const genes = secret.getUint32(Secret.Genes, true);
  if (species === 0) return null;
  if (genes & EGG_GENE) return 'egg';

  const isInParty = record.length === Member.PartySize;
  const personality = view.getUint32(Member.Personality, true);
  const exp = secret.getUint32(Secret.Exp, true);
  const isOutlawed = (species === MEW || species === DEOXYS) && !(secret.getUint32(Secret.Ribbons, true) & EVENT_MARK);
  const stored: StoredPokemon = {
    species,
    nickname,
    moves: times(MOVE_SLOTS, (slot) => ({
      number: secret.getUint16(Secret.Moves + 2 * slot, true),
      pp: secret.getUint8(Secret.Pp + slot),
      ppUps: (secret.getUint8(Secret.PpUps) >> (2 * slot)) & 3,
    })),
    item: secret.getUint16(Secret.Item, true),
    exp: exp + steps,
    traded: isTraded(record, player),
    ...(isInParty && { level: record[Member.Level] }),
    ...(steps > 0 && { left: { exp } }),
    rest: ({ abilities }, genderRatio) => ({
      ability: abilities[genes >>> 31] ?? abilities[0],
      nature: reading.dex.natures.all[personality % NATURES].id,
      gender: genderOf(genderRatio, personality & 0xff),
      friendship: secret.getUint8(Secret.Friendship),
      ivs: statsFrom(STAT_IDS, (i) => ivOf(genes, i)),
      evs: statsFrom(STAT_IDS, (i) => secret.getUint8(Secret.Evs + i)),
      ...(isOutlawed && { disobedient: true }),
      ...(isInParty && condition(view.getUint16(Member.Hp, true), record[Member.Status])),
      // In battle the game works out Deoxys's stats afresh, for its own form.
      ...(isInParty && species !== DEOXYS && { stats: storedStats(record) }),
    }),
  };
  return stored;
}

/** The stats of a party member. */
export function storedStats(record: Uint8Array): Record<(typeof STAT_IDS)[number], number> {
  return statsFrom(STAT_IDS, (i) => viewOf(record).getUint16(Member.Stats + 2 * i, true));
}
