import { expect, test } from 'vitest';
import { simulate, solve } from './entries/analysis.js';
import { createBattle, customTrainer } from './entries/index.js';
import { simulateOnThreads, solveOnThreads } from './entries/node.js';

function fight(game) {
  const own = [
    { species: 'Charmander', level: 14, moves: ['Growl', 'Ember'], data: { id: 1 } },
    { species: 'Bulbasaur', level: 16, moves: ['Growl', 'Vine Whip'], data: { id: 2 } },
  ];
  const party = [{ species: 'Poliwag', level: 15, moves: ['Bubble', 'Pound'] }];
  return { game, sides: [{ party: own }, customTrainer({ name: 'Odile', party, items: ['Potion'] })] };
}

test.each(['red', 'emerald'])('in %s threads play a custom trainer as this thread does', async (game) => {
  const setup = fight(game);
  const simulations = [{ setup }, { setup: { ...setup, seed: 5 }, position: createBattle(setup).toJSON() }];
  const tallies = await simulateOnThreads(simulations, { battles: 50, threads: 2 });
  expect(tallies).toEqual(simulations.map((simulation) => simulate(simulation, 50)));
  expect(tallies[0].fights[0].opponent).toBe('Odile');
});

test.each(['red', 'emerald'])('in %s a custom trainer can be solved, from a setup or in mid-battle', async (game) => {
  const setup = fight(game);
  const effort = 5000;
  const solutions = [await solveOnThreads(setup, { effort, threads: 2 }), solve(createBattle(setup), { effort })];
  for (const solution of solutions) {
    expect(solution.odds.wins.p1 / solution.odds.battles).toBeGreaterThan(0.9);
    const { party } = solution.setup.sides[0];
    expect(party.find(({ data }) => data.id === 2).species).toMatch(/bulbasaur/i);
  }
});
