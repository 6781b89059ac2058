import { getDex } from 'tallgrass';
import { expect, test } from 'vitest';
import { FRESH_WORKSPACE } from '../state/storage.js';
import { storyOf } from './story.js';

test.each([
  ['red', 0, 'may', ['charmander', 'charmeleon', 'charizard'], 8],
  ['red', 1, 'may', ['squirtle', 'wartortle', 'blastoise'], 8],
  ['red', 2, 'may', ['bulbasaur', 'ivysaur', 'venusaur'], 8],
  ['emerald', 0, 'may', ['torchic', 'combusken'], 5],
  ['emerald', 1, 'brendan', ['mudkip', 'marshtomp'], 5],
  ['emerald', 2, 'brendan', ['treecko', 'grovyle'], 5],
] as const)(
  "in %s, every meeting with the rival has the starter that beats the player's (%i)",
  (game, starter, rival, line, meetings) => {
    const fights = storyOf(game, { ...FRESH_WORKSPACE.settings, starter, rival }).flatMap(({ fights }) => fights);
    const trainers = fights.map(([id]) => getDex(game).trainers.get(id));
    const rivals = trainers.filter(({ id }) => id.startsWith(game === 'red' ? 'rival' : rival));
    expect(rivals).toHaveLength(meetings);
    for (const { party } of rivals) expect(line).toContain(party.at(-1)!.species);
  },
);
