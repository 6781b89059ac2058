import { expect, test } from 'vitest';
import { duel, dummy } from '../build/duel.fixture.js';

const recover = (hp, maxHp) => duel(dummy({ hp, stats: { hp: maxHp } })).play({ p1: 'Recover' });

test('Recover restores half, and fails at full HP or 255 or 511 below it', () => {
  expect(recover(100, 400)).toShow('heal p1a 200');
  for (const hp of [700, 445, 189]) expect(recover(hp, 700)).toShow('fail p1a');
});

test('being 255 below full is no obstacle when both have the same high byte', () => {
  expect(recover(256, 511)).toShow('heal p1a 255');
});

test("Rest heals fully and sleeps two turns, but keeps paralysis's Speed", () => {
  const battle = duel(dummy({ hp: 1, status: 'par' }));
  expect(battle.play({ p1: 'Rest' })).toShow('cure p1a par', 'status p1a slp', 'heal p1a 399');
  expect([battle.pokemon('p1').sleepTurns, battle.active('p1').stats.spe]).toEqual([2, 25]);
  expect(duel().play({ p1: 'Rest' })).toShow('fail p1a');
});

test('a draining move restores half its damage, and at least 1', () => {
  expect(duel(dummy({ hp: 1 })).play({ p1: 'Mega Drain' })).toShow('damage p2a 35', 'heal p1a 17 effect:drain');
  expect(duel(dummy({ hp: 1 }), dummy({ hp: 1 })).play({ p1: 'Absorb' })).toShow('heal p1a 1');
});

test('Dream Eater misses a target that is awake', () => {
  expect(duel().play({ p1: 'Dream Eater' })).toShow('miss p2a');
  expect(duel(dummy({ hp: 1 }), dummy({ status: 'slp' })).play({ p1: 'Dream Eater' })).toShow('heal p1a 32');
});
