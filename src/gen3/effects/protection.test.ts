import { expect, test } from 'vitest';
import { doubles, duel } from '../build/duel.fixture.js';

const guard = (move) => ({ p1: move, p2: 'Splash' });

/** The number of draws for which each use in a row works. */
function streak(uses) {
  const battle = duel({ moves: ['protect', 'detect', 'endure'] });
  return Array.from({ length: uses }, (_, use) => {
    const turn = guard(`move ${1 + (use % 3)}`);
    const odds = battle.odds(turn, 'protect');
    battle.play(turn, { protect: true });
    return odds.toNumber() * 65536;
  });
}

test('E66 Protect, Detect and Endure share odds that halve for four uses', () => {
  expect(streak(4)).toEqual([65536, 32768, 16384, 8192]);
});

test('E67 a longer streak reads the data after the table, and then keeps its last limit', () => {
  expect(streak(13).slice(4)).toEqual([119, 166, 167, 103, 65535, 69, 244, 183, 183]);
});

test("E68 the streak resets after a failure or another move, and the turn's last action always fails", () => {
  for (const interruption of ['Protect', 'Splash']) {
    const battle = duel();
    battle.play(guard('Protect'));
    battle.play(guard(interruption));
    expect(battle.odds(guard('Protect'), 'protect')).toBeFraction(1, 1);
  }
  expect(duel({}, [{}, {}]).play({ p1: 'Protect', p2: 'switch 2' })).toShow('fail');
});

test('E69 Protect blocks flagged moves, but not a charging turn or Future Sight', () => {
  const against = (move) => duel().play({ p1: 'Protect', p2: move });
  expect(against('Pound')).toShow('blocked p1a move:protect');
  expect(against('Fly')).toShow('prepare p2a fly');
  expect(against('Future Sight')).toShow('activate p2a foresaw');
});

test('E70 Endure leaves 1 HP against moves, but not against poison', () => {
  expect(duel({ hp: 10, status: 'psn' }).play({ p1: 'Endure', p2: 'Pound' })).toShow(
    'damage p1a 9',
    'damage p1a 1 status:psn',
    'faint p1a',
  );
});

test.each([
  ['Counter', 'Pound p1a', 'damage p2b 70'],
  ['Magic Coat', 'Toxic p1a', 'status p2b tox'],
])('Follow Me draws what comes of %s', (move, attack, line) => {
  expect(doubles().play({ p1a: move, p2a: attack, p2b: 'Follow Me' })).toShow(line);
});

test('a called move is drawn by Follow Me even if its target is random, and by Lightning Rod if it is Electric', () => {
  const talker = (move) => [{ status: 'slp', moves: ['sleeptalk', move] }, {}];
  expect(doubles(talker('thrash')).chanceOf({ p1a: 'Sleep Talk', p2b: 'Follow Me' }, 'damage p2b')).toBeFraction(1, 1);
  expect(
    doubles(talker('shockwave'), [{}, { ability: 'Lightning Rod' }]).chanceOf({ p1a: 'Sleep Talk' }, 'damage p2b'),
  ).toBeFraction(1, 1);
});
