import { expect, test } from 'vitest';
import { duel, dummy, placed } from '../build/duel.fixture.js';

test('poison takes a sixteenth after its victim moves, unless that move was a knockout', () => {
  expect(duel(dummy({ status: 'psn' })).play({ p1: 'Pound', p2: 'Tackle' })).toShow(
    'damage p1a 25 status:psn',
    'move tackle',
  );
  expect(duel(dummy({ status: 'psn' }), dummy({ hp: 1 })).play({ p1: 'Pound' })).not.toShow('damage p1a');
  expect(duel(dummy({ status: 'brn', stats: { hp: 15 } })).play()).toShow('damage p1a 1 status:brn');
});

test('poison spares Poison types, a Substitute and the already ailing', () => {
  expect(duel(dummy(), 'Ekans').play({ p1: 'Toxic' })).toShow('blocked p2a type:poison');
  expect(duel(dummy(), placed({ substitute: true })).play({ p1: 'Poison Gas' })).toShow(
    'blocked p2a effect:substitute',
  );
  expect(duel(dummy(), dummy({ status: 'brn' })).play({ p1: 'Toxic' })).toShow('blocked p2a status:brn');
  expect(duel().play({ p1: 'Toxic' }, { hit: false })).toShow('blocked p2a effect:miss');
  expect(duel().odds({ p1: 'Sludge' }, 'secondary')).toBeFraction(103, 256);
  expect(duel(dummy(), 'Ekans').chanceOf({ p1: 'Sludge' }, 'status p2a')).toBeFraction(0, 1);
});

test("Toxic's counter is shared with Leech Seed, and is lost on switching", () => {
  const battle = duel(dummy({ hp: 100 }), [dummy(), dummy()]);
  expect(battle.play({ p1: 'Toxic' })).toShow('start p2a toxic', 'damage p2a 25');
  expect(battle.play({ p1: 'Leech Seed' })).toShow(
    'damage p2a 50 status:psn',
    'damage p2a 75 effect:leechseed',
    'heal p1a 75',
  );
  battle.play({ p2: 'switch 2' });
  expect(battle.play({ p2: 'switch 1' })).toShow('damage p2a 25 status:psn');
});

test("Toxic's counter outlives Rest, and multiplies a later burn", () => {
  const battle = duel(placed({ toxic: 2 }, { status: 'psn', hp: 100 }));
  for (const p1 of ['Rest', 'fight', 'fight']) battle.play({ p1 });
  battle.play({ p2: 'Ember' }, { secondary: true });
  expect(battle.play()).toShow('damage p1a 75 status:brn');
});
