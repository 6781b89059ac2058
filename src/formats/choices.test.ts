import { expect, test } from 'vitest';
import { createBattle } from '../index.js';
import { choiceLabel, findChoice } from './choices.js';

const party = [
  { species: 'Mudkip', hp: 5, moves: ['Tackle', 'Growl'] },
  { species: 'Ralts', nickname: 'Rae', hp: 5, moves: ['Confusion'] },
  { species: 'Zubat', moves: ['Bite'] },
];
const against = (trainer: string) =>
  createBattle({ game: 'emerald', sides: [{ party, bag: { potion: 1, xattack: 1 } }, { trainer }] });

test.each([
  ['roxanne1', 'TACKLE', 'move 1', 'Tackle'],
  ['roxanne1', '2', 'move 2', 'Growl'],
  ['roxanne1', 'switch ralts', 'switch 2', 'Switch to Rae'],
  ['roxanne1', 'potion on rae', 'item potion 2', 'Potion on Rae'],
  ['roxanne1', 'x attack', 'item xattack', 'X Attack'],
  ['tateandliza1', 'tackle xatu', 'move 1 p2b', 'Tackle on Xatu (p2b)'],
])('against %s, %j means %s, which is shown as %j', (trainer, words, choice, label) => {
  const battle = against(trainer);
  expect(findChoice(battle, 'p1a', words)).toBe(choice);
  expect(choiceLabel(battle, 'p1a', choice)).toBe(label);
});

test.each([
  ['potion', 'could be any of these: item potion 1 (Potion on Mudkip), item potion 2'],
  ['tackel', 'Did you mean Tackle?'],
  ['switch 1', 'is not a choice now'],
])('%j is refused', (words, message) => {
  expect(() => findChoice(against('roxanne1'), 'p1a', words)).toThrow(message);
});
