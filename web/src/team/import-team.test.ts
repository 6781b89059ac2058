import { expect, onTestFinished, test } from 'vitest';
import { game } from '../state/desk.js';
import { connect } from '../state/storage.js';
import { chooseGame } from '../state/workspace.js';
import { importTeam } from './import-team.js';

const WITH_ITEM = 'Pikachu @ Light Ball\n- Thunder Shock';

test.each([
  ['firered', WITH_ITEM, 'firered'],
  ['yellow', WITH_ITEM, 'emerald'],
  ['yellow', '=== [gen1] Team ===\n\nPikachu\n- Thunder Shock', 'yellow'],
  ['emerald', `=== [leafgreen] Team ===\n\n${WITH_ITEM}`, 'leafgreen'],
])('with %s chosen, the paste %j is read for %s', (chosen, paste, expected) => {
  const noStore = () => null;
  onTestFinished(() => connect(noStore, noStore));
  connect(noStore, noStore);
  chooseGame(chosen);
  importTeam(paste, () => undefined);
  expect(game.value).toBe(expected);
});
