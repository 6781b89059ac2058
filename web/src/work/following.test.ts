import { Follower } from 'tallgrass/analysis';
import { expect, test } from 'vitest';
import { followerOf } from './following.js';

const start = Follower.start({
  game: 'emerald',
  sides: [
    { party: [{ species: 'Marshtomp', level: 22, moves: ['Growl', 'Tail Whip'] }] },
    { trainer: 'calvin1', party: [{ species: 'Linoone', level: 25, moves: ['Tail Whip'] }] },
  ],
}).toJSON();

/** The page leaves an empty list in a report when something is marked, which the follower's own copy lacks. */
const turn = (slot: number) => ({ report: { choices: { p1a: `move ${slot}` }, absent: [] } });
const after = (...slots: number[]) => followerOf({ ...start, entries: slots.map(turn) }, []);

test('a worker goes through each report once, however it is spelt', () => {
  const first = after(1);
  expect(after(1) === first).toBe(true);
  expect(after(1, 1).previous === first).toBe(true);
});

test('a report that is taken back or corrected is dropped, and those before it are kept', () => {
  const first = after(1, 1).previous;
  const corrected = after(1, 2);
  expect(corrected.battle.view().sides[1].active[0].boosts).toEqual({ atk: -1, def: -1 });
  expect([corrected.previous === first, after(1) === first]).toEqual([true, true]);
});
