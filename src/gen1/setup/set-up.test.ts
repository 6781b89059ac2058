import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';
import { createBattle } from '../../games/red/index.js';

const tauros = { species: 'Tauros', moves: ['Body Slam'] };
const create = (p1, p2: object = { party: [tauros] }, rest = {}) =>
  createBattle({ game: 'red', sides: [p1, p2], ...rest });
const statsOf = (set, rest = {}) =>
  create({ party: [{ ...tauros, ...set }] }, undefined, rest).view().sides[0].party[0].stats;

test('stats come from DVs and stat experience, which is full only in a link battle', () => {
  expect(statsOf({})).toEqual({ hp: 353, atk: 298, def: 288, spe: 318, spc: 238 });
  expect(statsOf({}, { kind: 'wild' })).toEqual({ hp: 290, atk: 235, def: 225, spe: 255, spc: 175 });
});

test("the HP DV follows from the others' lowest bits", () => {
  expect(statsOf({ dvs: { atk: 14 } }).hp).toBe(353 - 16);
  expect(statsOf({ dvs: { spc: 14, hp: 14 } }).hp).toBe(353 - 2);
});

test('PP Ups add a fifth each, and at most 7', () => {
  const battle = duel(dummy({ moves: ['Surf', 'Growl'], ppUps: [3, 3] }));
  expect(battle.active('p1').moves.map(({ pp }) => pp)).toEqual([24, 61]);
});

test('the first that can fight leads, p2 is sent out first, and the opening reports a placed position', () => {
  const battle = duel([dummy({ hp: 0 }), dummy()], placed({ transformed: true, disable: 2 }, {}, { def: -1 }));
  expect(battle.opening).toEqual([
    'switch p2a 1 abra',
    'switch p1a 2 abra',
    'transform p2a p1a abra',
    'boost p2a def -1',
    'start p2a disable splash',
  ]);
});

test('a view spells effects as a setup gives them', () => {
  const effects = { confusion: 2, substitute: 17, toxic: 3, disable: 4, disabledslot: 2, leechseed: true, bide: 2 };
  expect(duel(placed(effects, { moves: ['Bide', 'Pound'] })).active('p1').effects).toEqual(effects);
});

test('`true` is a full Substitute, fresh bad poison or a middling count', () => {
  const battle = duel(placed({ substitute: true, toxic: true, confusion: true, mist: false }));
  expect(battle.active('p1').effects).toEqual({ substitute: 100, toxic: 0, confusion: 3 });
});

test('a move that is going on is one that the Pokémon knows, and plays on', () => {
  const moves = ['Pound', 'Solar Beam', 'Dig', 'Thrash'];
  expect(duel(placed({ twoturnmove: true }, { moves })).play()).toShow('move solarbeam');
  expect(duel(placed({ twoturnmove: true, invulnerable: true }, { moves })).play()).toShow('move dig');
  expect(duel(placed({ twoturnmove: true }, { moves: ['Fly'] })).active('p1').effects.invulnerable).toBe(true);
  expect(duel(placed({ lockedmove: 1 }, { moves })).play()).toShow('damage p2a 77', 'end p1a lockedmove');
  expect(duel(placed({ trapping: 2 }, { moves: ['Wrap'] })).battle.options('p2a')).toEqual(['fight', 'run']);
});

const set = (fields) => ({ party: [{ ...tauros, ...fields }] });
const out = (active, moves = ['Wrap', 'Bide']) => ({
  party: [
    { ...tauros, moves },
    { ...tauros, hp: 0 },
  ],
  active: [active],
});

test.each([
  [set({ hp: 354 }), /hp: Expected a whole number from 0 to 353/],
  [set({ hp: 0 }), /Every Pokémon has fainted/],
  [set({ pp: [64] }), /pp\[0\]/],
  [set({ level: 5, exp: 0 }), /exp: Expected a whole number from 156 to 269/],
  [set({ dvs: { hp: 0 } }), /HP DV follows from the others, which make it 15/],
  [set({ dvs: { spa: 1 } }), /Unknown field "spa"/],
  [set({ status: 'tox' }), /"psn" with the effect "toxic"/],
  [set({ sleepTurns: 2 }), /It is not asleep/],
  [set({ status: 'slp', sleepTurns: 8 }), /sleepTurns/],
  [set({ hp: 0, status: 'psn' }), /A fainted Pokémon has no status/],
  [out({ slot: 2 }), /Tauros.*It has fainted/],
  [out({ boosts: { atk: 7 } }), /boosts\.atk/],
  [out({ effects: { substitue: true } }), /Did you mean substitute/],
  [out({ effects: { substitute: 89 } }), /from 0 to 88/],
  [out({ effects: { mist: 2 } }), /Expected true or false/],
  [out({ effects: { rage: true } }), /It knows no move that has this effect/],
  [out({ effects: { bide: true, trapping: true } }), /cannot have both bide and trapping/],
  [out({ effects: { disabledslot: 1 } }), /needs the effect "disable"/],
  [out({ effects: { disable: 1, disabledslot: 3 } }), /from 1 to 2/],
])('an impossible position is refused with the reason: %#', (side, reason) => {
  expect(() => create(side)).toThrow(reason);
});

test('two Pokémon cannot trap each other', () => {
  const trapping = out({ effects: { trapping: true } });
  expect(() => create(trapping, trapping)).toThrow(/cannot trap each other/);
});

test('a bag takes any spelling and any item of the game, and refuses others', () => {
  const bagOf = (bag) => create({ party: [tauros], bag }, { trainer: 'brock-1' }).view().sides[0].bag;
  expect(bagOf({ 'Poké Ball': 2, pokeball: 1, Nugget: 1 })).toEqual({ pokeball: 3, nugget: 1 });
  expect(() => bagOf({ potoin: 1 })).toThrow(/Did you mean Potion/);
  expect(() => bagOf({ potion: -1 })).toThrow(/bag\.potion/);
});
