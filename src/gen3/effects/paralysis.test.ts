import { expect, test } from 'vitest';
import { duel, movers } from '../build/duel.fixture.js';

test('E17 paralysis quarters Speed, and stops one move in four', () => {
  const against = (spe) => duel({ status: 'par' }, { stats: { spe } }).play({ p1: 'Splash', p2: 'Splash' });
  expect(movers(against(49))).toEqual(['p1a', 'p2a']);
  expect(movers(against(51))).toEqual(['p2a', 'p1a']);
  expect(duel({ status: 'par' }).chanceOf({ p1: 'Splash' }, 'cant p1a status:par')).toBeFraction(1, 4);
});

test('E18 Limber prevents paralysis and no type does, but the moves obey the chart', () => {
  expect(duel({}, { ability: 'Limber' }).play({ p1: 'Thunder Wave' })).toShow('blocked p2a ability:limber');
  expect(duel({}, { species: 'Pikachu' }).play({ p1: 'Thunder Wave' })).toShow('status p2a par');
  expect(duel({}, { species: 'Diglett' }).play({ p1: 'Thunder Wave' })).toShow('noeffect');
  expect(duel({}, { species: 'Duskull' }).play({ p1: 'Glare' })).toShow('noeffect');
});
