import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test('E26 a flinch costs the move of a Pokémon that has yet to act, unless it has Inner Focus', () => {
  const bite = (target) => duel({}, target).play({ p1: 'Bite', p2: 'Splash' }, { secondary: true });
  expect(bite({})).toShow('cant p2a effect:flinch');
  expect(bite({ ability: 'Inner Focus' })).toShow('move p2a');
  const slower = duel({ stats: { spe: 1 } });
  slower.play({ p1: 'Bite', p2: 'Splash' }, { secondary: true });
  expect(slower.play({ p2: 'Splash' })).toShow('move p2a');
});

/** The draws that a King's Rock adds to the turn after both Pokémon took Future Sight. A seed of 7 has Present heal. */
function drawsForRock(move: string): number {
  const [holding, bare] = ["King's Rock", undefined].map((item) => {
    const scene = duel({ item, moves: [move, 'Future Sight', 'Stockpile'] }, { species: 'Lapras' });
    scene.play({ p1: 'Future Sight', p2: 'Future Sight' });
    scene.play({ p1: 'Stockpile' });
    scene.play({ p2: 'Splash' });
    const { battle } = scene;
    battle.reseed(7);
    const events = battle.step({ p1a: 'move 1', p2a: 'move 2' });
    if (move === 'Present') expect(events.map(({ type }) => type)).toContain('heal');
    return battle.draws;
  });
  return holding - bare;
}

test.each([
  ['Recover', 1],
  ['Moonlight', 1],
  ['Swallow', 1],
  ['Rest', 1],
  ['Present', 1],
  ['Memento', 1],
  ['Thunder Wave', 1],
  ['Glare', 0],
  ['Growl', 0],
])("straight after Future Sight, a King's Rock draws only for a move that leaves a figure: %s, %i", (move, draws) => {
  expect(drawsForRock(move)).toBe(draws);
});
