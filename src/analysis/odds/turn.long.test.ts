import { describe, expect, test } from 'vitest';
import { machineOf } from '../../core/live-battle.js';
import { createBattle, type Battle, type Choices } from '../../index.js';
import {
  formatName,
  FORMATS,
  randomAnswers,
  randomSetup,
  spellAnswers,
  type Format,
} from '../../testing/random-battles.fixture.js';
import { duel } from '../duel.fixture.js';
import { Fraction } from '../fraction.js';
import { Dice } from '../players/dice.js';
import { preview, turnOdds, type TurnOutcome } from './turn.js';

const POSITIONS_A_FORMAT = 40;
const PLAYS = 120;
const FALSE_ALARM = 1e-6;

function totalOf(outcomes: readonly TurnOutcome[]): string {
  const terms = outcomes.map(({ fraction }) => fraction.split('/').map(BigInt));
  return Fraction.sum(terms.map(([top, bottom]) => Fraction.of(top, bottom))).toString();
}

function positionOf(dice: Dice, format: Format): Battle {
  const battle = createBattle(randomSetup(dice, format));
  for (let stops = dice.below(8); stops > 0; stops--) {
    const next = battle.clone();
    next.fastStep(...randomAnswers(next, dice));
    if (next.request !== null) next.copyInto(battle);
  }
  return battle;
}

/** Where each real play falls among the outcomes, from 0 to 1. If the odds are right, these are uniform. */
function ranksOfPlays(battle: Battle, choices: Choices, outcomes: readonly TurnOutcome[], dice: Dice): number[] {
  const spans = new Map<number, [number, number]>();
  let below = 0;
  for (const outcome of outcomes) {
    spans.set(outcome.battle().hash(), [below, outcome.chance]);
    below += outcome.chance;
  }
  expect(spans.size, 'equal states merge').toBe(outcomes.length);
  return Array.from({ length: PLAYS }, () => {
    const { battle: played } = preview(battle, choices, dice.next());
    const b = machineOf(played);
    b.engine.tidy?.(b);
    const span = spans.get(played.hash());
    if (!span) throw new Error(`Play reached a state that was not listed: ${JSON.stringify([choices, battle])}`);
    return span[0] + (span[1] * dice.next()) / 2 ** 32;
  });
}

/** The Kolmogorov-Smirnov test, with the Dvoretzky-Kiefer-Wolfowitz bound. */
function isUniform(ranks: readonly number[]): boolean {
  const bound = Math.sqrt(Math.log(2 / FALSE_ALARM) / (2 * ranks.length));
  return ranks.toSorted((a, b) => a - b).every((rank, i) => Math.abs(rank - (i + 0.5) / ranks.length) < bound);
}

describe.each(FORMATS.map((format) => [formatName(format), format] as const))('%s', (_, format) => {
  test('the outcomes total exactly 1, leave the battle untouched, and agree with real play', () => {
    const pooled: number[] = [];
    for (let index = 0; pooled.length < POSITIONS_A_FORMAT * PLAYS; index++) {
      expect(index, 'enough positions are within the budget').toBeLessThan(10 * POSITIONS_A_FORMAT);
      const dice = new Dice().reset(5, index);
      const battle = positionOf(dice, format);
      const choices = spellAnswers(battle, randomAnswers(battle, dice));
      const before = machineOf(battle).s.slice();
      const { exact, outcomes } = turnOdds(battle, choices, { budget: 8000, samples: 7 });
      expect(machineOf(battle).s).toEqual(before);
      expect(totalOf(outcomes)).toBe('1/1');
      if (!exact) continue;
      const ranks = ranksOfPlays(battle, choices, outcomes, dice);
      expect(isUniform(ranks), `position ${index}`).toBe(true);
      pooled.push(...ranks);
    }
    expect(isUniform(pooled)).toBe(true);
  });
});

test('the test of agreement rejects odds that are a little wrong', () => {
  const even = Array.from({ length: POSITIONS_A_FORMAT * PLAYS }, (_, i) => i / (POSITIONS_A_FORMAT * PLAYS));
  expect(isUniform(even)).toBe(true);
  expect(isUniform(even.map((rank) => rank * 0.95))).toBe(false);
});

test('a speed tie between two knockouts is an even split, less the misses', () => {
  const fighter = { species: 'Tauros', moves: ['Swift'], hp: 1 };
  const { outcomes } = turnOdds(duel('red', fighter, fighter), { p1a: 'move 1', p2a: 'move 1' });
  const won = (side: string) => totalOf(outcomes.filter((outcome) => outcome.battle().result === side));
  expect([won('p1'), won('p2')]).toEqual(['1/2', '1/2']);
});

test('a draw that nobody reads does not multiply the tree', () => {
  const fighter = (species: string) => ({ species, moves: ['Harden'] });
  const odds = turnOdds(
    duel('emerald', fighter('Zubat'), fighter('Geodude')),
    { p1a: 'move 1', p2a: 'move 1' },
    { budget: 0 },
  );
  expect(odds).toMatchObject({ exact: true, outcomes: [{ chance: 1 }] });
});

test('past its budget it samples, says so, and always gives the same answer', () => {
  const battle = duel('red', { species: 'Tauros', moves: ['Body Slam'] }, { species: 'Starmie', moves: ['Surf'] });
  const sampled = () => turnOdds(battle, { p1a: 'move 1', p2a: 'move 1' }, { budget: 100, samples: 500 });
  expect(sampled()).toMatchObject({ exact: false, samples: 500 });
  expect(totalOf(sampled().outcomes)).toBe('1/1');
  expect(JSON.stringify(sampled())).toBe(JSON.stringify(sampled()));
});

test('an illegal choice or budget is refused', () => {
  const battle = duel('red', { species: 'Tauros', moves: ['Tackle'] }, { species: 'Starmie', moves: ['Surf'] });
  expect(() => turnOdds(battle, { p1a: 'move 2', p2a: 'move 1' })).toThrow('not a legal choice');
  expect(() => turnOdds(battle, { p1a: 'move 1', p2a: 'move 1' }, { budget: -1 })).toThrow('budget');
});

test('L27 a preview shows what a step would do, and leaves the battle and its generator untouched', () => {
  const battle = duel(
    'emerald',
    { species: 'Swampert', moves: ['Surf'] },
    { species: 'Snorlax', moves: ['Body Slam'] },
  );
  const choices = { p1a: 'move 1', p2a: 'move 1' };
  const before = JSON.stringify(battle);
  const previewed = preview(battle, choices);
  expect(JSON.stringify(battle)).toBe(before);
  expect(previewed.events).toEqual(battle.step(choices));
  expect(previewed.battle.toJSON()).toEqual(battle.toJSON());
});
