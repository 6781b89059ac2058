import { expect, test } from 'vitest';
import { doubles, duel } from '../build/duel.fixture.js';

test("an attacker's Synchronize answers a contact ability", () => {
  expect(duel({ ability: 'Synchronize' }, { ability: 'Static' }).play({ p1: 'Pound' }, { static: true })).toShow(
    'status p1a par',
    'status p2a par ability:synchronize',
  );
});

test('Trace copies the only foe that is standing', () => {
  const battle = doubles([{ effects: {} }, {}, { ability: 'Trace' }], [{ ability: 'Static', effects: {} }, { hp: 0 }]);
  expect(battle.play({ p1a: 'switch 3' })).toShow('ability p1a static ability:trace');
});
