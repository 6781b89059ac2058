import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

test('a Sitrus Berry waits for the end of a turn at half HP or less, and is then used up', () => {
  expect(duel({ item: 'Sitrus Berry', hp: 161 }).play()).not.toShow('heal');
  const battle = duel({ item: 'Sitrus Berry', hp: 170, stats: { spe: 1 } });
  expect(battle.play({ p1: 'Growl', p2: 'Pound' })).toShow('damage p1a', 'move p1a growl', 'heal p1a 30');
  expect(battle.pokemon('p1').item).toBeNull();
});

test.each([
  ['Cheri Berry', 'Thunder Wave', 'cure p2a par'],
  ['Chesto Berry', 'Spore', 'cure p2a slp'],
  ['Pecha Berry', 'Toxic', 'cure p2a tox'],
  ['Rawst Berry', 'Will-O-Wisp', 'cure p2a brn'],
  ['Persim Berry', 'Confuse Ray', 'end p2a confusion'],
  ['Lum Berry', 'Confuse Ray', 'end p2a confusion'],
  ['White Herb', 'Screech', 'boost p2a def +2'],
])('a %s undoes %s before its holder moves', (item, move, line) => {
  expect(duel({}, { item }).play({ p1: move, p2: 'Pound' })).toShow(line, 'move p2a pound');
});

test('a Figy Berry heals an eighth, and confuses a nature that lowers Attack', () => {
  const holder = { item: 'Figy Berry', hp: 100 };
  expect(duel({ ...holder, nature: 'Modest' }).play()).toShow('heal p1a 40', 'start p1a confusion');
  expect(duel({ ...holder, nature: 'Adamant' }).play()).not.toShow('start p1a confusion');
});

test.each([
  ['Liechi Berry', 'boost p1a atk +1'],
  ['Salac Berry', 'boost p1a spe +1'],
  ['Starf Berry', 'boost p1a +2'],
  ['Lansat Berry', 'start p1a focusenergy'],
])('a %s acts at a quarter of full HP', (item, line) => {
  expect(duel({ item, hp: 81 }).play()).not.toShow(line);
  expect(duel({ item, hp: 80 }).play()).toShow(line);
});

test('a Leppa Berry gives 10 PP to a move that has run out', () => {
  const battle = duel({ item: 'Leppa Berry', moves: ['Pound'], pp: [1] });
  battle.play({ p1: 'Pound' });
  expect(battle.pokemon('p1').moves[0].pp).toBe(10);
});
