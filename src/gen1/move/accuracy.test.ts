import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('R17 a move of full accuracy misses 1 time in 256', () => {
  expect(duel().odds({ p1: 'Pound' }, 'hit')).toBeFraction(255, 256);
});

test('R17 accuracy is scaled by each stage in turn, and kept from 1 to 255', () => {
  const odds = (accuracy, evasion) =>
    duel(placed({}, {}, { accuracy }), placed({}, {}, { evasion })).odds({ p1: 'Pound' }, 'hit');
  expect(odds(-1, 1)).toBeFraction(110, 256);
  expect(odds(6, 0)).toBeFraction(255, 256);
});

test('R17 Swift and X Accuracy take no draw, but only Swift reaches a Pokémon that is flying', () => {
  const battle = duel(placed({ xaccuracy: true }), dummy({ stats: { spe: 200 } }));
  battle.play({ p1: 'Pound' });
  expect(battle.tags).not.toContain('hit');
  expect(battle.play({ p1: 'Pound', p2: 'Fly' })).toShow('prepare p2a fly', 'miss p2a');
  battle.play();
  expect(battle.play({ p1: 'Swift', p2: 'Fly' })).toShow('prepare p2a fly', 'damage p2a 52');
});

test('Thrash and Rage wear their accuracy down by the same stages each turn', () => {
  for (const move of ['Thrash', 'Rage']) {
    const battle = duel(placed({}, {}, { accuracy: -2 }));
    battle.play({ p1: move });
    expect(battle.odds({}, 'hit')).toBeFraction(63, 256);
    battle.play();
    expect(battle.odds({}, 'hit')).toBeFraction(31, 256);
  }
});

test('worn accuracy never falls below 1', () => {
  const battle = duel(placed({}, {}, { accuracy: -6 }), placed({}, {}, { evasion: 6 }));
  battle.play({ p1: 'Rage' });
  for (let turn = 0; turn < 3; turn++) battle.play();
  expect(battle.odds({}, 'hit')).toBeFraction(1, 256);
});
