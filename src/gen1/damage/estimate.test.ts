import { expect, test } from 'vitest';
import { enumerate } from '../../analysis/enumerate.js';
import { Action, moveChoice, switchChoice } from '../../core/choice.js';
import { machineOf } from '../../core/live-battle.js';
import { duel, dummy, placed } from '../build/duel.fixture.js';
import { game } from '../../games/red/game.js';

const estimate = (battle, slot = 0, choice = moveChoice(0)) =>
  game.engine.expectedDamage(machineOf(battle.battle), 0, slot, choice);

function exactMean(battle) {
  const b = machineOf(battle.battle);
  const before = game.engine.hp(b, 1, 0);
  const after = game.engine.machine(b.rules);
  return enumerate(b, [moveChoice(0), Action.Pass, 0, 0])!.reduce((mean, { state, chance }) => {
    after.s.set(state);
    return mean + chance.toNumber() * (before - game.engine.hp(after, 1, 0));
  }, 0);
}

test.each([
  'Pound',
  'Slash',
  'Double Kick',
  'Fury Attack',
  'Seismic Toss',
  'Super Fang',
  'Psywave',
  'Horn Drill',
  'Growl',
])('the expected damage of %s is its mean over all luck', (move) => {
  const battle = duel(dummy({ moves: [move] }));
  expect(estimate(battle)).toBeCloseTo(exactMean(battle), 6);
});

test.each([5, 33])('expected damage stops at the %i HP left', (hp) => {
  const battle = duel(dummy({ moves: ['Pound'] }), dummy({ hp }));
  expect(estimate(battle)).toBeCloseTo(exactMean(battle), 6);
});

test('expected damage is 0 for a switch, a move without PP, an immune foe, or a one-hit KO that is too slow', () => {
  expect(estimate(duel([dummy(), dummy()]), 0, switchChoice(1))).toBe(0);
  expect(estimate(duel(dummy({ moves: ['Pound'], pp: [0] })))).toBe(0);
  expect(estimate(duel(dummy({ moves: ['Pound'] }), 'Gastly'))).toBe(0);
  expect(estimate(duel(dummy({ moves: ['Fissure'], stats: { spe: 1 } })))).toBe(0);
});

test('against a Substitute it counts only what would break it', () => {
  expect(estimate(duel(dummy({ moves: ['Swift'] }), placed({ substitute: 9 })))).toBe(10);
});

test('a benched member is judged as if it were out, and the battle is left as it was', () => {
  const battle = duel([dummy(), dummy({ moves: ['Seismic Toss'], level: 64 })]);
  const before = battle.battle.hash();
  expect(estimate(battle, 1)).toBe(63.75);
  expect(battle.battle.hash()).toBe(before);
});
