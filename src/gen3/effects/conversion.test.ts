import { expect, test } from 'vitest';
import { getDex } from '../../games/emerald/index.js';
import { duel } from '../build/duel.fixture.js';

test('Conversion takes Curse for a Normal move, unless its user is a Ghost', () => {
  const convert = (species) =>
    duel({ species, moves: ['curse', 'conversion'] }).play({ p1: 'Conversion' }, { conversion: 0 });
  expect(convert('Mew')).toShow('typechange p1a normal');
  expect(() => convert('Duskull')).toThrow('No draw gives 0');
});

test('Conversion 2 finds no new type when its user has the only one that resists', () => {
  const battle = duel({ species: 'Registeel', stats: { spe: 1 } });
  const turn = { p1: 'Conversion 2', p2: 'Dragon Claw' };
  // After a thousand draws it takes Steel again, unless the last row drawn defends with Steel.
  const rowWhere = (holds) => getDex().chart.findIndex(({ defend }) => holds(defend));
  const lastDraw = (row) => ({ conversion: [...new Array(999).fill(0), row] });
  expect(battle.play(turn, lastDraw(rowWhere((type) => type !== 'steel')))).toShow('typechange p1a steel');
  expect(battle.play(turn, lastDraw(rowWhere((type) => type === 'steel')))).toShow('fail');
});

test("A foe's Helping Hand in a single battle makes p1, but not p2, forget the hit that Conversion 2 needs", () => {
  const first = duel();
  first.play({ p1: 'Splash', p2: 'Pound' });
  expect(first.play({ p1: 'Conversion 2', p2: 'Helping Hand' })).not.toShow('typechange');
  const second = duel({ stats: { spe: 1 } });
  second.play({ p1: 'Pound', p2: 'Splash' });
  expect(second.play({ p1: 'Helping Hand', p2: 'Conversion 2' })).toShow('typechange p2a');
});
