import { expect, test } from 'vitest';
import { duel } from '../duel.fixture.js';

test('E26 a flinch costs the move of a Pokémon that has yet to act, unless it has Inner Focus', () => {
  const bite = (target) => duel({}, target).play({ p1: 'Bite', p2: 'Splash' }, { secondary: true });
  expect(bite({})).toShow('cant p2a effect:flinch');
  expect(bite({ ability: 'Inner Focus' })).toShow('move p2a');
  const slower = duel({ stats: { spe: 1 } });
  slower.play({ p1: 'Bite', p2: 'Splash' }, { secondary: true });
  expect(slower.play({ p2: 'Splash' })).toShow('move p2a');
});
