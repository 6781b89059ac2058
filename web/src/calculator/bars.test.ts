import type { DamageRoll } from 'tallgrass/analysis';
import { expect, test } from 'vitest';
import { barsOf } from './bars.js';

// Two clusters, as ordinary and critical hits make.
const AMOUNTS = [30, 70].flatMap((first) => Array.from({ length: 16 }, (_, i) => first + i));
const ROLLS = AMOUNTS.map((damage) => ({ damage, chance: 1 / 32 }) as DamageRoll);

test('every roll is in one bar, and no bar is partly a knockout', () => {
  for (let hp = 1; hp < 100; hp++) {
    const bars = barsOf(ROLLS, hp);
    expect(bars.reduce((sum, { chance }) => sum + chance, 0)).toBe(1);
    expect(bars.filter(({ least, most }) => least < hp && most >= hp)).toEqual([]);
  }
});

test('amounts that cannot happen leave a gap', () => {
  expect(barsOf(ROLLS, 200).find(({ least, most }) => least <= 55 && most >= 55)?.chance).toBe(0);
});
