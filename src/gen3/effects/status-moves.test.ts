import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test.each([
  ['Thunder Wave', { status: 'par' }, 'blocked p2a status:par'],
  ['Thunder Wave', { status: 'brn' }, 'fail'],
  ['Thunder Wave', { ability: 'Limber' }, 'blocked p2a ability:limber'],
  ['Thunder Wave', { side: { safeguard: true } }, 'blocked p2a move:safeguard'],
  ['Will-O-Wisp', { species: 'Vulpix' }, 'noeffect'],
] as const)('%s on %j gives no status, and says "%s"', (move, target, line) => {
  const lines = duel({}, target).play({ p1: move });
  expect(lines).toShow(line);
  expect(lines).not.toShow('status');
});

test('an ability that prevents a status cures it once it is gained', () => {
  const lines = duel({ ability: 'Limber' }, { status: 'par' }).play({ p1: 'Skill Swap' });
  expect(lines).toShow('cure p2a par ability:limber');
});
