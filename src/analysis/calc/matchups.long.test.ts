import { expect, test } from 'vitest';
import { matchups } from '../index.js';

test('a grid is exact with a few moves that hit many times, and samples when it is full of them', () => {
  const grid = (size: number, moves: string[]) => {
    const party = new Array(size).fill({ species: 'Cloyster', level: 50, moves });
    return matchups({ game: 'emerald', sides: [{ party }, { party }] }).flatMap((duel) => duel.moves.flat());
  };
  expect(grid(1, ['Icicle Spear']).map(({ exact }) => exact)).toEqual([true, true]);
  expect(grid(4, ['Metronome']).every(({ samples }) => samples !== null && samples < 2000)).toBe(true);
});
