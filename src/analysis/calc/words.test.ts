import { expect, test } from 'vitest';
import { createBattle } from '../../index.js';
import { damageOdds, needsCrit, shareText, useText } from '../index.js';

/** The move against a Pokémon with this much HP left. */
function oddsOf(move: string, hp?: number) {
  const own = { species: 'combusken', level: 20, moves: [move] };
  const foe = { species: 'wailmer', level: 20, moves: ['splash'], hp };
  return damageOdds(createBattle({ game: 'emerald', sides: [{ party: [own] }, { party: [foe] }] }), 1);
}

test('a move of several hits is shown without critical hits, as any other is', () => {
  const odds = oddsOf('doublekick');
  expect(useText(odds)).toBe(`${shareText(odds.damage, odds.maxHp)} × 2`);
});

test('a move whose hits grow is not passed off as three of its first', () => {
  expect(useText(oddsOf('triplekick'), 0)).toMatch(/^\d+–\d+%$/);
});

test('a share is rounded down, so that 100% is always a knockout', () => {
  expect(shareText({ min: 299, max: 300 }, 300, 0)).toBe('99–100%');
});

test.each([
  ['scratch', 1],
  ['doublekick', 2],
])('%s needs a critical hit only when all of its ordinary hits fall short', (move, hits) => {
  const most = hits * oddsOf(move).damage.max;
  expect([most - 1, most, most + 1].map((hp) => needsCrit(oddsOf(move, hp)))).toEqual([false, false, true]);
});
