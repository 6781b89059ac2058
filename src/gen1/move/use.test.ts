import { expect, test } from 'vitest';
import { duel, dummy, versus } from '../build/duel.fixture.js';

test('a two-turn move is announced and paid for on its second turn, when its user is not asked', () => {
  const battle = duel();
  expect(battle.play({ p1: 'Razor Wind' })).toShow('prepare p1a razorwind');
  expect([battle.battle.asked, battle.active('p1').moves[0].pp]).toEqual([['p2a'], 10]);
  expect(battle.play()).toShow('move razorwind', 'damage p2a 69');
  expect(battle.active('p1').moves[0].pp).toBe(9);
});

test('with no PP left, FIGHT is Struggle, which costs half its damage', () => {
  const battle = duel(dummy({ moves: ['Pound'], pp: [0] }));
  expect(battle.battle.options('p1a')).toEqual(['fight', 'run']);
  expect(battle.play({ p1: 'fight' })).toShow('move struggle', 'damage p2a 44', 'damage p1a 22 effect:recoil');
});

test("a trainer's Pokémon that is stalled past its PP keeps attacking", () => {
  const battle = versus('youngster-1', dummy(), [{ moves: ['Mega Kick'] }]);
  for (let turn = 0; turn < 6; turn++) expect(battle.play({}, { hit: false })).toShow('move megakick');
});

test("one that thaws before its move uses its side's last selected move, where linked Game Boys would disagree", () => {
  const battle = duel(
    [dummy({ moves: ['Surf'] }), dummy({ moves: ['Pound'], status: 'frz' })],
    dummy({ stats: { spe: 200 } }),
  );
  battle.play({ p1: 'Surf' });
  battle.play({ p1: 'switch 2' });
  expect(battle.play({ p1: 'fight', p2: 'Ember' })).toShow('cure p1a frz', 'glitch p1a desync', 'move surf');
  expect(battle.active('p1').moves[0].pp).toBe(34);
});

test('one that thaws with no move selected, which crashes the cartridge, does nothing', () => {
  const battle = duel(dummy({ status: 'frz' }), dummy({ stats: { spe: 200 } }));
  expect(battle.play({ p1: 'fight', p2: 'Ember' }).at(-1)).toMatch(/^glitch p1a out-of-bounds/);
});
