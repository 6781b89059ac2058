import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { playReplay, readSave, readTeam } from '../index.js';
import { emeraldMember, emeraldSlot, flash, redSave } from './saves.fixture.js';
import { rzip, WRAPPERS } from './wrappers.fixture.js';

const EMERALD = flash([emeraldSlot(), 2]);
const RED = redSave();

test.each(Object.keys(WRAPPERS))('a save reads the same inside %s', (name) => {
  expect(readTeam(WRAPPERS[name](EMERALD), 'emerald')).toEqual(readTeam(EMERALD, 'emerald'));
  expect(readTeam(WRAPPERS[name](RED), 'red')).toEqual(readTeam(RED, 'red'));
});

test.each(['RetroArch', 'gzip', 'GameShark'])('a %s file that is cut short is refused as that', (name) => {
  const wrapped = WRAPPERS[name](EMERALD);
  expect(() => readSave(wrapped.subarray(0, wrapped.length >> 1))).toThrow(/file is damaged or cut short/);
});

test('a file that unpacks past the limit is refused, whatever size it claims', () => {
  const large = Buffer.alloc(1.1 * 2 ** 20);
  for (const packed of [gzipSync(large), zipSync({ 'my.sav': large }), rzip(large), rzip(large, 2 ** 21, 100)]) {
    expect(() => readSave(packed)).toThrow('unpacks to over 1 MiB');
  }
});

test('compressed data past its limit is refused unread, though it unpacks to nothing', () => {
  const empty = gzipSync(Buffer.alloc(0));
  expect(() => readSave(Buffer.alloc(20_000 * empty.length, empty))).toThrow('over 256 KiB');
});

test('a zip of several saves, or of none, is refused with the cause', () => {
  expect(() => readSave(zipSync({ 'a.sav': RED, 'b.sav': RED }))).toThrow('several saves, such as "a.sav" and "b.sav"');
  expect(() => readSave(zipSync({ 'Core.bin': RED, 'Input Log.txt': RED }))).toThrow('holds no .sav');
});

/** A state holds the cartridge's memory too, somewhere inside. */
const state = (start: string) => Buffer.concat([Buffer.from(start, 'latin1'), Buffer.alloc(0x2345), EMERALD]);

test.each([
  ["RetroArch's", state('RASTATE\x01')],
  ["RetroArch's, compressed", rzip(state('RASTATE\x01'))],
  ["mGBA's", state(`\x07\0\0\x01${'\0'.repeat(12)}POKEMON EMER`)],
  ["mGBA's, with a picture", state('\x89PNG\r\n')],
  ["VisualBoyAdvance's", gzipSync(state('\x0a\0\0\0POKEMON EMER'))],
  ["an unknown emulator's", state('STATE')],
])('a save state is refused with how to get the battery save: %s', (_, bytes) => {
  expect(() => readTeam(bytes, 'emerald')).toThrow(/save state.*Save from the game's own menu/);
});

test("a single Pokémon's file is named as that", () => {
  const plain = emeraldMember({ personality: 0, owner: 0 });
  plain.writeUInt32LE(12345, 4);
  const pk1 = Buffer.alloc(69, 0x50).fill(Buffer.of(1, 84, 0xff), 0, 3);
  for (const bytes of [emeraldMember(), emeraldMember().subarray(0, 80), plain, pk1]) {
    expect(() => readTeam(bytes, 'emerald')).toThrow("a single Pokémon's file");
  }
});

test('a ROM is named as that', () => {
  expect(() => readSave(Buffer.alloc(2 << 20).fill('24ffae51', 4, 8, 'hex'))).toThrow("a game's ROM");
});

test('a save that is given for a replay is named, with no advice to save it as text', () => {
  for (const bytes of [RED, rzip(EMERALD)]) {
    expect(() => playReplay(bytes)).toThrow(/^This is a save file or other binary data, not a replay.$/);
  }
});
