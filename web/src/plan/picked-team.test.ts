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
  const { party, boxes, dayCare = [] } = withPicked(team, { party: ['e', 'b', 'g'].map(set), members, tms: [] });
  expect([party, ...boxes, dayCare].map((sets) => sets.map(({ species }) => species).join(''))).toEqual([
    'ebg',
    'dc',
    'af',
    '',
  ]);
});

test('taking up a picked team uses up its TMs, and moves its items without copying any', () => {
  const holding = (species: string, item: string) => ({ ...set(species), item });
  const before = {
    ...team,
    party: [holding('a', 'charcoal'), set('b')],
    boxes: [[holding('c', 'leftovers')]],
    bag: { potion: 2, oranberry: 1 },
    owned: { potion: 5, oranberry: 1, tm06: 2, tm39: 1 },
  };
  const party = [holding('a', 'leftovers'), holding('b', 'oranberry')];
  const members = ['1', '2'].map((place) => ({ place, role: '' }));
  const { bag, owned, boxes } = withPicked(before, { party, members, tms: ['tm06', 'tm39'] });
  expect([bag, owned, boxes]).toEqual([{ potion: 2 }, { potion: 5, tm06: 1, charcoal: 1 }, [[set('c')]]]);
});
