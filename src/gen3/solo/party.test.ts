import { describe, expect, test } from 'vitest';
import { createBattle, walk } from '../../games/emerald/index.js';
import { IDLE_FOE, PREY, trainer, wild } from './solo.fixture.js';

describe('the party after a battle', () => {
  test('E118 keeps HP, PP, status and eaten items, and can start the next battle', () => {
    const hero = { species: 'Mew', hp: 100, item: 'Oran Berry', moves: ['swordsdance', 'pound'] };
    const duel = wild(hero, { ...PREY, moves: ['thunderwave'] });
    duel.play({ p1: 'move 1' });
    duel.play({ p1: 'move 2', p2: 'pass' });
    const party = duel.battle.party('p1');
    expect(party[0]).toMatchObject({ hp: 110, pp: [29, 34], status: 'par' });
    expect(party[0].item).toBeUndefined();
    const next = createBattle({ game: 'emerald', kind: 'wild', sides: [{ party }, { party: [PREY] }] }).view().sides[0];
    expect([next.party[0].hp, next.active[0].boosts]).toEqual([110, {}]);
  });

  test('E118 shows nothing of Transform or Knock Off', () => {
    const duel = wild({ species: 'Ditto', item: 'Nugget', moves: ['transform'] }, { ...PREY, moves: ['knockoff'] });
    duel.play({ p1: 'move 1' });
    duel.play({ p1: 'move 1' });
    expect(duel.battle.party('p1')[0]).toMatchObject({
      species: 'ditto',
      item: 'nugget',
      moves: ['transform'],
      pp: [9],
    });
  });
});

describe('friendship', () => {
  const friendships = (duel: ReturnType<typeof wild>) => duel.battle.party('p1').map((set) => set.friendship);

  test('rises for the whole party before a Leader, by half again with a Soothe Bell', () => {
    const party = [
      { species: 'Mew', friendship: 99 },
      { species: 'Mew', friendship: 100, item: 'Soothe Bell' },
      { species: 'Mew', friendship: 255 },
    ];
    expect(friendships(trainer(party, undefined, {}, 'roxanne1'))).toEqual([102, 103, 255]);
    expect(friendships(trainer(party))).toEqual([99, 100, 255]);
  });

  test.each([
    [71, 199],
    [70, 190],
  ])('falls when a level %i Pokémon faints against a level 100 one, to %i', (level, friendship) => {
    const duel = wild({ species: 'Mew', level, hp: 1, status: 'psn', friendship: 200 });
    duel.play();
    expect(friendships(duel)).toEqual([friendship]);
  });
});

describe('walking', () => {
  const poisoned = (status: 'psn' | 'tox' | 'brn', hp?: number) => ({
    species: 'Mew',
    moves: ['pound'],
    status,
    ...(hp && { hp }),
  });

  test('E10 either poison takes 1 HP on every fourth step', () => {
    const party = [poisoned('psn', 50), poisoned('tox'), poisoned('brn', 50)];
    expect(walk(party, 11).map(({ hp }) => hp)).toEqual([48, 339, 50]);
  });

  test('E10 poison can make a Pokémon faint, which clears the status and costs friendship', () => {
    expect(walk([poisoned('psn', 2)], 400)).toEqual([{ species: 'Mew', moves: ['pound'], hp: 0, friendship: 245 }]);
  });

  test('a bad number of steps is refused', () => {
    expect(() => walk([poisoned('psn')], -1)).toThrow('steps');
  });
});

test("the Stone Badge lifts Swampert's Earthquake on Snorlax from 166-196 to 183-216", () => {
  const range = (badges: string[]) =>
    wild({ party: ['Swampert'], badges }, { ...IDLE_FOE, species: 'Snorlax' }).damageRange({ p1: 'Earthquake' });
  expect([range([]), range(['stone'])]).toEqual([
    [166, 196],
    [183, 216],
  ]);
});
