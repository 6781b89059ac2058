import { expect, test } from 'vitest';
import type { BattleSetup } from '../../index.js';
import { simulate, solve } from '../index.js';

/** Only Gastly can stand in front of this Rattata, and only Toxic can hurt it. */
const party = [
  { species: 'Magikarp', level: 20, moves: ['Tackle'] },
  { species: 'Gastly', level: 20, moves: ['Lick', 'Toxic'] },
];
const foe = { party: [{ species: 'Rattata', level: 40, moves: ['Tackle'] }] };
const setup: BattleSetup = { game: 'emerald', kind: 'wild', sides: [{ party }, foe] };
const options = { goal: 'flawless', effort: 120_000 } as const;

test('the written plan is short, wins where greedy cannot, and is the same for the same seed', () => {
  const { plan, risks } = solve(setup, options);
  expect(plan.split('\n').length).toBeLessThanOrEqual(5);
  expect([simulate({ setup }, 20).flawless, simulate({ setup, plan }, 20).flawless, risks]).toEqual([0, 20, []]);
  expect(solve(setup, options).plan).toBe(plan);
});

test("a gauntlet's plan has a section with a lead for each fight", () => {
  const ghost = { party: [{ species: 'Misdreavus', level: 30, moves: ['Night Shade'] }] };
  const third = { species: 'Eevee', level: 40, moves: ['Bite'] };
  const run = {
    setup: { ...setup, sides: [{ party: [...party, { ...third, stats: { hp: 10, def: 1 } }] }, foe] } as BattleSetup,
    gauntlet: [{ opponent: ghost, kind: 'wild' } as const],
  };
  const solution = solve(run, { ...options, effort: 240_000 });
  expect(solution.plan).toMatch(/^\[1\]\nlead Gastly\n[^]*\[2\]\nlead Eevee\n/);
  expect(simulate({ ...run, plan: solution.plan }, 20).flawless).toBeGreaterThanOrEqual(19);
});
