// Saves of the third generation. Emerald's layout is that of pret/pokeemerald's `include/global.h`.
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { Member, readMember, TRAINER_NAME_SIZE } from './advance-pokemon.js';
import { refuse, times, viewOf } from './bytes.js';
import { readFlash } from './flash.js';
import { Reading } from './reading.js';
import { advanceText } from './text.js';
import type { SaveFile } from './types.js';

/** Offsets in a slot's data that every game shares. */
const enum At {
  Name = 0,
  TrainerId = 0x0a,
  Caught = 0x28,
  /** 1 in FireRed and LeafGreen. */
  GameCode = 0xac,
  /** Ruby and Sapphire write nothing from here to `EmeraldEnd`. */
  RubyEnd = 0x890,
  EmeraldEnd = 0xf2c,
  World = 0xf80,
  Boxes = 5 * 0xf80 + 4,
}

interface Layout {
  readonly cartridge: SaveFile['cartridge'];
  /** Where the key that hides item counts is, if there is one. */
  readonly key: number | null;
  /** These count from `At.World`. The party's size comes before its members. */
  readonly party: number;
  readonly pockets: readonly (readonly [at: number, capacity: number])[];
  readonly flags: number;
  readonly firstBadgeFlag: number;
}

// The pockets are those for items, balls and berries.
const EMERALD: Layout = {
  cartridge: 'Emerald',
  key: 0xac,
  party: 0x234,
  pockets: [
    [0x560, 30],
    [0x650, 16],
    [0x790, 46],
  ],
  flags: 0x1270,
  firstBadgeFlag: 0x867,
};
const RUBY: Layout = {
  cartridge: 'Ruby/Sapphire',
  key: null,
  party: 0x234,
  pockets: [
    [0x560, 20],
    [0x600, 16],
    [0x740, 46],
  ],
  flags: 0x1220,
  firstBadgeFlag: 0x807,
};
const FIRE_RED: Layout = {
  cartridge: 'FireRed/LeafGreen',
  key: 0xf20,
  party: 0x34,
  pockets: [
    [0x310, 42],
    [0x430, 13],
    [0x54c, 43],
  ],
  flags: 0xee0,
  firstBadgeFlag: 0x820,
};

const BOXES = 14;
const BOX_CAPACITY = 30;

function layoutOf(data: Uint8Array): Layout {
  if (viewOf(data).getUint32(At.GameCode, true) === 1) return FIRE_RED;
  return data.subarray(At.RubyEnd, At.EmeraldEnd).some((byte) => byte !== 0) ? EMERALD : RUBY;
}

function bagSlots(data: Uint8Array, { key, pockets }: Layout): [number: number, count: number][] {
  const view = viewOf(data);
  const mask = key === null ? 0 : view.getUint16(key, true);
  return pockets
    .flatMap(([at, capacity]) => times(capacity, (slot) => At.World + at + 4 * slot))
    .map((at) => [view.getUint16(at, true), view.getUint16(at + 2, true) ^ mask]);
}

export function readAdvanceSave(bytes: Uint8Array): SaveFile {
  const reading = new Reading('emerald');
  const data = readFlash(bytes, reading.notices);
  const layout = layoutOf(data);
  const { cartridge } = layout;
  if (layout !== EMERALD) reading.notices.push(`This is a ${cartridge} save. The rules and trainers are Emerald's.`);

  const name = advanceText(data.subarray(At.Name, At.Name + TRAINER_NAME_SIZE));
  const player = { id: viewOf(data).getUint32(At.TrainerId, true), name };
  const readList = (at: number, count: number, size: number): ReturnType<typeof readMember>[] =>
    times(count, (i) => readMember(reading, data.subarray(at + i * size, at + (i + 1) * size), player));

  const partySize = data[At.World + layout.party];
  if (partySize > PARTY_SIZE) refuse(`This is a ROM hack's save: its party has ${partySize} members.`);
  return {
    game: 'emerald',
    cartridge,
    trainer: name,
    party: reading.party(readList(At.World + layout.party + 4, partySize, Member.PartySize)),
    boxes: times(BOXES, (box) =>
      reading.box(box, readList(At.Boxes + box * BOX_CAPACITY * Member.BoxSize, BOX_CAPACITY, Member.BoxSize)),
    ),
    badges: reading.badges(data.subarray(At.World + layout.flags), layout.firstBadgeFlag),
    bag: reading.bag(bagSlots(data, layout)),
    caught: reading.caught(data.subarray(At.Caught)),
    notices: reading.notices,
  };
}
