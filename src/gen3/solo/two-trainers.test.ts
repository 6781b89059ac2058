import { describe, expect, test } from 'vitest';
import { aiOdds } from '../../analysis/index.js';
import { createBattle, loadBattle } from '../../games/emerald/index.js';
import { getDex } from '../../index.js';
import { IDLE_FOE, PREY, trainer } from './solo.fixture.js';

const dex = getDex('emerald');
const MEW = { species: 'Mew', moves: ['pound', 'roar', 'splash', 'surf'] };
const SPACE_CENTER = 'maxiemossdeep+tabithamossdeep';
const IDLE = { p1a: 'Splash', p1b: 'Splash' };

/** Calvin's first battle has one Pokémon and Rick has two, so slots 2 and 3 are Rick's. */
const calvinAndRick = (party, id = 'calvin1+rick') => trainer([MEW, MEW, MEW], party, {}, id);

describe('two trainers', () => {
  test('each brings their first three Pokémon, and leads with their own first', () => {
    const battle = createBattle({ game: 'emerald', sides: [{ party: [MEW, MEW] }, { trainer: 'Wallace + calvin1' }] });
    const { trainer: id, party, active, partnerSlot } = battle.view().sides[1];
    expect(party.map(({ species }) => species)).toEqual(['wailord', 'tentacruel', 'ludicolo', 'poochyena']);
    expect([id, partnerSlot, ...active.map(({ slot }) => slot)]).toEqual(['wallace+calvin1', 4, 1, 4]);
    expect(loadBattle(battle.toJSON()).view()).toEqual(battle.view());
  });

  test('a position stays empty once its own trainer has nobody left', () => {
    const battle = calvinAndRick([PREY, PREY, IDLE_FOE]);
    expect(battle.play({ p1a: 'Pound p2a' })).not.toShow('switch');
    expect(battle.play({ p1a: 'Pound p2b' })).toShow('faint p2b', 'switch p2b chansey');
  });

  test("Roar drags in only one of the same trainer's Pokémon", () => {
    const battle = calvinAndRick([IDLE_FOE, IDLE_FOE, PREY]);
    expect(battle.play({ p1a: 'Roar p2a' })).toShow('fail');
    expect(battle.play({ p1a: 'Roar p2b' })).toShow('switch p2b rattata');
  });

  test("only the first trainer's items exist, and the second may use them", () => {
    const hurt = { ...IDLE_FOE, hp: 1 };
    expect(calvinAndRick([IDLE_FOE, IDLE_FOE, IDLE_FOE, hurt], 'wallace+calvin1').play(IDLE)).toShow(
      'bag p2b fullrestore',
    );
    expect(calvinAndRick([IDLE_FOE, hurt, IDLE_FOE, IDLE_FOE], 'calvin1+wallace').play(IDLE)).not.toShow('bag');
  });

  test("the prize is the sum of the two, each by the last Pokémon of the trainer's whole party", () => {
    const battle = calvinAndRick([PREY, PREY, PREY, PREY], 'wallace+calvin1');
    while (battle.battle.result === null) battle.play({ p1a: 'Surf' });
    // Wallace's Milotic is at level 58 and Calvin's Poochyena at 5.
    expect(battle.battle.view().money).toBe(4 * 50 * 58 + 4 * 4 * 5);
  });

  test.each([
    [{ trainer: 'calvin1+rick+allen' }, {}, 'At most two trainers'],
    [{ trainer: 'calvin1+rock' }, {}, 'Unknown trainer "rock"'],
    [{ trainer: 'calvin1+rick' }, { doubles: false }, 'always fight a double battle'],
    [{ trainer: 'calvin1+rick', party: [MEW, MEW] }, {}, 'bring 3 Pokémon'],
    [{ trainer: 'calvin1+rick', active: [{ slot: 2 }] }, {}, "the other trainer's"],
  ])('%o %o is refused', (foe, rest, message) => {
    expect(() => createBattle({ game: 'emerald', sides: [{ party: [MEW, MEW] }, foe], ...rest })).toThrow(message);
  });

  test('a game in which trainers never pair up has no pairs', () => {
    expect(getDex('firered').trainers.find('brock+misty')).toBeUndefined();
  });
});

describe('a partner', () => {
  const beside = (party, rest = {}) =>
    createBattle({ game: 'emerald', sides: [{ party, ...rest }, { trainer: SPACE_CENTER }] });

  test("Steven plays p1b at the Space Center, and his Pokémon are not the player's to send out or keep", () => {
    const battle = beside([MEW, MEW]);
    expect(dex.trainers.get(SPACE_CENTER).partner?.name).toBe('Steven');
    expect(battle.view().sides[0].party.map(({ species }) => species)).toEqual([
      'mew',
      'mew',
      'metang',
      'skarmory',
      'aggron',
    ]);
    expect(battle.asked).toEqual(['p1a']);
    expect(battle.options('p1a').filter((option) => option.startsWith('switch'))).toEqual(['switch 2']);
    expect(battle.party('p1')).toHaveLength(2);
  });

  test('the player loses with their own last Pokémon, whatever the partner has left', () => {
    const battle = beside([{ species: 'Electrode', moves: ['selfdestruct'], level: 5 }]);
    battle.step({ p1a: 'move 1' });
    expect(battle.result).toBe('p2');
  });

  test('the odds say what the partner will do too', () => {
    expect(aiOdds(beside([MEW])).map(({ position, choices }) => [position, choices[0].choice?.slice(0, 4)])).toEqual([
      ['p2a', 'move'],
      ['p2b', 'move'],
      ['p1b', 'move'],
    ]);
  });

  test('the player brings at most three, unless the setup leaves the partner out', () => {
    expect(() => beside([MEW, MEW, MEW, MEW])).toThrow('at most 3');
    expect(beside([MEW, MEW, MEW, MEW], { partner: null }).asked).toEqual(['p1a', 'p1b']);
  });

  test('a partner needs two opponents', () => {
    const sides = [{ party: [MEW], partner: [MEW] }, { trainer: 'calvin1' }];
    expect(() => createBattle({ game: 'emerald', sides })).toThrow('only against two trainers');
  });

  test('with a partner, nobody uses an item', () => {
    const foes = [IDLE_FOE, IDLE_FOE, IDLE_FOE, { ...IDLE_FOE, hp: 1 }];
    const battle = trainer({ party: [MEW], partner: [IDLE_FOE] }, foes, {}, 'wallace+calvin1');
    expect(battle.play({ p1a: 'Splash' })).not.toShow('bag');
  });
});
