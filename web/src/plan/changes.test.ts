import { getDex, type PokemonSet } from 'tallgrass';
import { expect, test } from 'vitest';
import { sampleFight } from '../state/fight.fixture.js';
import { changesBetween } from './changes.js';

const before = sampleFight('red');
const [squirtle, pidgey] = before.team.party;

test.each<[PokemonSet[], string[]]>([
  [[squirtle, pidgey], []],
  [[pidgey, squirtle], ['Pidgey is first']],
  [[{ ...squirtle, level: 14 }, pidgey], ['Squirtle at level 14, not 12']],
  [
    [{ ...squirtle, moves: ['tackle', 'surf'] }, pidgey],
    ['Squirtle knows Surf', 'Squirtle forgets Bubble'],
  ],
  [[{ ...squirtle, hp: 3 }], ['Squirtle starts in a different condition', 'Pidgey leaves']],
  [[{ ...squirtle, level: 5 }, squirtle, pidgey], ['Squirtle joins']],
])('a change of party is put into words (%#)', (party, words) => {
  expect(changesBetween(before, { ...before, team: { ...before.team, party } }, getDex('red'))).toEqual(words);
});

test('a new plan is a change, and more battles or another seed are not', () => {
  const after = { ...before, plan: 'open Tackle', seed: 9, battles: 5 };
  expect(changesBetween(before, after, getDex('red'))).toEqual(['a different plan']);
});
