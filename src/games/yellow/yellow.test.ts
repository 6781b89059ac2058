import { expect, test } from 'vitest';
import { evolve } from '../../analysis/index.js';
import { dummy, placed } from '../../gen1/build/duel.fixture.js';
import { getDex } from '../../index.js';
import { scenario } from '../../testing/index.js';

type Setup = Parameters<typeof scenario>[1];

/** The same scenario in Red and in Yellow. */
const both = (setup: Setup) => [scenario('red', setup), scenario('yellow', setup)];
const recharging = placed({ mustrecharge: true }, { moves: ['Hyper Beam'], stats: { spe: 1 } });

test('in a link battle a flinching move ends a recharge even without the flinch', () => {
  const [red, yellow] = both({ p1: dummy(), p2: recharging });
  expect(red.play({ p1: 'Bite' })).toShow('cant p2a effect:recharge');
  expect(yellow.play({ p1: 'Bite' })).toShow('move p2a hyperbeam');
});

test('outside a link battle it does not', () => {
  const [, yellow] = both({ p1: dummy(), p2: { ...recharging, trainer: 'youngster-1' } });
  expect(yellow.play({ p1: 'Bite' })).toShow('cant p2a effect:recharge');
});

test('a Hyper Beam that Metronome called is repeated, which the other Game Boy does not do', () => {
  const [, yellow] = both({ p1: dummy(), p2: dummy({ moves: ['Metronome'], stats: { spe: 1 } }) });
  yellow.play({ p1: 'Splash', p2: 'Metronome' }, { metronome: 64 });
  expect(yellow.play({ p1: 'Bite' })).toShow('glitch p2a desync', 'move p2a hyperbeam');
});

test('PP Ups do not stand in the way of Struggle', () => {
  const p1 = placed({ disable: 4 }, { moves: ['Pound', 'Tackle'], pp: [5, 0], ppUps: [0, 3] });
  const glitches = both({ p1, p2: dummy() }).map((battle) => {
    battle.play({ p1: 'fight' });
    return battle.events.some(({ type }) => type === 'glitch');
  });
  expect(glitches).toEqual([true, false]);
});

test('a trainer whose Pokémon is locked in takes no draw for an item', () => {
  const p2 = { ...placed({ lockedmove: 3 }, { moves: ['Thrash'] }), trainer: 'koga-1' };
  const draws = both({ p1: dummy(), p2 }).map((battle) => {
    battle.play({ p1: 'Splash' });
    return battle.tags.includes('aiAction');
  });
  expect(draws).toEqual([true, false]);
});

test("Lorelei's Dewgong overlooks a move's type 102 times in 256", () => {
  const versus = (species: string) =>
    scenario('yellow', {
      p1: dummy({ species: 'Dratini' }),
      p2: { trainer: 'lorelei-1', party: [dummy({ species, moves: ['Aurora Beam', 'Pound'] })] },
    });
  expect(versus('Dewgong').odds({ p1: 'Splash' }, 'aiIgnoresType')).toBeFraction(102, 256);
  const lapras = versus('Lapras');
  lapras.play({ p1: 'Splash' });
  expect(lapras.tags).not.toContain('aiIgnoresType');
});

test('an Ether is refused for the Pokémon that has transformed, but not for the others', () => {
  const party = [dummy({ moves: ['Transform'], pp: [1] }), dummy({ moves: ['Pound'], pp: [1] })];
  const p1 = { party, bag: { ether: 1 }, active: [{ effects: { transformed: true } }] };
  const options = both({ p1, p2: dummy(), kind: 'wild' }).map(({ battle }) => battle.bagOptions('p1a'));
  expect(options).toEqual([['item ether 1 1', 'item ether 2 1'], ['item ether 2 1']]);
});

test("the player's own Pikachu refuses a Thunder Stone", () => {
  const stone = (traded: boolean) =>
    evolve([{ species: 'Pikachu', moves: ['Growl'], traded }], 1, { item: 'Thunder Stone' }, getDex('yellow'));
  expect(() => stone(false)).toThrow('refuses');
  expect(stone(true)[0].species).toBe('raichu');
});
