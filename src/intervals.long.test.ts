// Each kind of interval that is printed, against a true value that is known apart from it.
import { expect, test } from 'vitest';
import { runCommand, scratchFile } from './cli/run.fixture.js';
import { duel } from './analysis/duel.fixture.js';
import { advise, estimate, simulate } from './analysis/index.js';

const covers = ({ low, high }, truth) => low <= truth && truth <= high;
const share = (flags) => flags.filter(Boolean).length / flags.length;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function coverageOfAdvice(battle, options) {
  const runs = seeds(40).map((seed) => advise(battle, { ...options, seed }).ranking);
  const held = runs[0].flatMap(({ choices }) => {
    const rows = runs.map((ranking) => ranking.find((row) => row.choices.p1a === choices.p1a));
    const mean = rows.reduce((sum, { rate }) => sum + rate, 0) / rows.length;
    // A chance near 0 or 1 would be covered by any interval.
    return mean > 0.05 && mean < 0.95 ? rows.map((row) => covers(row, mean)) : [];
  });
  return share(held);
}

test("a simulation's interval holds the true chance about 95 times in 100", () => {
  const party = (species, move) => ({ party: [{ species, moves: [move], hp: 1 }] });
  const setup = { game: 'emerald', sides: [party('Jolteon', 'Thunder'), party('Pidgey', 'Swift')] };
  // Thunder hits on 70 remainders in 100 of a 16-bit draw.
  const truth = (655 * 70 + 36) / 65536;
  const held = seeds(1000).map((seed) =>
    covers(estimate(simulate({ setup: { ...setup, seed } }, 200).wins.p1, 200), truth),
  );
  expect(share(held)).toBeGreaterThan(0.93);
  expect(share(held)).toBeLessThan(0.975);
});

test.each(['red', 'emerald'])('the intervals of equal entrants in a %s round robin hold a half', async (game) => {
  const roster = scratchFile('alike.txt', 'Tauros\n- Tackle\n\n'.repeat(6));
  const held = [];
  for (const seed of seeds(40)) {
    const flags = [
      '--game',
      game,
      '--round-robin',
      '--battles',
      '200',
      '--threads',
      '1',
      '--seed',
      String(seed),
      '--json',
    ];
    const { stdout } = await runCommand(['sim', roster, ...flags]);
    held.push(...JSON.parse(stdout).roster.map(({ odds }) => covers(odds, 0.5)));
  }
  expect(share(held)).toBeGreaterThan(0.91);
});

test("a search's intervals hold what that much search comes to on average", () => {
  const team = (...sets) => ({ party: sets.map(([species, ...moves]) => ({ species, moves })) });
  const p1 = team(
    ['Gengar', 'Hypnosis', 'Thunderbolt', 'Explosion'],
    ['Tauros', 'Body Slam', 'Hyper Beam'],
    ['Starmie', 'Surf', 'Recover', 'Thunder Wave'],
  );
  const p2 = team(
    ['Exeggutor', 'Sleep Powder', 'Psychic'],
    ['Snorlax', 'Body Slam', 'Rest'],
    ['Zapdos', 'Thunderbolt', 'Drill Peck'],
  );
  expect(coverageOfAdvice(duel('red', p1, p2), { iterations: 4000 })).toBeGreaterThan(0.92);
});

test.each([
  ['red', 'misty1', ['Wartortle', 22, 'Bite', 'Tail Whip'], ['Pikachu', 18, 'Thundershock', 'Thunder Wave']],
  ['emerald', 'roxanne1', ['Torchic', 15, 'Ember', 'Growl'], ['Lotad', 12, 'Absorb', 'Growl']],
])('so do they against a trainer of %s', (game, trainer, ...sets) => {
  const party = sets.map(([species, level, ...moves]) => ({ species, level, moves }));
  expect(coverageOfAdvice(duel(game, { party }, { trainer }), { iterations: 100 })).toBeGreaterThan(0.93);
});
