import { expect, test } from 'vitest';
import { sampleFight } from '../state/fight.fixture.js';
import { withPicked } from './picked-team.js';

const set = (species: string) => ({ species, moves: ['tackle'] });
const team = {
  ...sampleFight('red').team,
  source: 'save' as const,
  party: ['a', 'b', 'c'].map(set),
  boxes: [[set('d')], ['e', 'f'].map(set)],
  dayCare: [set('g')],
};

test('taking up a picked team loses nobody and copies nobody', () => {
  const members = ['box2:1', '2', 'daycare:1'].map((place) => ({ place, role: '' }));
  const { party, boxes, dayCare = [] } = withPicked(team, { party: ['e', 'b', 'g'].map(set), members });
  expect([party, ...boxes, dayCare].map((sets) => sets.map(({ species }) => species).join(''))).toEqual([
    'ebg',
    'dc',
    'af',
    '',
  ]);
});
