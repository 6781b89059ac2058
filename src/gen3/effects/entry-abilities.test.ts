import { expect, test } from 'vitest';
import { doubles, duel } from '../build/duel.fixture.js';

test('Intimidate lowers both foes and spares the ally', () => {
  const battle = doubles([{ ability: 'Intimidate' }, {}]);
  expect((['p2a', 'p2b', 'p1b'] as const).map((position) => battle.active(position).boosts.atk)).toEqual([
    -1,
    -1,
    undefined,
  ]);
});

test.each([{ ability: 'Hyper Cutter' }, { ability: 'Clear Body' }, { effects: { substitute: true } }])(
  '%j stops Intimidate',
  (foe) => {
    expect(duel([{}, { ability: 'Intimidate' }], foe).play({ p1: 'switch 2' })).not.toShow('boost');
  },
);

test("Trace copies a foe's ability until it leaves, but a traced Intimidate does nothing", () => {
  const battle = duel([{ ability: 'Trace' }, {}], { ability: 'Intimidate' });
  expect(battle.active('p1').ability).toBe('intimidate');
  expect(battle.active('p2').boosts).toEqual({});
  battle.play({ p1: 'switch 2' });
  expect(battle.pokemon('p1', 1).ability).toBe('trace');
});
