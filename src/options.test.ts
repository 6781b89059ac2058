import { expect, test } from 'vitest';
import { advise, aiOdds, choiceRisks, damageOdds, knockoutOdds, turnOdds } from './analysis/index.js';
import { readTeam } from './formats/index.js';
import { createBattle } from './index.js';
import { adviseOnThreads, simulateOnThreads } from './node/index.js';
import { readPack } from './packs/index.js';

const setup = { game: 'red', sides: [{ party: [{ species: 'Mew', moves: ['Pound'] }] }, { trainer: 'brock' }] };
const battle = createBattle(setup);

test.each(
  Object.entries({
    advise: (options) => advise(battle, options),
    adviseOnThreads: (options) => adviseOnThreads(battle, options),
    aiOdds: (options) => aiOdds(battle, options),
    choiceRisks: (options) => choiceRisks(battle, options),
    damageOdds: (options) => damageOdds(battle, 1, options),
    knockoutOdds: (options) => knockoutOdds(battle, [1], options),
    readPack: (options) => readPack('{}', options),
    readTeam: (options) => readTeam('Mew\n- Pound', 'red', options),
    simulateOnThreads: (options) => simulateOnThreads([{ setup }], { battles: 1, ...options }),
    turnOdds: (options) => turnOdds(battle, { p1a: 'move 1' }, options),
  }),
)('%s refuses an option that it does not know', async (_, call) => {
  await expect(async () => call({ time: 1 })).rejects.toThrow('Unknown field "time"');
});
