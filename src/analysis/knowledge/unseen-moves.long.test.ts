import { describe, expect, test } from 'vitest';
import { seedFor } from '../../core/generator.js';
import { machineOf } from '../../core/live-battle.js';
import { faultsOf } from '../../core/stored.js';
import type { Battle, Choices } from '../../index.js';
import { duel } from '../duel.fixture.js';
import { advise, choiceRisks } from '../index.js';

const bench = [
  { species: 'Golem', level: 50, hp: 40, moves: ['Rock Slide'] },
  { species: 'Gyarados', level: 50, hp: 40, moves: ['Strength'] },
];
const lead = (move: string) => ({ party: [{ species: 'Jolteon', level: 50, moves: [move] }, ...bench] });
const foe = { species: 'Slowbro', level: 50, moves: ['Surf', 'Thunderbolt', 'Quick Attack'] };

function foeMove(battle: Battle, choices: Choices): string | undefined {
  const events = battle.clone().step(choices);
  return events.flatMap((event) => (event.type === 'move' && event.position === 'p2a' ? event.move : []))[0];
}

function atPrompt(game: string, move: string, kind: 'wild' | 'link', seed: number): Battle {
  const battle = duel(game, lead(move), foe, { kind, seed: seedFor(0, seed) });
  battle.step({ p1a: 'move 1', ...(kind === 'link' && { p2a: `move ${1 + (seed % 2)}` }) });
  return battle;
}

describe.each([
  ['emerald', 'Baton Pass', 'wild', 'switch 2'],
  ['emerald', 'Baton Pass', 'link', 'switch 2'],
  ['red', 'Mimic', 'wild', 'move 1'],
] as const)('in %s at the prompt of %s in a %s battle', (game, move, kind, answer) => {
  const battles = Array.from({ length: 20 }, (_, seed) => atPrompt(game, move, kind, seed));
  const having = (chosen: string) =>
    battles.filter((battle) => battle.request !== 'turn' && foeMove(battle, { p1a: answer }) === chosen)[0];
  const [surfs, zaps] = [having('surf'), having('thunderbolt')];

  test('advice and risks are the same whichever move the foe has chosen', () => {
    const verdicts = (battle: Battle) => [advise(battle, { iterations: 40 }), choiceRisks(battle, { samples: 200 })];
    expect(verdicts(surfs)).toEqual(verdicts(zaps));
  });

  test.skipIf(kind === 'link')('a redrawn battle has any move to come but one that would have come first', () => {
    const moves = battles.map((_, seed) => {
      const copy = surfs.clone();
      copy.redraw(seed);
      expect(faultsOf(machineOf(copy))).toEqual([]);
      return foeMove(copy, { p1a: answer });
    });
    expect(new Set(moves)).toEqual(new Set(['surf', 'thunderbolt']));
  });
});

test("a trainer's move that has not shown has the odds that its AI gave it", () => {
  const start = duel('emerald', lead('Baton Pass'), { trainer: 'wallace' });
  const shares = [false, true].map((redraws) => {
    const moves = Array.from({ length: 400 }, (_, seed) => {
      start.restart(seedFor(0, redraws ? 1 : seed));
      start.step({ p1a: 'move 1' });
      if (redraws) start.redraw(seed);
      return foeMove(start, { p1a: 'switch 2' });
    });
    return ['waterspout', 'raindance', 'blizzard'].map((id) => moves.filter((move) => move === id).length / 400);
  });
  shares[0].forEach((share, i) => expect(Math.abs(share - shares[1][i])).toBeLessThan(0.1));
  expect(Math.max(...shares[0])).toBeGreaterThan(0.3);
});
