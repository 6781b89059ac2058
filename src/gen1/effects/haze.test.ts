import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test("Haze resets both sides' stats and effects, and cures only the foe", () => {
  const effects = { reflect: true, leechseed: true, substitute: 9 };
  const battle = duel(
    placed(effects, { status: 'par' }, { atk: 2 }),
    placed({ toxic: 3 }, { status: 'psn' }, { evasion: -1 }),
  );
  expect(battle.play({ p1: 'Haze' })).toShow(
    'boost p1a atk -2',
    'end p1a reflect',
    'boost p2a evasion +1',
    'cure p2a psn',
  );
  expect(battle.active('p1')).toMatchObject({ status: 'par', stats: { atk: 100, spe: 100 } });
  expect([battle.active('p1').effects, battle.active('p2').effects]).toEqual([{ substitute: 9 }, {}]);
});

test('a foe that Haze wakes loses its move', () => {
  const battle = duel();
  battle.play({ p1: 'Spore', p2: 'Pound' }, { sleepTurns: 6 });
  expect(battle.play({ p1: 'Haze', p2: 'fight' }).at(-1)).toBe('cure p2a slp move:haze');
  expect(duel(dummy(), dummy({ status: 'par' })).play({ p1: 'Haze', p2: 'Pound' })).toShow('move pound');
});
