// Saves of the third generation. What differs between its games is in each game's `save.ts`.
import type { Gen3SaveLayout, Pocket } from '../../core/save-layout.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { hasFlag, refuse, times, viewOf } from './bytes.js';
import { DEOXYS, isTraded, readMember, storedStats, TRAINER_NAME_SIZE, type Player } from './gen3-pokemon.js';
import { decrypt, isSound, Member, Secret } from './gen3-record.js';
import type { Reading, SaveContents, Slot } from './reading.js';
import { gen3Text } from './text.js';

/** Offsets in a slot's data that every game shares. */
const enum At {
  Name = 0,
  Gender = 8,
  TrainerId = 0x0a,
  Options = 0x15,
  Caught = 0x28,
  /** `SaveBlock1`. */
  World = 0xf80,
  Boxes = 5 * 0xf80 + 4,
}

const BOXES = 14;
const BOX_CAPACITY = 30;
const SET_STYLE = 2;
const FIRST_VARIABLE = 0x4000;

function playerOf(data: Uint8Array): Player {
  const name = gen3Text(data.subarray(At.Name, At.Name + TRAINER_NAME_SIZE));
  return { id: viewOf(data).getUint32(At.TrainerId, true), name };
}

function records(data: Uint8Array, at: number, count: number, size: number): Uint8Array[] {
  return times(count, (i) => data.subarray(at + i * size, at + (i + 1) * size));
}

function partyRecords(data: Uint8Array, { party }: Gen3SaveLayout): Uint8Array[] {
  return records(data, At.World + party + 4, Math.min(data[At.World + party], PARTY_SIZE), Member.PartySize);
}

function boxRecords(data: Uint8Array, box: number): Uint8Array[] {
  return records(data, At.Boxes + box * BOX_CAPACITY * Member.BoxSize, BOX_CAPACITY, Member.BoxSize);
}

/** What speaks for a layout, the strongest evidence first. The last two tell FireRed from LeafGreen. */
export function gen3Evidence(data: Uint8Array, layout: Gen3SaveLayout): number[] {
  const party = partyRecords(data, layout).filter(isSound);
  const player = playerOf(data);
  const own = party.filter((record) => !isTraded(record, player));
  const read = (record: Uint8Array, field: Secret): number => decrypt(viewOf(record))?.getUint16(field, true) ?? 0;
  return [
    party.length,
    Number(layout.recognises(data)),
    party.filter((record) => read(record, Secret.Species) === DEOXYS && layout.hasOwnDeoxys?.(storedStats(record)))
      .length,
    own.filter((record) => ((read(record, Secret.Origins) >> 7) & 15) === layout.version).length,
  ];
}

export function readGen3Save(data: Uint8Array, layout: Gen3SaveLayout, reading: Reading): SaveContents {
  const partySize = data[At.World + layout.party];
  if (partySize > PARTY_SIZE) refuse(`This is a ROM hack's save: its party has ${partySize} members.`);
  const player = playerOf(data);
  const world = data.subarray(At.World);
  const view = viewOf(world);
  const flags = world.subarray(layout.flags);
  const slots = ([at, capacity]: Pocket, key: number): Slot[] =>
    times(capacity, (i) => [view.getUint16(at + 4 * i, true), view.getUint16(at + 4 * i + 2, true) ^ key]);
  const key = layout.key === null ? 0 : viewOf(data).getUint16(layout.key, true);
  return {
    trainer: player.name,
    party: partyRecords(data, layout).map((record) => readMember(reading, record, player)),
    boxes: times(BOXES, (box) => boxRecords(data, box).map((record) => readMember(reading, record, player))),
    dayCare: layout.dayCare.map(([at, steps]) =>
      readMember(reading, world.subarray(at, at + Member.BoxSize), player, view.getUint32(steps, true)),
    ),
    hasBadge: (badge) => hasFlag(flags, layout.firstBadgeFlag + badge),
    bag: layout.pockets.flatMap((pocket) => slots(pocket, key)),
    pc: slots(layout.pc, 0),
    caught: data.subarray(At.Caught),
    style: data[At.Options] & SET_STYLE ? 'set' : 'shift',
    marks: {
      flag: (number) => hasFlag(flags, number),
      value: (number) => view.getUint16(layout.variables + 2 * (number - FIRST_VARIABLE), true),
      isPlayerFemale: data[At.Gender] === 1,
    },
  };
}
