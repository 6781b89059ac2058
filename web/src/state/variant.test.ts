import { simulate } from 'tallgrass/analysis';
import { getDex } from 'tallgrass';
import { readTeam, trainerTeam } from 'tallgrass/formats';
import { expect, onTestFinished, test } from 'vitest';
import { listVariants } from '../../../src/games/variants.fixture.js';
import { attemptAsync } from '../attempt.js';
import { game } from './desk.js';
import { checkedSimulation, type ReadyFight } from './fight-setup.js';
import { connect } from './storage.js';
import { adoptTeam, changeFight, fight } from './workspace.js';

test.each(['teal', 'amber'])('a game that is added to the list is fetched and planned in: %s', async (id) => {
  onTestFinished(listVariants());
  const forget = () =>
    connect(
      () => null,
      () => null,
    );
  onTestFinished(forget);
  forget();
  await attemptAsync(() => adoptTeam(readTeam('Pikachu\nLevel: 12\n- Thunder Shock', id)));
  changeFight({ foe: trainerTeam('wren', getDex(id)) });
  expect(game.value).toBe(id);
  expect(simulate(checkedSimulation(fight.value as ReadyFight, []), 5).fights[0].opponent).toContain('Wren');
});
