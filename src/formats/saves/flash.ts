// A Game Boy Advance save is two slots of 14 sectors, written in turn and in a rotating order.
// Emerald: `GetSaveValidStatus`. Numbers are little-endian.
import { refuse, refuseShort, times, viewOf } from './bytes.js';

const FLASH_SIZE = 0x20000;
const SECTOR_SIZE = 0x1000;
const SECTOR_DATA = 0xf80;
const SECTORS_IN_SLOT = 14;
const SIGNATURE = 0x08012025;
/** The most that an emulator adds after the memory, for its clock. */
const LONGEST_FOOTER = 0x400;

const enum Footer {
  Id = 0xff4,
  Checksum = 0xff6,
  Signature = 0xff8,
  Counter = 0xffc,
}

/** The sectors that are not full. The other games fill no more of them than Emerald does, and pad with zeros. */
const SHORT_SECTORS: Readonly<Record<number, number>> = { 0: 0xf2c, 4: 0xf08, 13: 0x7d0 };

interface Slot {
  /** Null if a sector is missing or fails its checksum. */
  readonly data: Uint8Array | null;
  /** How many times the game had been saved. */
  readonly counter: number;
}

function sectorChecksum(sector: Uint8Array, id: number): number {
  const view = viewOf(sector);
  let sum = 0;
  for (let at = 0; at < (SHORT_SECTORS[id] ?? SECTOR_DATA); at += 4) sum = (sum + view.getUint32(at, true)) | 0;
  return (sum + (sum >>> 16)) & 0xffff;
}

function signedSectors(bytes: Uint8Array, slot: number): Uint8Array[] {
  return times(SECTORS_IN_SLOT, (i) => (slot * SECTORS_IN_SLOT + i) * SECTOR_SIZE)
    .map((at) => bytes.subarray(at, at + SECTOR_SIZE))
    .filter(
      (sector) => sector.length === SECTOR_SIZE && viewOf(sector).getUint32(Footer.Signature, true) === SIGNATURE,
    );
}

function idOf(sector: Uint8Array): number {
  return viewOf(sector).getUint16(Footer.Id, true);
}

function readSlot(sectors: readonly Uint8Array[]): Slot {
  const data = new Uint8Array(SECTORS_IN_SLOT * SECTOR_DATA);
  const found = new Set<number>();
  const counters: number[] = [];
  for (const sector of sectors) {
    const id = idOf(sector);
    const view = viewOf(sector);
    counters.push(view.getUint32(Footer.Counter, true));
    if (id >= SECTORS_IN_SLOT || view.getUint16(Footer.Checksum, true) !== sectorChecksum(sector, id)) continue;
    data.set(sector.subarray(0, SECTOR_DATA), id * SECTOR_DATA);
    found.add(id);
  }
  // No checksum covers the counter, so the middle one of a slot's copies is taken.
  const counter = counters.sort((a, b) => a - b)[counters.length >> 1];
  return { data: found.size === SECTORS_IN_SLOT ? data : null, counter };
}

export function isFlash(bytes: Uint8Array): boolean {
  return [0, 1].some((slot) => signedSectors(bytes, slot).length > 0);
}

/** The newest intact slot's sectors, in order and without their footers. */
export function readFlash(bytes: Uint8Array, notices: string[]): Uint8Array {
  // Some emulators keep only half of the memory, which holds the first slot.
  const isHalf = bytes.length >= FLASH_SIZE / 2 && bytes.length <= FLASH_SIZE / 2 + LONGEST_FOOTER;
  if (bytes.length < FLASH_SIZE && !isHalf) refuseShort(bytes, FLASH_SIZE);

  const written = [0, 1].map((slot) => signedSectors(bytes, slot)).filter((sectors) => sectors.length > 0);
  const slots = written.map(readSlot).sort((a, b) => b.counter - a.counter);
  const data = slots.find((slot) => slot.data)?.data;
  if (!data) {
    if (written.flat().filter((sector) => idOf(sector) >= SECTORS_IN_SLOT).length > 1) {
      refuse("This is a ROM hack's save: it has more sectors than the retail games write.");
    }
    if (isHalf) refuseShort(bytes, FLASH_SIZE);
    refuse("The save is damaged, or is a ROM hack's: neither of its slots passes its checksums.");
  }
  if (!slots[0].data)
    notices.push('The latest save is damaged or cut short, so the one before it is used, as in the game.');
  else if (!isHalf && slots.some((slot) => !slot.data))
    notices.push('The older of the two slots is damaged. The latest save is intact.');
  return data;
}
