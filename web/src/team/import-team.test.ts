import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { game } from '../state/desk.js';
import { connect } from '../state/storage.js';
import { chooseGame } from '../state/workspace.js';
import { importTeam } from './import-team.js';

const WITH_ITEM = 'Pikachu @ Light Ball\n- Thunder Shock';

test.each([
  ['firered', WITH_ITEM, 'firered'],
  ['yellow', WITH_ITEM, 'emerald'],
  ['yellow', '=== [gen1] Team ===\n\nPikachu\n- Thunder Shock', 'yellow'],
  ['emerald', `=== [leafgreen] Team ===\n\n${WITH_ITEM}`, 'leafgreen'],
])('with %s chosen, the paste %j is read for %s', (chosen, paste, expected) => {
  const noStore = () => null;
  onTestFinished(() => connect(noStore, noStore));
  connect(noStore, noStore);
  chooseGame(chosen);
  importTeam(paste, () => undefined);
  expect(game.value).toBe(expected);
});

test('a file of a few kilobytes that unpacks to a gigabyte is refused without being unpacked', () => {
  const mebibyte = gzipSync(Buffer.alloc(2 ** 20));
  const quarter = gzipSync(Buffer.alloc(240 * mebibyte.length, mebibyte));
  const before = process.resourceUsage().maxRSS;
  for (const file of [quarter, Buffer.alloc(4 * quarter.length, quarter)]) {
    expect(file.length).toBeLessThan(10_000);
    expect(() => importTeam(file, () => undefined)).toThrow('too large for a save');
  }
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(100_000); // in kilobytes
});
