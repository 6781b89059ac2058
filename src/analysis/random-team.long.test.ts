import { expect, test } from 'vitest';
import { createBattle, getDex } from '../index.js';
import { randomTeam } from './index.js';

test.each(['red', 'emerald'])('a random team for %s is legal at its level, and can fight', (game) => {
  const dex = getDex(game);
  for (let seed = 0; seed < 40; seed++) {
    const level = 1 + ((seed * 37) % 100);
    const party = randomTeam(dex, seed, { level });
    expect(new Set(party.map(({ species }) => species)).size).toBe(6);
    for (const { species, moves, ability } of party) {
      const { learnset, machineMoves, tutorMoves, abilities } = dex.species.get(species);
      const legal = [...learnset.filter(([at]) => at <= level).map(([, move]) => move), ...machineMoves, ...tutorMoves];
      expect(legal).toEqual(expect.arrayContaining(moves));
      expect(new Set(moves).size).toBe(Math.min(4, new Set(legal).size));
      if (abilities.length > 0) expect(abilities).toContain(ability);
    }
    expect(createBattle({ game, sides: [{ party }, { party }] }).request).toBe('turn');
  }
});

test('a seed decides the team, whose species suit the level', () => {
  const dex = getDex('red');
  expect(randomTeam(dex, 5, { size: 2 })).toEqual(randomTeam(dex, 5).slice(0, 2));
  const met = (level) =>
    new Set(
      Array.from({ length: 200 }, (_, seed) => randomTeam(dex, seed, { level }).map(({ species }) => species)).flat(),
    );
  const stages = (level) => ['charmander', 'charmeleon', 'charizard'].filter((id) => met(level).has(id));
  expect([stages(5), stages(20), stages(50)]).toEqual([['charmander'], ['charmeleon'], ['charizard']]);
  expect(() => randomTeam(dex, 1, { size: 7 })).toThrow('size');
});
