import { expect, test } from 'vitest';
import { getDex } from '../../games/emerald/index.js';
import { doubles, duel } from '../build/duel.fixture.js';

const moves = getDex().moves.all;
const idsWhere = (holds) =>
  moves
    .filter(holds)
    .map(({ id }) => id)
    .sort();

test('E60 there are 354 moves, and the effect, not the accuracy field, decides whether accuracy is tested', () => {
  expect(moves).toHaveLength(354);
  expect(getDex().moves.get('Mean Look').accuracy).toBe(100);
  expect(duel({}, { boosts: { evasion: 6 } }).chanceOf({ p1: 'Mean Look' }, 'start p2a trapped')).toBeFraction(1, 1);
});

test("E61 a move's flags decide what can bounce, steal or copy it, and whether King's Rock applies", () => {
  expect(duel().play({ p1: 'Magic Coat', p2: 'Toxic' })).toShow('status p2a tox');
  expect(duel().play({ p1: 'Snatch', p2: 'Harden' })).toShow('boost p1a def +1');
  expect(duel().play({ p1: 'Pound', p2: 'Mirror Move' })).toShow('move p2a mirrormove', 'move p2a pound');
  const flinches = (move) => duel({ item: "King's Rock" }).chanceOf({ p1: move, p2: 'Splash' }, 'cant p2a');
  expect(flinches('Pound')).toBeFraction(6560, 65536);
  expect(flinches('Ember')).toBeFraction(0, 1);
});

test('E62 priorities run from +5 to -6', () => {
  const priorities = [...new Set(moves.map(({ priority }) => priority))].filter((priority) => priority !== 0);
  expect(
    Object.fromEntries(priorities.map((value) => [value, idsWhere(({ priority }) => priority === value)])),
  ).toEqual({
    5: ['helpinghand'],
    4: ['magiccoat', 'snatch'],
    3: ['detect', 'endure', 'followme', 'protect'],
    1: ['extremespeed', 'fakeout', 'machpunch', 'quickattack'],
    '-1': ['vitalthrow'],
    '-3': ['focuspunch'],
    '-4': ['revenge'],
    '-5': ['counter', 'mirrorcoat'],
    '-6': ['roar', 'whirlwind'],
  });
});

test('E63 only a move of the chosen class asks for a target, and one of the random class draws it', () => {
  const battle = doubles([{ moves: ['pound', 'thrash', 'surf', 'harden'] }, {}]);
  expect(battle.battle.options('p1a')).toEqual([
    'move 1 p1b',
    'move 1 p2a',
    'move 1 p2b',
    'move 2',
    'move 3',
    'move 4',
    'run',
  ]);
  expect(battle.chanceOf({ p1: 'Thrash' }, 'damage p2b')).toBeFraction(1, 2);
  expect(idsWhere(({ target }) => target === 'both')).toHaveLength(22);
});

test('E121 a move is a row that names its effect, which any other row may share', () => {
  const burners = idsWhere(({ effect }) => effect === 'burnhit');
  expect(burners.length).toBeGreaterThan(3);
  for (const move of burners) expect(duel().play({ p1: move }, { secondary: true })).toShow('status p2a brn');
});
