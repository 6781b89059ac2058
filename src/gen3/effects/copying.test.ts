import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test('E33 Transform copies all but HP, with 5 PP a move, until its user leaves', () => {
  const model = {
    species: 'Onix',
    ability: 'Sturdy',
    stats: { hp: 50, def: 400 },
    boosts: { def: 1 },
    moves: ['tackle', 'sketch'],
  };
  const battle = duel([{}, {}], model);
  battle.play({ p1: 'Transform' });
  expect(battle.active('p1')).toMatchObject({
    species: 'onix',
    types: ['rock', 'ground'],
    ability: 'sturdy',
    stats: { def: 400 },
    boosts: { def: 1 },
    moves: [{ pp: 5 }, { pp: 1 }],
  });
  expect(battle.pokemon('p1').hp).toBe(320);
  battle.play({ p1: 'switch 2' });
  battle.play({ p1: 'switch 1' });
  expect(battle.active('p1')).toMatchObject({ species: 'mew', moves: [{ id: 'transform', pp: 9 }] });
});

test('Role Play cannot copy Wonder Guard', () => {
  expect(duel({}, { ability: 'Wonder Guard' }).play({ p1: 'Role Play' })).toShow('fail');
});
