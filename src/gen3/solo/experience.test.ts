import { describe, expect, test } from 'vitest';
import { loadBattle } from '../../games/emerald/index.js';
import { IDLE_FOE, PREY, trainer, wild } from './solo.fixture.js';

const fighter = (rest = {}) => ({ species: 'Mew', level: 50, moves: ['pound'], ...rest });
const gains = (duel: ReturnType<typeof wild>) =>
  duel.events.flatMap((event) => (event.type === 'exp' ? [[event.slot, event.gained]] : []));
const WIN = { p1: 'move 1' };

describe('experience', () => {
  test('E113 is split among those that faced the foe and still stand', () => {
    const duel = wild([fighter(), fighter(), fighter()], PREY);
    duel.play({ p1: 'switch 3' });
    duel.play(WIN);
    expect(gains(duel)).toEqual([
      [1, 28],
      [3, 28],
    ]);
  });

  test('E113 is at least 1 for each share', () => {
    const duel = wild([fighter({ item: 'Exp. Share' }), fighter({ item: 'Exp. Share' })], {
      ...PREY,
      species: 'Magikarp',
      level: 1,
    });
    duel.play(WIN);
    expect(gains(duel)).toEqual([
      [1, 2],
      [2, 1],
    ]);
  });

  test('E113 goes half to the holders of an Exp. Share', () => {
    const duel = wild(
      [fighter({ item: 'Exp. Share' }), fighter({ item: 'Exp. Share' }), fighter({ item: 'Exp. Share', hp: 0 })],
      PREY,
    );
    duel.play(WIN);
    expect(gains(duel)).toEqual([
      [1, 42],
      [2, 14],
    ]);
  });

  test('E113 grows by half, rounded down, for each of a Lucky Egg, a trainer and a trade', () => {
    const duel = trainer({ party: [fighter({ item: 'Lucky Egg', traded: true })], badges: [8] }, [PREY]);
    duel.play(WIN);
    expect(gains(duel)).toEqual([[1, 190]]);
  });

  test.each([
    ['the whole yield', {}, 1],
    ['double with a Macho Brace', { item: 'Macho Brace' }, 2],
    ['no more than 255 in a stat', { item: 'Macho Brace', evs: { spe: 254 } }, 255],
    ['no more than 510 in all', { item: 'Macho Brace', evs: { hp: 255, atk: 254 } }, 1],
    ['none at level 100', { level: 100 }, 0],
  ])('E114 EVs: %s', (_, set, speedEvs) => {
    const duel = wild(fighter(set), PREY);
    duel.play(WIN);
    expect(duel.pokemon('p1').evs?.spe).toBe(speedEvs);
  });

  test('can bring several levels, each with its stats, friendship and moves', () => {
    const duel = wild(
      { species: 'Mudkip', level: 5, hp: 10, friendship: 96, moves: ['tackle'] },
      { ...PREY, level: 30 },
    );
    expect(duel.play(WIN)).toShow('levelup 6', 'learn mudslap learnt', 'levelup 7', 'levelup 8');
    expect(duel.battle.party('p1')[0]).toMatchObject({ level: 8, exp: 135 + 244, hp: 17, friendship: 107 });
    expect(duel.active('p1').moves.map((move) => move.id)).toEqual(['tackle', 'mudslap']);
  });

  test('counts at once for Deoxys, whose stats are worked out each time that it enters', () => {
    const deoxys = { species: 'Deoxys', level: 99, moves: ['pound'], evs: { spe: 3 } };
    const duel = trainer([deoxys, fighter()], [PREY, IDLE_FOE]);
    const before = duel.active('p1').stats.spe!;
    for (const p1 of ['move 1', 'switch 2', 'switch 1']) duel.play({ p1 });
    expect(duel.active('p1').stats.spe).toBe(before + 1);
  });

  test('counts for a Deoxys that is revived where it lies', () => {
    const deoxys = { species: 'Deoxys', level: 99, moves: ['pound'], evs: { spe: 3 }, hp: 1, status: 'psn' as const };
    const player = { party: [{ species: 'Mew', moves: ['splash'] }, deoxys], bag: { revive: 1 } };
    const duel = trainer(player, [PREY, IDLE_FOE], { doubles: true });
    const before = duel.active('p1b').stats.spe!;
    expect(duel.play({ p1a: 'move 1', p1b: 'move 1 p2a' })).toShow('faint p2a', 'faint p1b');
    duel.play({ p1: 'item revive 2' });
    expect(duel.active('p1b').stats.spe).toBe(before + 1);
  });

  test('stops at level 100', () => {
    const duel = wild(fighter({ level: 99, exp: 1_059_859 }), PREY);
    duel.play(WIN);
    expect(duel.pokemon('p1')).toMatchObject({ level: 100, exp: 1_059_860 });
  });

  test("a new level leaves p1b's Sp. Def as it was until it next enters", () => {
    const climber = { species: 'Mudkip', level: 5, moves: ['tackle'] };
    const duel = trainer([climber, climber], [{ ...PREY, level: 100 }, IDLE_FOE], { doubles: true });
    const before = duel.active('p1b').stats.spd!;
    duel.play({ p1: 'move 1 p2a' });
    expect(duel.active('p1b').stats.spd).toBe(before);
    expect(duel.active('p1a').stats.spd).toBeGreaterThan(before);
  });
});

describe('a fifth move', () => {
  const learner = { species: 'Mudkip', level: 5, moves: ['tackle', 'growl', 'surf', 'bide'], ppUps: [3, 3, 0, 0] };

  test('is declined unless the setup asks', () => {
    expect(wild(learner, PREY).play(WIN)).toShow('learn mudslap declined', 'result p1');
  });

  test("can replace any but a Hidden Machine's, and the slot loses its PP Ups", () => {
    const duel = wild(learner, { ...PREY, level: 30 }, { newMoves: 'ask' });
    expect(duel.play(WIN)).toShow('learn mudslap offered');
    expect(duel.battle.options('p1a')).toEqual(['forget 1', 'forget 2', 'forget 4', 'stay']);
    expect(duel.play({ p1: 'forget 2' })).toShow('learn mudslap learnt growl', 'levelup 7', 'result p1');
    expect(duel.pokemon('p1').moves[1]).toEqual({ id: 'mudslap', pp: 10, maxPp: 10 });
  });

  test('can be turned down, in a battle that was stored at the prompt', () => {
    const duel = wild(learner, PREY, { newMoves: 'ask' });
    duel.play(WIN);
    expect(loadBattle(duel.battle.toJSON()).step({ p1a: 'stay' })).toMatchObject([
      { type: 'learn', outcome: 'declined' },
      { type: 'result' },
    ]);
  });

  test("is offered inside Pursuit's hit on a switch, which then goes ahead", () => {
    const hunter = { ...learner, moves: ['pursuit', 'growl', 'surf', 'bide'] };
    const duel = trainer(hunter, [PREY, IDLE_FOE], { newMoves: 'ask' });
    const { battle } = duel;
    battle.fastStep(battle.choiceCode('move 1'), battle.choiceCode('switch 2'));
    expect(battle.request).toBe('forget');
    expect(battle.step({ p1a: 'forget 2' })).toContainEqual(
      expect.objectContaining({ type: 'switch', species: 'chansey' }),
    );
  });

  test('frees a Choice Band from the move that it replaces', () => {
    const duel = trainer({ ...learner, item: 'Choice Band' }, [PREY, IDLE_FOE], { newMoves: 'ask' });
    duel.play(WIN);
    duel.play({ p1: 'forget 1' });
    expect(duel.battle.options('p1a')).toHaveLength(4);
  });
});

describe('after a win', () => {
  test('the prize and Pay Day are doubled by an Amulet Coin', () => {
    const duel = trainer(fighter({ moves: ['payday'], item: 'Amulet Coin' }), [PREY]);
    expect(duel.play(WIN)).toShow(`money ${2 * 4 * 4 * 7}`, `money ${2 * 5 * 50}`);
    expect(duel.battle.view().money).toBe(724);
  });

  test("Jazmyn's class is missing from the prize table, so she pays less than other Cooltrainers", () => {
    expect(trainer(fighter(), [PREY], {}, 'jazmyn').play({ ...WIN, p2: 'pass' })).toShow(`money ${4 * 5 * 7}`);
  });

  test('Pickup finds something one time in ten, by level, with empty hands', () => {
    const finder = { species: 'Zigzagoon', level: 11, moves: ['pound'] };
    expect(wild(finder, PREY).odds(WIN, 'pickup')).toBeFraction(6554, 65536);
    expect(wild(finder, PREY).play(WIN, { pickup: true })).toShow('item antidote gain');
    expect(wild(finder, PREY).play(WIN, { pickup: true, pickupItem: 10 })).toShow('item kingsrock gain');
    expect(wild({ ...finder, item: 'Nugget' }, PREY).chanceOf(WIN, 'item gain')).toBeFraction(0, 1);
  });
});
