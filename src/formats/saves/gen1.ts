// Saves of Red, Blue and Yellow. The layout is that of pret/pokered's `ram/sram.asm`; numbers are big-endian.
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { RED_STAT_NAMES } from '../../gen1/data/types.js';
import { HOW_TO_GET_A_SAVE, SMALLEST_SAVE } from './file-kinds.js';
import { hasFlag, refuse, refuseShort, sumOf, times, viewOf } from './bytes.js';
import { condition, statsFrom, type Reading, type SaveContents, type Slot, type StoredPokemon } from './reading.js';
import { gen1Text } from './text.js';

const enum At {
  Name = 0x2598,
  Caught = 0x25a3,
  Bag = 0x25c9,
  Options = 0x2601,
  Badges = 0x2602,
  TrainerId = 0x2605,
  Pc = 0x27e6,
  CurrentBoxNumber = 0x284c,
  Events = 0x29f3,
  DayCare = 0x2cf4,
  Party = 0x2f2c,
  CurrentBox = 0x30c0,
  Checksum = 0x3523,
  BoxBanks = 0x4000,
}

const enum Member {
  Species = 0,
  Hp = 1,
  BoxLevel = 3,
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
const PC_CAPACITY = 50;
const END_OF_LIST = 0xff;
const SET_STYLE = 0x40;
/** The memory of the largest Game Boy cartridge, and an emulator's footer. */
const LARGEST_MEMORY = 0x20400;

function isSummedUp(bytes: Uint8Array, start: number, checksumAt: number): boolean {
  return (~sumOf(bytes.subarray(start, checksumAt)) & 0xff) === bytes[checksumAt];
}

function isList(bytes: Uint8Array, at: number, capacity: number): boolean {
  return bytes[at] <= capacity && bytes[at + 1 + bytes[at]] === END_OF_LIST;
}

/** Where Gold, Silver and Crystal keep the party and the current box, in the West, Japan and Korea, as PKHeX has it. */
const SECOND_GENERATION = [
  [0x288a, 0x2d6c],
  [0x2865, 0x2d10],
  [0x283e, 0x2d10],
  [0x281a, 0x2d10],
  [0x28cc, 0x2dae],
];
const JAPANESE_LISTS = [0x2ed5, 0x302d];
const JAPANESE_BOX_CAPACITY = 30;

/** Refuses anything but an intact Western save, and says what it is if that can be told. */
export function checkGen1Save(bytes: Uint8Array): void {
  const isSummed = isSummedUp(bytes, At.Name, At.Checksum);
  const isIntact = isSummed && isList(bytes, At.Party, PARTY.capacity);
  if (isIntact) return bytes.length < SMALLEST_SAVE ? refuseShort(bytes, SMALLEST_SAVE) : undefined;
  const hasLists = ([party, box]: readonly number[]): boolean =>
    isList(bytes, party, PARTY_SIZE) && isList(bytes, box, JAPANESE_BOX_CAPACITY);
  if (SECOND_GENERATION.some(hasLists)) {
    refuse('This is a Gold, Silver or Crystal save. Generation 2 is not supported.');
  }
  if (hasLists(JAPANESE_LISTS)) {
    refuse('This is a Japanese Red, Green, Blue or Yellow save, which is laid out differently and is not supported.');
  }
  if (bytes.length < SMALLEST_SAVE) {
    refuse(`This is not a save, or is one cut short: it has ${bytes.length} of at least ${SMALLEST_SAVE} bytes.`);
  }
  if (hasLists([At.Party, At.CurrentBox])) refuse('The save is damaged. Its checksum is wrong.');
  if (isSummed && bytes.length <= LARGEST_MEMORY) refuse('The save is damaged. Its party list is broken.');
  refuse(`This is no battery save of a supported game. It may be an emulator's save state. ${HOW_TO_GET_A_SAVE}`);
}

function readMember(bytes: Uint8Array, at: number, size: number, nicknameAt: number): StoredPokemon {
  const record = bytes.subarray(at, at + size);
  const view = viewOf(record);
  const isInParty = size === PARTY.recordSize;
  const dvs = view.getUint16(Member.Dvs);
  return {
    species: record[Member.Species],
    nickname: gen1Text(bytes.subarray(nicknameAt, nicknameAt + NAME_SIZE)),
    moves: times(MOVE_SLOTS, (slot) => {
      const pp = record[Member.Pp + slot];
      return { number: record[Member.Moves + slot], pp: pp & 0x3f, ppUps: pp >> 6 };
    }),
    exp: view.getUint32(Member.Exp) >>> 8,
    traded: view.getUint16(Member.TrainerId) !== viewOf(bytes).getUint16(At.TrainerId),
    ...(isInParty && { level: record[Member.Level] }),
    rest: () => ({
      dvs: statsFrom(RED_STAT_NAMES.slice(1), (i) => (dvs >> (12 - 4 * i)) & 15),
      statExp: statsFrom(RED_STAT_NAMES, (i) => view.getUint16(Member.StatExp + 2 * i)),
      ...condition(view.getUint16(Member.Hp), record[Member.Status] & 0x7f),
      ...(isInParty && { stats: statsFrom(RED_STAT_NAMES, (i) => view.getUint16(Member.Stats + 2 * i)) }),
    }),
  };
}

function readList(bytes: Uint8Array, at: number, { capacity, recordSize }: ListShape): StoredPokemon[] {
  const records = at + capacity + 2;
  const nicknames = records + capacity * (recordSize + NAME_SIZE);
  return times(bytes[at], (i) => readMember(bytes, records + i * recordSize, recordSize, nicknames + i * NAME_SIZE));
}

/** The game writes checksums for its banks of boxes but never reads them, and editors leave them stale. */
function readBox(bytes: Uint8Array, box: number, reading: Reading): StoredPokemon[] {
  const current = bytes[At.CurrentBoxNumber];
  const isCurrent = box === (current & ~BANKS_IN_USE);
  if (!isCurrent && !(current & BANKS_IN_USE)) return [];
  const bank = At.BoxBanks + Math.floor(box / BOXES_IN_BANK) * BANK_SIZE;
  const at = isCurrent ? At.CurrentBox : bank + (box % BOXES_IN_BANK) * BOX_SIZE;
  if (bytes[at] === 0 || isList(bytes, at, BOX.capacity)) return readList(bytes, at, BOX);
  reading.notices.push(`Box ${box + 1} is damaged, and is left out.`);
  return [];
}

/** After a flag come its nickname, its trainer's name and its record. It comes back with full HP. */
function readDayCare(bytes: Uint8Array): StoredPokemon[] {
  if (bytes[At.DayCare] === 0) return [];
  const at = At.DayCare + 1 + 2 * NAME_SIZE;
  return [{ ...readMember(bytes, at, BOX.recordSize, At.DayCare + 1), left: { level: bytes[at + Member.BoxLevel] } }];
}

function itemList(bytes: Uint8Array, at: number, capacity: number): Slot[] {
  return times(Math.min(bytes[at], capacity), (i) => [bytes[at + 1 + 2 * i], bytes[at + 2 + 2 * i]]);
}

export function readGen1Save(bytes: Uint8Array, reading: Reading): SaveContents {
  return {
    trainer: gen1Text(bytes.subarray(At.Name, At.Name + NAME_SIZE)),
    party: readList(bytes, At.Party, PARTY),
    boxes: times(2 * BOXES_IN_BANK, (box) => readBox(bytes, box, reading)),
    dayCare: readDayCare(bytes),
    hasBadge: (badge) => hasFlag(bytes.subarray(At.Badges), badge),
    bag: itemList(bytes, At.Bag, BAG_CAPACITY),
    pc: itemList(bytes, At.Pc, PC_CAPACITY),
    caught: bytes.subarray(At.Caught),
    style: bytes[At.Options] & SET_STYLE ? 'set' : 'shift',
    marks: {
      flag: (number) => hasFlag(bytes.subarray(At.Events), number),
      value: (at) => bytes[at],
      isPlayerFemale: false,
    },
  };
}
