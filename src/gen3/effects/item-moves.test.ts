import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';
import { trainer } from '../solo/solo.fixture.js';

const itemsOf = (battle) => [battle.active('p1').item, battle.active('p2').item];

test.each([
  ['Thief', {}, { item: 'Charcoal' }, ['charcoal', null]],
  ['Thief', { item: 'Magnet' }, { item: 'Charcoal' }, ['magnet', 'charcoal']],
  ['Thief', {}, { item: 'Charcoal', ability: 'Sticky Hold' }, [null, 'charcoal']],
  ['Trick', { item: 'Magnet' }, { item: 'Charcoal' }, ['charcoal', 'magnet']],
  ['Trick', { item: 'Orange Mail' }, { item: 'Charcoal' }, ['orangemail', 'charcoal']],
  ['Knock Off', {}, { item: 'Charcoal' }, [null, null]],
])('%s by %j on %j leaves them holding %j', (move, user, target, expected) => {
  const battle = duel(user, target);
  battle.play({ p1: move });
  expect(itemsOf(battle)).toEqual(expected);
});

test('an item that was knocked off stays off after a switch, but the party keeps it', () => {
  const battle = duel({}, [{ item: 'Charcoal' }, {}]);
  for (const turn of [{ p1: 'Knock Off' }, { p2: 'switch 2' }, { p2: 'switch 1' }]) battle.play(turn);
  expect([battle.active('p2').item, battle.pokemon('p2').item]).toEqual([null, 'charcoal']);
});

test("the game's trainers cannot steal", () => {
  const battle = trainer({ species: 'Snorlax', item: 'Charcoal' }, [{ species: 'Rattata', moves: ['thief'] }]);
  expect(battle.play()).toShow('move p2a thief', 'damage p1a');
  expect(itemsOf(battle)).toEqual(['charcoal', null]);
});

test('Recycle brings back the item that was used up', () => {
  const battle = duel({ item: 'Oran Berry', hp: 155 });
  expect(battle.play({ p1: 'Recycle' })).toShow('fail', 'item p1a oranberry use');
  expect(battle.play({ p1: 'Recycle' })).toShow('item p1a oranberry gain');
});
