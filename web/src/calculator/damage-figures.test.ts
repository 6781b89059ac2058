import { createBattle } from 'tallgrass';
import { damageOdds } from 'tallgrass/analysis';
import { expect, test } from 'vitest';
import { needsCrit, shareOfHp, shareOfUse } from './damage-figures.js';

/** The move against a Pokémon with this much HP left. */
function oddsOf(move: string, hp?: number, level = 20) {
  const own = { species: 'combusken', level, moves: [move] };
  const foe = { species: 'wailmer', level: 20, moves: ['splash'], hp };
  return damageOdds(createBattle({ game: 'emerald', sides: [{ party: [own] }, { party: [foe] }] }), 1);
}

test('a move of several hits is shown without critical hits, as any other is', () => {
  const odds = oddsOf('doublekick');
  expect(shareOfUse(odds)).toBe(`2 × ${shareOfHp(odds.damage.rolls, odds.maxHp)}`);
});

test('a move whose hits grow is not passed off as three of its first', () => {
  expect(shareOfUse(oddsOf('triplekick'))).toMatch(/^\d+–\d+%$/);
});

test('a sure knockout is shown by its least roll alone', () => {
  expect(shareOfUse(oddsOf('slash', undefined, 100))).toMatch(/^\d{3,}%\+$/);
});

test.each([
  ['scratch', 1],
  ['doublekick', 2],
])('%s needs a critical hit only when all of its ordinary hits fall short', (move, hits) => {
  const most = hits * oddsOf(move).damage.max;
  expect([most - 1, most, most + 1].map((hp) => needsCrit(oddsOf(move, hp)))).toEqual([false, false, true]);
});
