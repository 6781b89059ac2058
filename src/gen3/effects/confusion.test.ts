import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test('E19 confusion puts one to four moves at even odds of a self-hit, then ends without a draw', () => {
  const battle = duel();
  battle.play({ p1: 'Confuse Ray' }, { confusion: 3 });
  for (let move = 0; move < 4; move++) {
    expect(battle.odds({ p2: 'Splash' }, 'selfHit')).toBeFraction(1, 2);
    battle.play({ p2: 'Splash' });
  }
  expect(battle.play({ p2: 'Splash' })).toShow('end p2a confusion', 'move p2a');
  expect(battle.tags).toEqual([]);
  expect(duel({}, { ability: 'Own Tempo' }).play({ p1: 'Confuse Ray' })).toShow('blocked p2a ability:owntempo');
});

test.each([
  [{}, 35],
  [{ species: 'Snorlax', side: { reflect: true }, effects: { substitute: true } }, 35],
  [{ boosts: { atk: 2 } }, 69],
  [{ status: 'brn' }, 18],
  [{ item: 'Silk Scarf' }, 38],
])('E20 the self-hit of %j does %i', (part, expected) => {
  const battle = duel({ ...part, effects: { ...part.effects, confusion: 3 } });
  expect(battle.play({ p1: 'Splash' }, { selfHit: true })).toShow(`damage p1a ${expected} effect:confusion`);
  expect(battle.tags).toEqual(['selfHit', 'roll']);
});
