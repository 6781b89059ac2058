// Saves of Red, Blue and Yellow. The layout is that of pret/pokered's `ram/sram.asm`; numbers are big-endian.
import type { PokemonSet } from '../../core/setup.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { RED_STAT_NAMES } from '../../gen1/data/types.js';
import { refuse, refuseShort, sumOf, times, viewOf } from './bytes.js';
import { condition, Reading, statsFrom, type Decoded } from './reading.js';
import { gameBoyText } from './text.js';
import type { SaveFile } from './types.js';

export const GAME_BOY_SIZE = 0x8000;

const enum At {
  Name = 0x2598,
  Caught = 0x25a3,
  Bag = 0x25c9,
  Badges = 0x2602,
  TrainerId = 0x2605,
  CurrentBoxNumber = 0x284c,
  Starter = 0x29c3,
  Party = 0x2f2c,
  CurrentBox = 0x30c0,
  Checksum = 0x3523,
  JapaneseChecksum = 0x3594,
  BoxBanks = 0x4000,
}

const enum Member {
  Species = 0,
  Hp = 1,
  Status = 4,
  Moves = 8,
  TrainerId = 12,
  Exp = 14,
  StatExp = 17,
  Dvs = 27,
  Pp = 29,
  Level = 33,
  Stats = 34,
}

/** A list of Pokémon is a count, their species, their records, their trainers' names and their nicknames. */
interface ListShape {
  readonly capacity: number;
  readonly recordSize: number;
}

const PARTY: ListShape = { capacity: PARTY_SIZE, recordSize: 44 };
const BOX: ListShape = { capacity: 20, recordSize: 33 };
const NAME_SIZE = 11;
const BOX_SIZE = 0x462;
const BANK_SIZE = 0x2000;
const BOXES_IN_BANK = 6;
/** Until the player first changes box, the banks hold whatever the memory woke up with. */
const BANKS_IN_USE = 0x80;
const BAG_CAPACITY = 20;
const END_OF_LIST = 0xff;
const PIKACHU = 84;

function isSummedUp(bytes: Uint8Array, start: number, checksumAt: number): boolean {
  return (~sumOf(bytes.subarray(start, checksumAt)) & 0xff) === bytes[checksumAt];
}

/** Gold and Silver, then Crystal, sum the same block to different ends. */
function isSecondGeneration(bytes: Uint8Array): boolean {
  return [
    [0x2d69, 0x2d69],
    [0x2b83, 0x2d0d],
  ].some(([end, checksumAt]) => {
    const sum = sumOf(bytes.subarray(0x2009, end)) & 0xffff;
    return sum !== 0 && sum === viewOf(bytes).getUint16(checksumAt, true);
  });
}

function isList(list: Uint8Array, { capacity }: ListShape): boolean {
  return list[0] <= capacity && list[1 + list[0]] === END_OF_LIST;
}

function checkIntact(bytes: Uint8Array): void {
  if (bytes.length < GAME_BOY_SIZE) refuseShort(bytes, GAME_BOY_SIZE);
  const isSummed = isSummedUp(bytes, At.Name, At.Checksum);
  if (isSummed && isList(bytes.subarray(At.Party), PARTY)) return;
  if (isSecondGeneration(bytes)) refuse('This is a Gold, Silver or Crystal save. Generation 2 is not supported.');
  if (isSummedUp(bytes, At.Name, At.JapaneseChecksum)) {
    refuse('This looks like a Japanese save, which is laid out differently and is not supported.');
  }
  const fault = isSummed ? 'Its party list is broken' : 'Its checksum is wrong';
  refuse(`The save is damaged, or is not from a supported game. ${fault}.`);
}

function readMember(reading: Reading, record: Uint8Array, nickname: string, playerId: number): Decoded {
  const view = viewOf(record);
  const isInParty = record.length === PARTY.recordSize;
  const dvs = view.getUint16(Member.Dvs);
  const stored = {
    species: record[Member.Species],
    nickname,
    moves: times(MOVE_SLOTS, (slot) => {
      const pp = record[Member.Pp + slot];
      return { number: record[Member.Moves + slot], pp: pp & 0x3f, ppUps: pp >> 6 };
    }),
    exp: view.getUint32(Member.Exp) >>> 8,
    traded: view.getUint16(Member.TrainerId) !== playerId,
    level: isInParty ? record[Member.Level] : undefined,
  };
  return reading.pokemon(stored, () => ({
    dvs: statsFrom(RED_STAT_NAMES.slice(1), (i) => (dvs >> (12 - 4 * i)) & 15),
    statExp: statsFrom(RED_STAT_NAMES, (i) => view.getUint16(Member.StatExp + 2 * i)),
    ...condition(view.getUint16(Member.Hp), record[Member.Status] & 0x7f),
    ...(isInParty && { stats: statsFrom(RED_STAT_NAMES, (i) => view.getUint16(Member.Stats + 2 * i)) }),
  }));
}

function readList(reading: Reading, bytes: Uint8Array, at: number, { capacity, recordSize }: ListShape): Decoded[] {
  const playerId = viewOf(bytes).getUint16(At.TrainerId);
  const records = bytes.subarray(at + capacity + 2);
  const nicknames = records.subarray(capacity * (recordSize + NAME_SIZE));
  return times(bytes[at], (i) => {
    const nickname = gameBoyText(nicknames.subarray(i * NAME_SIZE, (i + 1) * NAME_SIZE));
    return readMember(reading, records.subarray(i * recordSize, (i + 1) * recordSize), nickname, playerId);
  });
}

function readBox(reading: Reading, bytes: Uint8Array, box: number): PokemonSet[] {
  const current = bytes[At.CurrentBoxNumber];
  const isCurrent = box === (current & ~BANKS_IN_USE);
  if (!isCurrent && !(current & BANKS_IN_USE)) return [];
  const bank = At.BoxBanks + Math.floor(box / BOXES_IN_BANK) * BANK_SIZE;
  const at = isCurrent ? At.CurrentBox : bank + (box % BOXES_IN_BANK) * BOX_SIZE;
  const isSummed = isCurrent || isSummedUp(bytes, bank, bank + BOXES_IN_BANK * BOX_SIZE);
  if (isSummed && isList(bytes.subarray(at), BOX)) return reading.box(box, readList(reading, bytes, at, BOX));
  reading.notices.push(`Box ${box + 1} is damaged, and is left out.`);
  return [];
}

export function readGameBoySave(bytes: Uint8Array): SaveFile {
  checkIntact(bytes);
  const reading = new Reading('red');
  const isYellow = bytes[At.Starter] === PIKACHU;
  if (isYellow) reading.notices.push("This is a Yellow save. The rules and trainers are Red's.");
  const items = bytes.subarray(At.Bag + 1);
  return {
    game: 'red',
    cartridge: isYellow ? 'Yellow' : 'Red/Blue',
    trainer: gameBoyText(bytes.subarray(At.Name, At.Name + NAME_SIZE)),
    party: reading.party(readList(reading, bytes, At.Party, PARTY)),
    boxes: times(2 * BOXES_IN_BANK, (box) => readBox(reading, bytes, box)),
    badges: reading.badges(bytes.subarray(At.Badges), 0),
    bag: reading.bag(times(Math.min(bytes[At.Bag], BAG_CAPACITY), (i) => [items[2 * i], items[2 * i + 1]])),
    caught: reading.caught(bytes.subarray(At.Caught)),
    notices: reading.notices,
  };
}
