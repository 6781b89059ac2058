import { expect, test } from 'vitest';
import { duel } from '../build/duel.fixture.js';

const words = (part) => duel(part).active('p1').statusWords;

test('E1 the first status word holds one lasting status, with its counter', () => {
  expect(words({ status: 'slp', sleepTurns: 5 })[0]).toBe(5);
  expect(['psn', 'brn', 'frz', 'par', 'tox'].map((status) => words({ status })[0])).toEqual([8, 16, 32, 64, 128]);
  expect(words({ status: 'tox', effects: { toxic: 3 } })[0]).toBe(0x380);
  expect(duel({}, { status: 'brn' }).play({ p1: 'Thunder Wave' })).toShow('fail');
});

test.each([
  [{ confusion: 4 }, 4],
  [{ uproar: 3 }, (3 << 4) | (1 << 12)],
  [{ bide: 2 }, (2 << 8) | (1 << 12)],
  [{ lockedmove: 2 }, (2 << 10) | (1 << 12)],
  [{ partiallytrapped: 5 }, 5 << 13],
  [{ attract: true }, 1 << 17],
  [{ focusenergy: true }, 1 << 20],
  [{ transformed: true }, 1 << 21],
  [{ mustrecharge: true }, 1 << 22],
  [{ rage: true }, 1 << 23],
  [{ substitute: true }, 1 << 24],
  [{ destinybond: true }, 1 << 25],
  [{ trapped: true }, 1 << 26],
  [{ nightmare: true }, 1 << 27],
  [{ curse: true }, 1 << 28],
  [{ foresight: true }, 1 << 29],
  [{ defensecurl: true }, 1 << 30],
  [{ torment: true }, 2 ** 31],
])('E2 the second status word shows %j', (effects, word) => {
  expect(words({ effects, status: 'slp', moves: ['uproar', 'bide', 'thrash', 'hyperbeam'] })[1]).toBe(word);
});

test.each([
  [{ leechseed: true }, 0b101],
  [{ lockon: 2 }, 2 << 3],
  [{ perishsong: 1 }, 1 << 5],
  [{ airborne: true }, 1 << 6],
  [{ underground: true }, 1 << 7],
  [{ minimize: true }, 1 << 8],
  [{ charge: true }, 1 << 9],
  [{ ingrain: true }, 1 << 10],
  [{ yawn: 1 }, 1 << 11],
  [{ imprison: true }, 1 << 13],
  [{ grudge: true }, 1 << 14],
  [{ mudsport: true }, 1 << 16],
  [{ watersport: true }, 1 << 17],
  [{ underwater: true }, 1 << 18],
])('E3 the third status word shows %j', (effects, word) => {
  expect(words({ effects, moves: ['fly', 'dig', 'dive'] })[2]).toBe(word);
});

test('E117 the Pokémon in battle is a working copy of its party entry', () => {
  const battle = duel({ species: 'Ditto', item: 'Leftovers' }, { species: 'Gengar', ability: 'Levitate' });
  battle.play({ p1: 'Transform', p2: 'Knock Off' });
  expect(battle.active('p1')).toMatchObject({
    species: 'gengar',
    types: ['ghost', 'poison'],
    ability: 'levitate',
    item: null,
  });
  expect(battle.pokemon('p1')).toMatchObject({ species: 'ditto', ability: 'pickup', item: 'leftovers' });
});

test('E118 HP, PP, status and used items reach the party at once, but not a sleep turn spent on Snore', () => {
  const battle = duel({ status: 'slp', sleepTurns: 4, hp: 170, item: 'Oran Berry' });
  battle.play({ p1: 'Snore', p2: 'Tackle' });
  expect(battle.pokemon('p1')).toMatchObject({ hp: 149, sleepTurns: 4, item: null, moves: [{ id: 'snore', pp: 14 }] });
  expect(battle.active('p1').statusWords[0]).toBe(3);
});

test.each([
  [{ effects: { nightmare: true } }, 'It is not asleep.'],
  [{ effects: { bide: true }, moves: ['tackle'] }, 'It knows no move that has this effect.'],
  [{ effects: { bide: true, uproar: true }, moves: ['bide', 'uproar'] }, 'It cannot have both uproar and bide.'],
  [{ effects: { choicelock: 1 } }, 'This needs a Choice Band.'],
  [{ effects: { confusoin: 2 } }, 'Did you mean confusion?'],
  [{ boosts: { atk: 7 } }, 'from -6 to 6'],
  [{ side: { spikes: 4 } }, 'from 0 to 3'],
  [{ hp: 0 }, 'Every Pokémon has fainted.'],
  [{ sleepTurns: 2 }, 'It is not asleep.'],
  [{ gender: 'F' }, 'Expected one of N'],
])('an impossible position is refused with the reason: %j', (part, reason) => {
  expect(() => duel(part)).toThrow(reason);
});

test('a position shows in the view as it was given', () => {
  const effects = {
    disable: 2,
    disabledslot: 2,
    encore: 3,
    encoredslot: 1,
    choicelock: 1,
    stockpile: 2,
    substitute: 40,
  };
  const part = {
    effects,
    boosts: { spe: -2 },
    side: { spikes: 2, reflect: 3 },
    item: 'Choice Band',
    moves: ['tackle', 'growl'],
  };
  const view = duel(part, {}, { weather: 'hail', weatherTurns: 2 }).battle.view();
  expect(view).toMatchObject({ weather: 'hail', weatherTurns: 2 });
  expect(view.sides[0].effects).toEqual(part.side);
  expect(view.sides[0].active[0]).toMatchObject({ effects, boosts: part.boosts });
});
