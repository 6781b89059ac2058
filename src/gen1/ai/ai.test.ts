import { expect, test } from 'vitest';
import { duel, dummy, versus, wild } from '../build/duel.fixture.js';

function scores(battle, turn = {}) {
  battle.play(turn);
  return battle.events.find(({ type }) => type === 'decision').scores;
}

const chanceOf = (battle, line) => battle.chanceOf({}, line);

test('a wild Pokémon picks its four slots 63, 64, 63 and 66 times in 256', () => {
  const battle = wild(dummy(), { moves: ['Splash', 'Mist', 'Reflect', 'Haze'] });
  [63, 64, 63, 66].forEach((times, slot) => expect(chanceOf(battle, `decision ${slot + 1}`)).toBeFraction(times, 256));
});

test('a disabled move is never picked', () => {
  const p2 = {
    trainer: 'lass-1',
    party: [dummy({ moves: ['Splash', 'Mist'] })],
    active: [{ effects: { disable: 5 } }],
  };
  expect(chanceOf(duel(dummy(), p2), 'move mist')).toBeFraction(1, 1);
});

test('most classes avoid a move that only gives a status, if the target has one', () => {
  const party = [{ moves: ['Sing', 'Toxic', 'Confuse Ray', 'Ember'] }];
  expect(scores(versus('lass-1', dummy({ status: 'par' }), party))).toEqual([15, 15, 10, 10]);
  expect(scores(versus('lass-1', dummy(), party))).toEqual([10, 10, 10, 10]);
  expect(scores(versus('youngster-1', dummy({ status: 'par' }), party))).toBeUndefined();
});

test('some classes prefer setting up on their second move, and take Swift for it', () => {
  const battle = versus('supernerd-1', dummy(), [{ moves: ['Splash', 'Agility', 'Swift', 'Mist'] }]);
  expect([scores(battle), scores(battle), scores(battle)]).toEqual([
    [10, 10, 10, 10],
    [10, 9, 9, 10],
    [10, 10, 10, 10],
  ]);
});

test('R22 the AI rates a move by the first row alone, even one that does no damage', () => {
  // Ice on Water/Flying is neutral, but its first row halves.
  expect(scores(versus('sailor-1', 'Gyarados', [{ moves: ['Ice Beam', 'Pound'] }]))).toEqual([11, 10]);
  expect(scores(versus('sailor-1', 'Weedle', [{ moves: ['Agility', 'Pound'] }]))).toEqual([9, 10]);
});

test('R23 a weak type is discouraged only if an attack of another type, or a reliable one, is known', () => {
  const against = (moves) => scores(versus('sailor-1', 'Squirtle', [{ moves }]));
  expect(against(['Ember', 'Flamethrower', 'Growl'])).toEqual([10, 10, 10]);
  expect(against(['Ember', 'Surf'])).toEqual([11, 11]);
  expect(against(['Ember', 'Night Shade'])).toEqual([11, 10]);
});

test.each([
  ['blackbelt-1', 400, 'xattack', 32],
  ['giovanni-1', 400, 'guardspec', 64],
  ['cooltrainerm-1', 400, 'xattack', 64],
  ['cooltrainerf-1', 39, 'hyperpotion', 256],
  ['misty-1', 400, 'xdefend', 64],
  ['ltsurge-1', 400, 'xspeed', 64],
  ['erika-1', 39, 'superpotion', 128],
  ['erika-1', 40, 'superpotion', 0],
  ['koga-1', 400, 'xattack', 64],
  ['blaine-1', 400, 'superpotion', 64],
  ['sabrina-1', 39, 'hyperpotion', 64],
  ['rival2-1', 79, 'potion', 32],
  ['rival3-1', 79, 'fullrestore', 32],
  ['lorelei-1', 79, 'superpotion', 128],
  ['bruno-1', 400, 'xdefend', 64],
  ['agatha-1', 99, 'superpotion', 108],
  ['lance-1', 79, 'hyperpotion', 128],
  ['brock-1', 400, 'fullheal', 0],
])('%s at %i of 400 HP uses %s %i times in 256', (trainer, hp, item, times) => {
  expect(chanceOf(versus(trainer, dummy(), [{ hp }]), `bag p2a ${item}`)).toBeFraction(times, 256);
});

test.each([
  ['juggler-1', 400, 64],
  ['agatha-1', 400, 20],
  ['cooltrainerf-1', 79, 256],
  ['cooltrainerf-1', 80, 0],
])('%s at %i of 400 HP switches %i times in 256, to the first that can fight', (trainer, hp, times) => {
  expect(chanceOf(versus(trainer, dummy(), [{ hp }, { hp: 0 }, {}]), 'switch p2a 3')).toBeFraction(times, 256);
});

test('a trainer with nobody to switch to moves instead', () => {
  expect(versus('juggler-1').play({}, { aiAction: 1 })).toShow('move splash');
});

test('Brock cures a status in the very turn that a faster foe gives it, five times for each Pokémon', () => {
  const battle = versus('brock-1');
  for (let use = 0; use < 5; use++) expect(battle.play({ p1: 'Toxic' })).toShow('cure p2a psn', 'end p2a toxic');
  expect(battle.play({ p1: 'Toxic' })).toShow('move splash');
  expect(battle.tags).not.toContain('aiAction');
});

test("a trainer's uses are counted afresh for each Pokémon", () => {
  const battle = versus('misty-1', dummy(), [{ hp: 1 }, {}]);
  battle.play({}, { aiAction: 1 });
  expect(battle.battle.view().sides[1].bag).toEqual({});
  battle.play({ p1: 'Pound' });
  expect(battle.battle.view().sides[1].bag).toEqual({ xdefend: 1 });
});

test("the Champion's Full Restore leaves paralysis's Speed", () => {
  const battle = versus('rival3-1', dummy(), [{ hp: 9 }]);
  expect(battle.play({ p1: 'Glare' }, { aiAction: 1 })).toShow('cure p2a par', 'heal p2a 391');
  expect(battle.active('p2').stats.spe).toBe(25);
});
