import { expect, test } from 'vitest';
import { duel, dummy, placed, wild } from '../build/duel.fixture.js';

const recharging = { moves: ['Hyper Beam'], stats: { spe: 200 } };

test("an added status spares the move's own type, a Substitute and the already ailing", () => {
  const chance = (p2) => duel(dummy(), p2).chanceOf({ p1: 'Body Slam' }, 'status p2a par');
  expect(chance(dummy())).toBeFraction(255 * 77, 256 * 256);
  for (const p2 of ['Snorlax', placed({ substitute: 100 }, { stats: { def: 250 } }), dummy({ status: 'psn' })]) {
    expect(chance(p2)).toBeFraction(0, 1);
  }
});

test('a frozen Pokémon never thaws, unless a move that could burn hits it', () => {
  const battle = duel(dummy(), dummy({ status: 'frz' }));
  expect(battle.play({ p2: 'fight' })).toShow('cant p2a status:frz');
  expect(battle.play({ p1: 'Fire Spin' }, { hit: false })).not.toShow('cure');
  expect(battle.play({ p1: 'Ember' })).toShow('cure p2a frz');
});

test('Thunder Wave does not affect Ground types, but Glare paralyses Ghosts', () => {
  expect(duel(dummy(), 'Diglett').play({ p1: 'Thunder Wave' })).toShow('noeffect p2a');
  expect(duel(dummy(), 'Gastly').play({ p1: 'Glare' })).toShow('status p2a par');
  expect(duel().play({ p1: 'Glare' }, { hit: false })).toShow('blocked p2a effect:miss');
  expect(duel(dummy(), dummy({ status: 'psn' })).play({ p1: 'Glare' })).toShow('blocked p2a status:psn');
});

test('full paralysis comes 63 times in 256, and leaves a flying Pokémon out of reach', () => {
  const battle = duel(dummy({ status: 'par' }));
  expect(battle.odds({ p1: 'Fly' }, 'paralysis')).toBeFraction(63, 256);
  battle.play({ p1: 'Fly' });
  expect(battle.play({}, { paralysis: true })).toShow('cant p1a status:par');
  expect(battle.play({ p1: 'Pound', p2: 'Tackle' })).toShow('miss p1a', 'damage p2a 35');
});

test("freezing ends the computer's recharge, but not a player's, where linked Game Boys would disagree", () => {
  const computer = wild(dummy(), recharging);
  expect(computer.play({ p1: 'Ice Punch' }, { secondary: true })).toShow('status p2a frz', 'end p2a mustrecharge');
  const link = duel(dummy(), dummy(recharging));
  expect(link.play({ p1: 'Ice Punch', p2: 'Hyper Beam' }, { secondary: true })).toShow('glitch p2a desync');
  expect(link.battle.asked).toEqual(['p1a']);
});
