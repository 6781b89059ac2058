import { expect, test } from 'vitest';
import { getDex, getGame } from '../index.js';
import { nextLeader, starterOf } from './story.js';
import { makeTeam } from './teams/team.js';

const teamIn = (game) => makeTeam({ game, source: 'paste', party: [] });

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
    const fights = getGame(game)
      .story.chapters({ starter, rival })
      .flatMap(({ fights }) => fights);
    const trainers = fights.map(([id]) => getDex(game).trainers.get(id));
    const rivals = trainers.filter(({ id }) => id.startsWith(game === 'red' ? 'rival' : rival));
    expect(rivals).toHaveLength(meetings);
    for (const { party } of rivals) expect(line).toContain(party.at(-1)!.species);
  },
);

test.each([
  ['red', ['pidgey', 'blastoise'], 2],
  ['red', ['bulbasaur', 'caterpie'], 0],
  ['red', ['venusaur', 'charmander'], undefined],
  ['emerald', ['combusken', 'poochyena'], 1],
  ['emerald', ['celebi', 'charmander'], undefined],
] as const)('in %s, the starter is told from %j only if one family is there', (game, species, starter) => {
  const party = species.map((species) => ({ species, moves: [] }));
  expect(starterOf({ ...teamIn(game), party }, getDex(game))).toBe(starter);
});

test.each([
  ['red', ['boulder', 'cascade', 'rainbow'], 'ltsurge-1'],
  ['red', getDex('red').badges.slice(0, 7), 'giovanni-3'],
  ['emerald', ['stone', 'knuckle'], 'wattson1'],
  ['emerald', getDex('emerald').badges, undefined],
  ['emerald', [], undefined],
] as const)('in %s, the next gym after %j is that of the first badge missing', (game, badges, leader) => {
  const story = getGame(game).story.chapters({ starter: 0 });
  expect(nextLeader(story, { ...teamIn(game), badges }, getDex(game))).toBe(leader);
});
