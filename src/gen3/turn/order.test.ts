import { expect, test } from 'vitest';
import { doubles, duel, movers } from '../build/duel.fixture.js';

const SPLASHES = { p1: 'Splash', p2: 'Splash' };

test('E71 the opening has the weather, entry abilities by Speed, Intimidate, Trace and then items', () => {
  const battle = doubles(
    [{ ability: 'Trace', item: 'White Herb' }, { ability: 'Drought' }],
    [{ ability: 'Intimidate' }, { ability: 'Drizzle' }],
    { weather: 'sandstorm' },
  );
  expect(battle.opening).toShow(
    'weather sandstorm',
    'weather sunnyday',
    'weather raindance',
    'ability p2a intimidate',
    'ability p1a ability:trace',
    'item p1a whiteherb',
  );
});

test('E72 a Pokémon with no usable move can only Struggle, and a link battle has no bag', () => {
  const { battle } = duel([{ moves: ['pound'], pp: [0] }, {}]);
  expect(battle.options('p1a')).toEqual(['fight', 'run', 'switch 2']);
  expect(battle.bagOptions('p1a')).toEqual([]);
});

test('E73 running goes before any move', () => {
  expect(duel().play({ p1: 'Quick Attack', p2: 'run' })).toEqual(['turn 1', 'flee p2a true', 'result p1']);
});

test('E74 switches go first, in position order whatever the Speed', () => {
  const battle = doubles([{ stats: { spe: 1 } }, {}, {}], [{}, {}, {}]);
  expect(battle.play({ p1a: 'switch 3', p2a: 'switch 3', p1b: 'Helping Hand' })).toShow(
    'switch p1a',
    'switch p2a',
    'move p1b',
  );
});

test('E75 moves go by priority and then Speed, a tie is drawn, and the order is fixed for the turn', () => {
  expect(movers(duel().play({ p1: 'Pound', p2: 'Quick Attack' }))).toEqual(['p2a', 'p1a']);
  expect(duel({ stats: { spe: 190 } }).chanceOf(SPLASHES, 'move p2a', 'move p1a')).toBeFraction(1, 2);
  expect(movers(doubles().play({ p1a: 'Scary Face p2a', p2a: 'Splash', p1b: 'Splash' }))).toEqual([
    'p1a',
    'p2a',
    'p1b',
  ]);
});

test.each([
  [{ ability: 'Swift Swim' }, 400],
  [{ ability: 'Chlorophyll' }, 200],
  [{ boosts: { spe: 1 } }, 300],
  [{ item: 'Macho Brace', status: 'par' }, 25],
])('E76 in the rain, %j ties with Speed %i', (part, spe) => {
  expect(duel(part, { stats: { spe } }, { weather: 'raindance' }).odds(SPLASHES, 'speedTie')).toBeFraction(1, 2);
});

test('E77 one draw serves every Quick Claw, which wins only within a priority', () => {
  const claw = { item: 'Quick Claw' };
  expect(duel({}, claw).chanceOf(SPLASHES, 'move p2a', 'move p1a')).toBeFraction(13107, 65536);
  expect(duel(claw, claw).chanceOf(SPLASHES, 'move p2a', 'move p1a')).toBeFraction(13107, 2 * 65536);
  expect(movers(duel({}, claw).play({ p1: 'Quick Attack', p2: 'Splash' }))).toEqual(['p1a', 'p2a']);
});

test('E78 Focus Punch is announced before the first action, unless its user is asleep', () => {
  expect(duel().play({ p1: 'Focus Punch', p2: 'Pound' })).toShow('activate p1a focuspunch', 'move p2a', 'cant p1a');
  expect(duel({ status: 'slp' }).play({ p1: 'Focus Punch' })).not.toShow('activate');
});

test('E79 actions stop once the battle is decided', () => {
  const lines = doubles([{}, {}], [{ hp: 1 }, { hp: 1 }]).play({ p1a: 'Surf', p1b: 'Splash' });
  expect(movers(lines)).toEqual(['p1a']);
  expect(lines).toShow('result p1');
});

test('E116 a battle goes from its opening through choices and turns to a result', () => {
  const battle = duel({}, [{ hp: 1 }, { hp: 1 }]);
  const requests = [{ p1: 'Pound' }, { p2: 'switch 2' }, { p1: 'Pound' }].map((turn) => {
    battle.play(turn);
    return battle.battle.request;
  });
  expect(requests).toEqual(['replace', 'turn', null]);
});
