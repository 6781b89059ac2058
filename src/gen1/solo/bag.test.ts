import { expect, test } from 'vitest';
import { dummy, placed, versus, wild } from '../build/duel.fixture.js';

const carrying = (bag, ...party) => wild({ party: party.map(dummy), bag });

test('only uses that the game accepts are offered, and using one takes the turn and the item', () => {
  const bag = { potion: 1, revive: 1, antidote: 1, burnheal: 1, ether: 1, elixer: 1, expall: 1, nugget: 1 };
  const battle = carrying(bag, { hp: 9, status: 'psn' }, { hp: 0, moves: ['Pound', 'Surf'], pp: [35, 1] });
  expect(battle.battle.bagOptions('p1a')).toEqual([
    'item antidote 1',
    'item elixer 2',
    'item ether 2 2',
    'item potion 1',
    'item revive 2',
  ]);
  expect(battle.play({ p1: 'item potion 1' })).toShow('bag p1a potion', 'heal p1a 20 item:potion', 'move splash');
  expect(battle.battle.view().sides[0].bag).not.toHaveProperty('potion');
});

test('Revive restores half, and Max Revive and Max Potion all', () => {
  const battle = carrying({ revive: 1, maxrevive: 1, maxpotion: 1 }, { hp: 1 }, { hp: 0 }, { hp: 0 });
  for (const p1 of ['item maxpotion 1', 'item revive 2', 'item maxrevive 3']) battle.play({ p1 });
  expect(battle.battle.party('p1').map(({ hp }) => hp)).toEqual([400, 200, 400]);
  expect(battle.battle.options('p1a')).toContain('switch 2');
});

test("a status cure resets the stats in use to the party's, stages and badges notwithstanding", () => {
  const battle = wild({ ...placed({}, { status: 'par' }, { atk: 2 }), badges: ['soul'], bag: { parlyzheal: 1 } });
  battle.play({ p1: 'item parlyzheal 1' });
  expect(battle.active('p1')).toMatchObject({ status: null, boosts: { atk: 2 }, stats: { atk: 100, spe: 100 } });
});

test("Full Restore on a hurt Pokémon leaves paralysis's Speed, but at full HP is a Full Heal", () => {
  const speedAfter = (hp) => {
    const battle = carrying({ fullrestore: 1 }, { hp, status: 'par' });
    expect(battle.play({ p1: 'item fullrestore 1' })).toShow('cure p1a par');
    return battle.active('p1').stats.spe;
  };
  expect([speedAfter(1), speedAfter(400)]).toEqual([25, 100]);
});

test('Ether restores 10 PP and Elixir does so for each move; the Max items are wasted on a full move with a PP Up', () => {
  const battle = carrying({ ether: 1, elixer: 1, maxether: 1 }, { moves: ['Pound', 'Surf'], pp: [0, 10] });
  for (const p1 of ['item ether 1 1', 'item elixer 1']) battle.play({ p1 });
  expect(battle.active('p1').moves.map(({ pp }) => pp)).toEqual([20, 15]);
  const upped = carrying({ ether: 1, maxether: 1 }, { moves: ['Pound'], ppUps: [1] });
  expect(upped.battle.bagOptions('p1a')).toEqual(['item maxether 1 1']);
});

test('the Poké Flute wakes both parties, and is kept', () => {
  const battle = wild({ party: [dummy(), dummy({ status: 'slp' })], bag: { pokeflute: 1 } }, { status: 'slp' });
  expect(battle.play({ p1: 'item pokeflute' })).toShow('cure p1a slp', 'cure p2a slp', 'move splash');
  expect(battle.battle.view().sides[0].bag).toEqual({ pokeflute: 1 });
});

test('X items raise a stage or start an effect', () => {
  const bag = { xattack: 1, xaccuracy: 1, guardspec: 1, direhit: 1 };
  const battle = carrying(bag, {});
  for (const item of Object.keys(bag)) battle.play({ p1: `item ${item}` });
  expect(battle.active('p1')).toMatchObject({
    boosts: { atk: 1 },
    effects: { xaccuracy: true, mist: true, focusenergy: true },
  });
});

test('a Poké Doll ends only a wild battle', () => {
  expect(carrying({ pokedoll: 1 }, {}).play({ p1: 'item pokedoll' })).toShow('result fled');
  expect(versus('lass-1', { party: [dummy()], bag: { pokedoll: 1 } }).battle.bagOptions('p1a')).toEqual([]);
});
