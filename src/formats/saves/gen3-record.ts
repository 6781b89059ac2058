// A third-generation Pokémon as it is stored: pret/pokeemerald's `struct Pokemon`, of which a box keeps 80 bytes.
import { times, viewOf } from './bytes.js';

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
export const enum Secret {
  Species = 0,
  Item = 2,
  Exp = 4,
  PpUps = 8,
  Friendship = 9,
  Moves = 12,
  Pp = 20,
  Evs = 24,
  Origins = 38,
  Genes = 40,
  Ribbons = 44,
  Size = 48,
}

const BLOCK_SIZE = 12;

/** Which block is stored in each place: the personality numbers the 24 orders, in dictionary order. */
function blockOrder(personality: number): number[] {
  const left = [0, 1, 2, 3];
  return [6, 2, 1, 1].map((orders) => left.splice(Math.floor(personality / orders) % left.length, 1)[0]);
}

/** Null if it fails its checksum. */
export function decrypt(record: DataView): DataView | null {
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

/** Does this place hold a Pokémon, or an egg, that passes its checksum? */
export function isSound(record: Uint8Array): boolean {
  return Boolean(decrypt(viewOf(record))?.getUint16(Secret.Species, true));
}

/** Is this one record, as PKHeX exports it: encrypted (`.ek3`) or not (`.pk3`)? */
export function isSinglePokemon(bytes: Uint8Array): boolean {
  if ((bytes.length !== Member.BoxSize && bytes.length !== Member.PartySize) || !bytes.includes(0)) return false;
  const view = viewOf(bytes);
  const sum = times(Secret.Size / 2, (i) => view.getUint16(Member.Secret + 2 * i, true)).reduce((a, b) => a + b);
  return isSound(bytes) || (sum > 0 && (sum & 0xffff) === view.getUint16(Member.Checksum, true));
}
