import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

const male = { species: 'Tauros' };
const female = { species: 'Miltank' };

test('E24 infatuation needs one male and one female, and Oblivious prevents it', () => {
  expect(duel(male, female).play({ p1: 'Attract' })).toShow('start p2a attract');
  for (const target of [male, {}]) expect(duel(male, target).play({ p1: 'Attract' })).toShow('fail');
  expect(duel(male, { ...female, ability: 'Oblivious' }).play({ p1: 'Attract' })).toShow('blocked ability:oblivious');
  expect(duel(male, { ...female, ability: 'Cute Charm' }).chanceOf({ p1: 'Pound' }, 'start p1a attract')).toBeFraction(
    21846,
    65536,
  );
});

test('E24 infatuation ends when its object leaves', () => {
  expect(duel([male, {}], { effects: { attract: true } }).play({ p1: 'switch 2' })).toShow('end p2a attract');
});

test('E25 an infatuated Pokémon loses half of its moves', () => {
  expect(duel({ effects: { attract: true } }).chanceOf({ p1: 'Splash' }, 'cant p1a effect:attract')).toBeFraction(1, 2);
});
