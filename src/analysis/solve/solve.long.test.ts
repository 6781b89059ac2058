import { expect, test } from 'vitest';
import { createBattle } from '../../index.js';
import { builtInPack } from '../../packs/index.js';
import { formatName, FORMATS, randomSetup } from '../../testing/random-battles.fixture.js';
import { createPlayer, estimate, simulate, solve } from '../index.js';
import { Dice } from '../players/dice.js';
import { againstBrock } from '../sim/fights.fixture.js';

const AGAINST_THE_GAME = FORMATS.filter(({ kind }) => kind !== 'link').map(
  (format) => [formatName(format), format] as const,
);

test.each(AGAINST_THE_GAME)(
  '%s: a strategy makes only legal choices, from the bag too, and sees nothing hidden',
  (_, format) => {
    for (let seed = 0; seed < 3; seed++) {
      const setup = { ...randomSetup(new Dice().reset(seed), format), style: 'shift' as const };
      if (createBattle(setup).request === null) continue;
      const solution = solve(setup, { effort: 3000, useBag: true, seed });
      const battle = createBattle(solution.setup);
      const player = solution.player();
      for (let stop = 0; stop < 60 && battle.request !== null; stop++) {
        const twin = battle.clone();
        twin.redraw(stop);
        const choices = player.choose(battle);
        if (format.kind === 'trainer') expect(player.choose(twin)).toEqual(choices);
        expect(() => battle.step(choices)).not.toThrow();
      }
    }
  },
);

test.each(AGAINST_THE_GAME.filter(([name]) => /red trainer|partner/.test(name)))(
  '%s: search makes only legal choices',
  (_, format) => {
    const battle = createBattle(randomSetup(new Dice().reset(2), format));
    const player = createPlayer('search', 'p1');
    for (let stop = 0; stop < 30 && battle.request !== null; stop++)
      expect(() => battle.step(player.choose(battle))).not.toThrow();
  },
);

test('the odds that a solution states cover those of a replay with other luck', () => {
  let covered = 0;
  for (let seed = 0; seed < 10; seed++) {
    const { odds, simulation } = solve({ ...againstBrock(), seed }, { effort: 10_000, seed });
    const replay = simulate({ ...simulation, setup: { ...simulation.setup, seed: 1000 + seed } }, 3000);
    const { low, high } = estimate(odds.wins.p1, odds.battles);
    covered += Number(replay.wins.p1 / replay.battles >= low && replay.wins.p1 / replay.battles <= high);
  }
  expect(covered).toBeGreaterThanOrEqual(8);
});

test('a solve plays by its packs', () => {
  // In Red, Ghost moves cannot touch Psychic types until the pack mends the chart.
  const party = [{ species: 'Gengar', level: 60, moves: ['Lick'] }];
  const foe = { trainer: 'brock1', party: [{ species: 'Abra', level: 5, moves: ['Harden'] }] };
  const winRate = (packs: ReturnType<typeof builtInPack>[]) => {
    const { odds } = solve({ setup: { game: 'red', packs, sides: [{ party }, foe] }, turnLimit: 10 }, { effort: 2000 });
    return odds.wins.p1 / odds.battles;
  };
  expect([winRate([]), winRate([builtInPack('red-fixes')])]).toEqual([0, 1]);
});
