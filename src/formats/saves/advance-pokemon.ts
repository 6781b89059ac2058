// A third-generation Pokémon as it is stored: pret/pokeemerald's `struct Pokemon`, of which a box keeps 80 bytes.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { genderOf, ivOf, STAT_IDS } from '../../gen3/data/formulas.js';
import { times, viewOf } from './bytes.js';
import { condition, statsFrom, type Decoded, type Reading } from './reading.js';
import { advanceText } from './text.js';

export const enum Member {
  Personality = 0,
  TrainerId = 4,
  Nickname = 8,
  Language = 18,
  Flags = 19,
  TrainerName = 20,
  Checksum = 28,
  Secret = 32,
  BoxSize = 80,
  Status = BoxSize,
  Level = 84,
  Hp = 86,
  Stats = 88,
  PartySize = 100,
}

/** The fields of the encrypted part, once its four blocks are back in order. */
const enum Secret {
  Species = 0,
  Item = 2,
  Exp = 4,
  PpUps = 8,
  Friendship = 9,
  Moves = 12,
  Pp = 20,
  Evs = 24,
  Genes = 40,
  Size = 48,
}

export interface Player {
  readonly id: number;
  readonly name: string;
}

export const TRAINER_NAME_SIZE = 7;
const BLOCK_SIZE = 12;
const BAD_EGG = 1;
const EGG_GENE = 1 << 30;
const JAPANESE = 1;
const NATURES = 25;

/** Which block is stored in each place: the personality numbers the 24 orders, in dictionary order. */
function blockOrder(personality: number): number[] {
  const left = [0, 1, 2, 3];
  return [6, 2, 1, 1].map((orders) => left.splice(Math.floor(personality / orders) % left.length, 1)[0]);
}

/** Null if it fails its checksum. */
function decrypt(record: DataView): DataView | null {
  const personality = record.getUint32(Member.Personality, true);
  const key = personality ^ record.getUint32(Member.TrainerId, true);
  const secret = new DataView(new ArrayBuffer(Secret.Size));
  let sum = 0;
  blockOrder(personality).forEach((block, place) => {
    for (let at = 0; at < BLOCK_SIZE; at += 4) {
      const word = record.getUint32(Member.Secret + place * BLOCK_SIZE + at, true) ^ key;
      secret.setUint32(block * BLOCK_SIZE + at, word, true);
      sum += (word & 0xffff) + (word >>> 16);
    }
  });
  return (sum & 0xffff) === record.getUint16(Member.Checksum, true) ? secret : null;
}

/** Null for an empty place or an egg. */
export function readMember(reading: Reading, record: Uint8Array, player: Player): Decoded | null {
  if (record[Member.Flags] & BAD_EGG) return null;
  const view = viewOf(record);
  const secret = decrypt(view);
  if (!secret) return 'fails its checksum';
  const species = secret.getUint16(Secret.Species, true);
  const genes = secret.getUint32(Secret.Genes, true);
  if (species === 0 || genes & EGG_GENE) return null;

  const itemNumber = secret.getUint16(Secret.Item, true);
  const item = reading.item(itemNumber);
  if (itemNumber !== 0 && !item) return `holds the unknown item number ${itemNumber}`;

  const isInParty = record.length === Member.PartySize;
  const personality = view.getUint32(Member.Personality, true);
  const trainerName = advanceText(record.subarray(Member.TrainerName, Member.TrainerName + TRAINER_NAME_SIZE));
  const stored = {
    species,
    nickname:
      record[Member.Language] === JAPANESE ? '' : advanceText(record.subarray(Member.Nickname, Member.Language)),
    moves: times(MOVE_SLOTS, (slot) => ({
      number: secret.getUint16(Secret.Moves + 2 * slot, true),
      pp: secret.getUint8(Secret.Pp + slot),
      ppUps: (secret.getUint8(Secret.PpUps) >> (2 * slot)) & 3,
    })),
    exp: secret.getUint32(Secret.Exp, true),
    // The game stops comparing the names at the end of the original trainer's.
    traded: view.getUint32(Member.TrainerId, true) !== player.id || !player.name.startsWith(trainerName),
    level: isInParty ? record[Member.Level] : undefined,
  };
  return reading.pokemon(stored, ({ id, abilities }, genderRatio) => ({
    ability: abilities[genes >>> 31] ?? abilities[0],
    ...(item && { item: item.id }),
    nature: reading.dex.natures.all[personality % NATURES].id,
    gender: genderOf(genderRatio, personality & 0xff),
    friendship: secret.getUint8(Secret.Friendship),
    ivs: statsFrom(STAT_IDS, (i) => ivOf(genes, i)),
    evs: statsFrom(STAT_IDS, (i) => secret.getUint8(Secret.Evs + i)),
    ...(isInParty && condition(view.getUint16(Member.Hp, true), record[Member.Status])),
    // The stats stored for Deoxys are its Normal form's, which Emerald never uses.
    ...(isInParty &&
      id !== 'deoxysspeed' && { stats: statsFrom(STAT_IDS, (i) => view.getUint16(Member.Stats + 2 * i, true)) }),
  }));
}
