import { expect, test } from 'vitest';
import { duel, turns } from '../build/duel.fixture.js';

test("E101 the field comes first, then each Pokémon's effects, replacements, and last Perish Song", () => {
  const battle = duel([{ hp: 30, status: 'psn' }, {}], { effects: { perishsong: 2 } }, { weather: 'hail' });
  const lines = battle.play();
  expect(lines).toShow('damage p2a weather:hail', 'damage p1a status:psn', 'faint p1a');
  expect(lines).not.toShow('activate perishsong');
  expect(battle.play({ p1: 'switch 2' })).toShow('switch p1a', 'activate p2a perishsong');
});

test('E101 those effects stop once the battle is decided', () => {
  expect(duel({ hp: 1, status: 'psn' }, { hp: 1, status: 'psn' }).play().slice(-2)).toEqual(['faint p1a', 'result p2']);
});

test('E102 everyone is sorted again, and the priority of their moves still counts', () => {
  const poisoned = { status: 'psn' };
  expect(duel(poisoned, poisoned).play({ p2: 'Agility' })).toShow('damage p2a', 'damage p1a');
  expect(duel(poisoned, poisoned).play({ p2: 'Quick Attack' })).toShow(
    'damage p2a status:psn',
    'damage p1a status:psn',
  );
});

test("E103 Reflect, Light Screen, Mist and Safeguard end in that order, the player's first, before Wish and weather", () => {
  const side = { reflect: 1, lightscreen: 1, mist: 1, safeguard: 1 };
  const battle = duel({ side, hp: 1, effects: { wish: 1 }, stats: { spe: 1 } }, { side }, { weather: 'raindance' });
  const ends = Object.keys(side).flatMap((effect) => [`fieldend p1 ${effect}`, `fieldend p2 ${effect}`]);
  expect(battle.play()).toShow(...ends, 'heal p1a move:wish', 'weather continue');
});

test('E103 a screen lasts five turns, counting its own', () => {
  const battle = duel();
  battle.play({ p1: 'Reflect' });
  expect(turns(battle, 4).at(-1)).toShow('fieldend p1 reflect');
});

test('E106 each Pokémon goes through the whole list before the next starts', () => {
  const effects = { ingrain: true, leechseed: true, curse: true, partiallytrapped: true, taunt: 1, charge: 1 };
  const battle = duel(
    { hp: 200, ability: 'Speed Boost', item: 'Leftovers', status: 'brn', effects },
    { status: 'psn' },
  );
  expect(battle.play()).toShow(
    'heal p1a move:ingrain',
    'boost p1a spe',
    'heal p1a item:leftovers',
    'damage p1a effect:leechseed',
    'damage p1a status:brn',
    'damage p1a effect:curse',
    'damage p1a move:wrap',
    'end p1a charge',
    'end p1a taunt',
    'damage p2a status:psn',
  );
});

test('E107 Leftovers heals a sixteenth', () => {
  expect(duel({ hp: 1, item: 'Leftovers' }).play()).toShow('heal p1a 20 item:leftovers');
});

test("E110 one-turn flags are cleared, and the next turn's Quick Claw draw ends the step", () => {
  const battle = duel();
  battle.play({ p1: 'Protect', p2: 'Splash' });
  expect(battle.play({ p2: 'Pound' })).toShow('damage p1a');
  const { battle: idle } = duel();
  idle.step({ p1a: 'move 1', p2a: 'move 1' });
  expect(idle).toMatchObject({ turn: 1, draws: 1 });
});

test('E111 a replacement is followed by any Intimidate that it brings', () => {
  const battle = duel({}, [{ hp: 1 }, { ability: 'Intimidate' }]);
  expect(battle.play({ p1: 'Pound' }).at(-1)).toBe('faint p2a');
  expect(battle.play({ p2: 'switch 2' })).toShow('switch p2a 2', 'boost p1a atk -1');
});

test("E112 a replacement enters in mid-turn, which in singles cancels the other's move but not the end of the turn", () => {
  const battle = duel([{}, {}], { species: 'Duskull', status: 'psn' });
  battle.play({ p1: 'Explosion', p2: 'Harden' });
  expect(battle.play({ p1: 'switch 2' })).toEqual(['switch p1a 2 mew', 'damage p2a 40 status:psn']);
});

test('E115 a side loses when its party has no HP, and both at once is a draw', () => {
  expect(duel({}, { hp: 1 }).play({ p1: 'Pound' })).toShow('result p1');
  expect(duel({}, { hp: 1 }).play({ p1: 'Explosion' })).toShow('result draw');
});
