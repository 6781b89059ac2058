import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playReplay, recordReplay, type Replay } from './replay.js';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url));
const replay: Replay = JSON.parse(fixture('red-v1').toString());

test.each(['red-v1', 'red-shift-v1', 'emerald-v1'])(
  'the fixture %s still plays to the state that it recorded',
  (name) => {
    const { battle, mismatch } = playReplay(fixture(name));
    expect(mismatch).toBeNull();
    expect(battle.result).not.toBeNull();
  },
);

test('recording what a replay plays gives that replay', () => {
  const { setup, choices, players } = playReplay(replay);
  expect(recordReplay(setup, choices, players)).toEqual({ ...replay, version: 2 });
});

test('a replay that ends elsewhere says so', () => {
  expect(playReplay({ ...replay, choices: replay.choices.slice(0, -1) }).mismatch).toContain('different state');
});

test('a choice that is no longer legal stops the replay there', () => {
  const { choices, mismatch } = playReplay({ ...replay, choices: [replay.choices[0], { p1a: 'switch 6' }] });
  expect(choices).toHaveLength(1);
  expect(mismatch).toContain('choices[1] cannot be played');
});

test.each<[Partial<Replay>, string]>([
  [{ version: 3 }, 'unsupported-version'],
  [{ packs: [{ name: 'mine', revision: '1' }] }, 'missing-pack'],
  [{ choices: Array(100_001).fill({}) }, 'bad-file'],
])('a replay that cannot be played is refused: %#', (change, code) => {
  expect(() => playReplay({ ...replay, ...change })).toThrow(expect.objectContaining({ code }));
});

test('a version 1 replay gains the answer to a Shift prompt at which nobody could come in', () => {
  const { setup, choices } = playReplay(fixture('red-shift-v1'));
  expect(choices[1]).toEqual({ p1a: 'stay' });
  expect(playReplay(recordReplay(setup, choices))).toMatchObject({ choices, mismatch: null });
});
