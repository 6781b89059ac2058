// Battles played in secret. FUZZ_RUNS=1000 follows a thousand in each generation.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setupBetween, wildTeam } from '../../formats/index.js';
import { getDex, TallgrassError } from '../../index.js';
import { Follower, readReport } from '../index.js';
import { Dice } from '../players/dice.js';
import { followInSecret, trainerFight } from './console.fixture.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 25);

function follow(game, battles) {
  return Array.from({ length: battles }, (_, seed) => {
    const dice = new Dice().reset(seed);
    return followInSecret(trainerFight(dice, game, false), dice, { statesRisks: true }).map((stop) => ({
      seed,
      ...stop,
    }));
  }).flat();
}

test.each(['red', 'emerald'])(
  'in %s it takes every true report, keeps the true state, and states true risks',
  (game) => {
    const stops = follow(game, RUNS);
    expect(stops.filter(({ hasTruth, looksRight }) => !hasTruth || !looksRight)).toEqual([]);
    const risks = stops.flatMap(({ risk }) => risk ?? []);
    for (const [least, most] of [
      [0, 0.1],
      [0.1, 0.5],
      [0.5, 1.1],
    ]) {
      const band = risks.filter(({ stated }) => stated >= least && stated < most);
      const excess = band.reduce((sum, { stated, isLost }) => sum + Number(isLost) - stated, 0);
      const variance = band.reduce((sum, { stated }) => sum + stated * (1 - stated), 0);
      const lost = band.filter(({ isLost }) => isLost).length;
      if (process.env.FUZZ_RUNS)
        console.log(
          `${game}, ${stops.length} stops. From ${least}: ${band.length} turns, ${lost} losses, ${lost - excess} stated`,
        );
      expect(Math.abs(excess)).toBeLessThan(3.5 * Math.sqrt(variance) + 1);
    }
    expect(risks.filter(({ isLost }) => isLost).length).toBeGreaterThan(5);
  },
);

test.each(['yellow', 'firered', 'leafgreen'])('in %s it takes every true report, and keeps the true state', (game) => {
  const stops = Array.from({ length: Math.ceil(RUNS / 10) }, (_, seed) => {
    const dice = new Dice().reset(seed);
    return followInSecret(trainerFight(dice, game, false), dice);
  }).flat();
  expect(stops.length).toBeGreaterThan(RUNS / 5);
  expect(stops.filter(({ hasTruth, looksRight }) => !hasTruth || !looksRight)).toEqual([]);
});

test('it keeps every move that the AI can have chosen before an Encore overruled it', () => {
  const dice = new Dice().reset(500);
  const stops = followInSecret(trainerFight(dice, 'emerald', false), dice, { mostStops: 7 });
  expect(stops.map(({ hasTruth }) => hasTruth)).toEqual(Array(7).fill(true));
});

test('in doubles it takes every true report, and keeps the true position', () => {
  // The last two are against an AI with a rare choice, and with both foes' HP in doubt at once.
  const seeds = [...Array(Math.floor(RUNS / 25)).keys()].map((seed) => 30 + seed).concat(15, 3);
  const stops = seeds.flatMap((seed) => {
    const dice = new Dice().reset(seed);
    return followInSecret(trainerFight(dice, 'emerald', true), dice, { mostStops: 7 }).map((stop) => ({
      seed,
      ...stop,
    }));
  });
  expect(stops.filter(({ hasTruth, looksRight }) => !hasTruth || !looksRight)).toEqual([]);
});

test.each(['red', 'emerald'])('in %s it takes every true report of a wild battle', (game) => {
  const dex = getDex(game);
  const stops = Array.from({ length: Math.ceil(RUNS / 5) }, (_, seed) => {
    const dice = new Dice().reset(seed);
    const [player, foe] = [0, 1].map(() => wildTeam(dice.pick(dex.species.all).id, 3 + (seed % 20), dex));
    return followInSecret({ ...setupBetween(player, foe).setup, seed: dice.next() }, dice);
  }).flat();
  expect(stops.length).toBeGreaterThan(RUNS / 5);
  expect(stops.filter(({ refusal }) => refusal)).toEqual([]);
});

describe('whatever it is told, it answers or refuses clearly', () => {
  const setup = {
    game: 'red',
    sides: [
      {
        party: [
          { species: 'Pidgey', level: 12, moves: ['Gust', 'Sand-Attack'] },
          { species: 'Abra', level: 5, moves: ['Teleport'] },
        ],
      },
      { trainer: 'brock1' },
    ],
  };
  const start = Follower.start(setup);
  const survives = (work) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof TallgrassError)) throw error;
    }
  };
  const options = { seed: 1, numRuns: 4 * RUNS };
  // prettier-ignore
  const word = fc.oneof(fc.string({ maxLength: 6 }), fc.nat(60).map(String), fc.nat(120).map((n) => `${n}%`), fc.constantFrom(
    'tackle', 'defense curl', 'my crit', 'their miss', 'faint', 'their faint', 'my sleep', 'none', 'onix', 'p2a status tox', 'abra 0', '__proto__', 'constructor',
  ));

  test('as words, forced or not', () => {
    const line = fc
      .tuple(fc.constantFrom('gust', '2', 'abra'), fc.array(word, { maxLength: 4 }))
      .map((parts) => parts.flat().join());
    fc.assert(
      fc.property(line, fc.boolean(), (text, force) =>
        survives(() => start.report({ ...readReport(start, text), force })),
      ),
      options,
    );
  });

  test('as a report or a file', () => {
    const sign = fc.oneof(fc.string(), fc.constantFrom('p2b faint', 'p1a status xyz', 'p1a cure slp', 'move', 'p1a'));
    const part = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(sign, { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('p1a', 'p2a', 'p2b'), fc.oneof(fc.nat(50), sign, fc.constant(0.5))),
    );
    const parts = fc.dictionary(fc.constantFrom('actions', 'hp', 'bars', 'showed', 'absent', 'choices'), part, {
      maxKeys: 2,
    });
    const load = (more) =>
      survives(() =>
        Follower.load({ ...start.toJSON(), entries: [{ report: { choices: { p1a: 'move 1' }, ...more } }] }),
      );
    fc.assert(fc.property(parts, load), options);
  });
});
