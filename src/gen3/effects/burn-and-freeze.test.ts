import { expect, test } from 'vitest';
import { damage, duel } from '../build/duel.fixture.js';

test('E11 a burn takes an eighth each turn, and neither Fire types nor Water Veil get one', () => {
  expect(duel().play({ p1: 'Will-O-Wisp' })).toShow('status p2a brn', 'damage p2a 40 status:brn');
  expect(duel({}, { species: 'Vulpix' }).play({ p1: 'Will-O-Wisp' })).toShow('noeffect');
  expect(duel({}, { ability: 'Water Veil' }).play({ p1: 'Will-O-Wisp' })).toShow('blocked p2a ability:waterveil');
});

test('E12 a burn halves physical damage before the + 2, unless the attacker has Guts', () => {
  expect(damage('Strength', { status: 'brn' })).toBe(33 + 2);
  expect(damage('Strength', { status: 'brn', ability: 'Guts' })).toBe(100 + 2);
  expect(damage('Waterfall', { status: 'brn' })).toBe(67 + 2);
});

test('E13 a frozen Pokémon thaws one time in five, and then moves', () => {
  const battle = duel({ status: 'frz' });
  expect(battle.odds({ p1: 'Tackle' }, 'thaw')).toBeFraction(13108, 65536);
  expect(battle.play({ p1: 'Tackle' })).toShow('cant p1a status:frz');
  expect(battle.play({ p1: 'Tackle' }, { thaw: true })).toShow('cure p1a frz', 'move p1a tackle');
});

test('E14 only Flame Wheel and Sacred Fire thaw their user, and the draw is still taken', () => {
  const play = (move) => duel({ status: 'frz' }).play({ p1: move }, { thaw: false });
  for (const move of ['Flame Wheel', 'Sacred Fire']) expect(play(move)).toShow('cure p1a frz', 'damage p2a');
  expect(play('Flamethrower')).toShow('cant p1a status:frz');
});

test('E15 Fire damage thaws its target, but not Hidden Power, Will-O-Wisp or a hit on a Substitute', () => {
  const thaws = (move, effects) => {
    const battle = duel({ ivs: { atk: 30, spa: 30, spe: 30 } }, { status: 'frz', effects });
    battle.play({ p1: move });
    return battle.pokemon('p2').status === null;
  };
  expect([thaws('Ember'), thaws('Hidden Power'), thaws('Will-O-Wisp'), thaws('Ember', { substitute: true })]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('E16 Ice types, Magma Armor and sunlight prevent freezing', () => {
  const freeze = (target, rest) => duel({}, target, rest).play({ p1: 'Ice Beam' }, { secondary: true });
  expect(freeze({})).toShow('status p2a frz');
  expect(freeze({ species: 'Regice' })).not.toShow('status');
  expect(freeze({ ability: 'Magma Armor' })).not.toShow('status');
  expect(freeze({}, { weather: 'sunnyday' })).not.toShow('status');
});
