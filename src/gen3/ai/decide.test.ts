import { describe, expect, test } from 'vitest';
import { definePack, readPack } from '../../packs/index.js';
import { scenario } from '../../testing/index.js';
import { IDLE_FOE, PREY, trainer, wild } from '../solo/solo.fixture.js';
import { decisionOdds, facing } from './ai.fixture.js';

const mon = (species: string, moves: string[], rest = {}) => ({ species, moves, ...rest });
const switchOdds = (duel: ReturnType<typeof wild>) =>
  decisionOdds(duel, ({ choice }) => (choice.startsWith('switch') ? choice : 'stay'));

describe('choosing a move', () => {
  test('a wild Pokémon picks evenly among those that it can use', () => {
    const duel = wild('Mew', mon('Mew', ['tackle', 'growl', 'leer'], { pp: [1, 0, 1] }));
    expect(decisionOdds(duel)).toEqual({ 'move 1': 128, 'move 3': 128 });
  });

  describe("a wild Pokémon's refused Baton Pass makes the player's switch one, unless another refusal follows", () => {
    const player = { party: ['Mew', 'Snorlax'], active: [{ boosts: { atk: 2 } }] };
    const taunted = (moves: string[]) =>
      wild(player, { party: [mon('Mew', moves)], active: [{ effects: { taunt: 2 } }] });
    const attackAfter = (duel: ReturnType<typeof wild>, aiMove: number[]) => {
      duel.play({ p1: 'switch 2' }, { aiMove });
      return duel.active('p1').boosts.atk ?? 0;
    };

    test.each([
      [[0, 2], 2],
      [[1, 0, 2], 2],
      [[0, 1, 2], 0],
      [[2], 0],
    ])('picks of %j leave Attack at %i', (picks, stage) => {
      expect(attackAfter(taunted(['batonpass', 'growl', 'tackle']), picks)).toBe(stage);
    });

    test('a lack of PP does not count', () => {
      expect(attackAfter(wild(player, mon('Mew', ['batonpass', 'tackle'], { pp: [0, 1] })), [1])).toBe(0);
    });
  });

  test('a trainer picks evenly among the best', () => {
    expect(decisionOdds(trainer('Gengar', [mon('Mew', ['tackle', 'ember', 'surf'])]))).toEqual({
      'move 2': 128,
      'move 3': 128,
    });
  });

  test('with no usable move, either struggles', () => {
    expect(trainer('Mew', [mon('Mew', ['tackle'], { pp: [0] })]).play()).toShow(
      'decision p2a fight',
      'move p2a struggle',
    );
  });

  test('the AI remembers an ability that it has seen, until its owner leaves', () => {
    const duel = trainer([{ species: 'Lanturn', ability: 'Volt Absorb' }, 'Mew'], [mon('Mew', ['spark'])]);
    const scores = () => decisionOdds(duel, (decision) => String(decision.scores));
    duel.play();
    expect(scores()).toEqual({ 88: 256 });
    duel.play({ p1: 'switch 2', p2: 'pass' });
    duel.play({ p1: 'switch 1', p2: 'pass' });
    expect(scores()).toEqual({ 88: 128, 100: 128 });
  });

  test("it recalls only as many of the target's moves as it has moves itself", () => {
    const scoreAfterTwoMoves = (moves: string[]) => {
      const duel = facing('checkviability', 'Solar Beam', {
        user: { moves },
        target: { stats: { hp: 999, spe: 1 } },
        weather: 'sunnyday',
      });
      duel.play({ p1: 'Splash' }, moves.length > 0 ? { aiMove: 1 } : {});
      duel.play({ p1: 'Protect' }, moves.length > 0 ? { aiMove: 1 } : {});
      return decisionOdds(duel, ({ scores }) => String(scores![0]));
    };
    expect([scoreAfterTwoMoves([]), scoreAfterTwoMoves(['splash'])]).toEqual([{ 100: 256 }, { 98: 256 }]);
  });

  test("a pack's scoring comes on top of any trainer's own", () => {
    const pack = definePack({
      name: 'growlers',
      emerald: (rules) =>
        rules.hook('growlers', { scoreMove: (_user, _target, move) => (move.id === 'growl' ? 2 : 0) }),
    });
    expect(decisionOdds(trainer('Mew', [mon('Mew', ['tackle', 'growl'])], { packs: [pack] }))).toEqual({
      'move 2': 256,
    });
  });
});

describe('a trainer switches', () => {
  test('on the last turn of Perish Song', () => {
    const duel = trainer(['Mew', 'Mew'], [IDLE_FOE, IDLE_FOE]);
    duel.play({ p1: 'Perish Song' });
    duel.play();
    expect(switchOdds(duel)).toEqual({ stay: 256 });
    duel.play();
    expect(switchOdds(duel)).toEqual({ 'switch 2': 256 });
  });

  test('two times in three to a move that beats Wonder Guard', () => {
    const duel = trainer('Shedinja', [IDLE_FOE, IDLE_FOE, mon('Vulpix', ['ember'])]);
    expect(switchOdds(duel)['switch 3']).toBe((256 * 43691) / 65536);
  });

  test('half of the time to an ability that absorbs the last hit', () => {
    const duel = trainer('Mew', [IDLE_FOE, mon('Vaporeon', ['splash'])]);
    duel.play({ p1: 'Water Gun', p2: 'pass' });
    expect(switchOdds(duel)).toEqual({ stay: 128, 'switch 2': 128 });
  });

  test('seven times in eight to cure sleep with Natural Cure, if it has not been hit', () => {
    const duel = trainer('Mew', [{ ...IDLE_FOE, ability: 'Natural Cure', status: 'slp' }, IDLE_FOE]);
    expect(switchOdds(duel)).toEqual({ stay: 32, 'switch 2': 224 });
  });

  test.each([
    [
      'half of the time to one that is immune to the last hit and can hit back',
      {},
      'Mew',
      { stay: 128, 'switch 2': 128 },
    ],
    ['never with four stages raised', { atk: 2, spe: 2 }, 'Mew', { stay: 256 }],
    ['never from Shadow Tag', {}, 'Wobbuffet', { stay: 256 }],
  ])('%s', (_, boosts, p1, odds) => {
    const duel = scenario('emerald', {
      p1,
      p2: { trainer: 'calvin1', party: [IDLE_FOE, mon('Gengar', ['lick'])], active: [{ boosts }] },
    });
    duel.play({ p1: 'Pound', p2: 'pass' });
    expect(switchOdds(duel)).toEqual(odds);
  });

  test('a Pokémon for itself, in a double battle, once an earlier candidate has been passed over', () => {
    const party = [mon('Geodude', ['splash']), IDLE_FOE, mon('Onix', ['bite'])];
    const duel = scenario('emerald', {
      doubles: true,
      p1: ['Mew', 'Chansey'],
      p2: { trainer: 'calvin1', party, active: [{ slot: 3 }, { slot: 2 }] },
    });
    duel.play({ p1: 'Pound p2a', p2: 'pass', p2b: 'pass' });
    expect(duel.play({ p2b: 'pass' }, { aiOverlooks: true, aiSwitch: true })).toShow('switch p2a 3 onix');
  });
});

describe('a trainer replaces a fainted Pokémon', () => {
  const replacementFrom = (...bench: ReturnType<typeof mon>[]) => {
    const duel = trainer('Vaporeon', [PREY, ...bench]);
    duel.play({ p1: 'Surf' });
    return duel.active('p2').species;
  };

  test("with the one that the foe's types hurt most, of those that can hit a weakness", () => {
    expect(replacementFrom(mon('Oddish', ['absorb']), mon('Golem', ['thunderpunch']), mon('Onix', ['tackle']))).toBe(
      'golem',
    );
  });

  test('or else by damage, reckoned with the STAB of the one that fainted', () => {
    expect(replacementFrom(mon('Alakazam', ['psychic']), mon('Magikarp', ['splash']))).toBe('magikarp');
  });

  test('by damage that is halved for a spread move even when one foe is left', () => {
    // Whole, it would overflow the byte that holds the best so far, and the later of two equals would win.
    const fainting = mon('Rattata', ['splash'], { hp: 1, stats: { atk: 100 } });
    const duel = trainer(
      { party: [{ species: 'Mew', stats: { def: 21 } }, mon('Mew', ['splash'], { hp: 0 })], active: [{ slot: 1 }] },
      [fainting, mon('Steelix', ['splash']), mon('Vulpix', ['ember']), mon('Horsea', ['watergun'])],
      { doubles: true },
    );
    expect(duel.play({ p1: 'Rock Slide', p2a: 'pass', p2b: 'pass' })).toShow('faint p2a', 'switch p2a 3');
  });

  test('with the one that it had meant to switch to, if that switch was called off', () => {
    const duel = scenario('emerald', {
      p1: { party: ['Mew', { species: 'Mew', hp: 1 }, 'Mew'], effects: { spikes: 1 } },
      p2: { trainer: 'calvin1', party: [IDLE_FOE, IDLE_FOE], active: [{ effects: { perishsong: 0 } }] },
    });
    expect(duel.play({ p1: 'switch 2' })).toShow('decision p2a', 'faint p1a');
    expect(duel.play({ p1: 'switch 3' })).toShow('faint p2a', 'switch p2a 2');
    expect(duel.battle.request).toBe('turn');
  });

  test('or else with the first that is left', () => {
    expect(replacementFrom(mon('Unown', ['hiddenpower']), mon('Wynaut', ['counter']))).toBe('unown');
  });
});

describe("a trainer's items", () => {
  const stocked = (items: string[], party: ReturnType<typeof mon>[]) => {
    const trainers = [{ name: 'Stockist', items, party: [{ species: 'Mew', level: 5 }] }];
    const packs = [
      readPack(JSON.stringify({ format: 'tallgrass-pack', version: 1, name: 'stock', game: 'emerald', trainers })),
    ];
    return trainer('Mew', party, { packs }, 'stockist');
  };
  const hurt = (hp: number, rest = {}) => mon('Mew', ['splash'], { hp, stats: { hp: 100 }, ...rest });

  test('E99 work in their action, once each', () => {
    const duel = trainer('Mew', [hurt(79)], {}, 'roxanne1');
    expect(duel.play({ p1: 'Splash' })).toShow('bag p2a potion', 'heal p2a 20', 'move p1a');
    expect(duel.battle.view().sides[1].bag).toEqual({ potion: 1 });
    expect(duel.play()).not.toShow('bag');
  });

  test.each([
    ['a Full Restore below a quarter of HP', ['Full Restore'], hurt(24, { status: 'par' }), 'cure p2a par'],
    ['a Max Potion below a quarter of HP', ['Max Potion'], hurt(24), 'heal p2a 76'],
    ['a Full Heal for a status', ['Full Heal'], hurt(100, { status: 'brn' }), 'cure p2a brn'],
    ['an X item on the first turn', ['X Attack'], hurt(100), 'boost p2a atk +1'],
    ['Guard Spec. on the first turn', ['Guard Spec.'], hurt(100), 'fieldstart p2 mist'],
  ])('are used when they fit: %s', (_, items, lead, line) => {
    expect(stocked(items, [lead]).play()).toShow(line);
  });

  test('after the first are held back until the party has thinned', () => {
    const items = ['Antidote', 'Potion'];
    expect(stocked(items, [hurt(1), IDLE_FOE, IDLE_FOE]).play()).not.toShow('bag');
    expect(stocked(items, [hurt(1), IDLE_FOE]).play()).toShow('bag p2a potion');
  });

  test('are not searched past one of a kind that the AI does not know', () => {
    expect(stocked(['Ether', 'Potion'], [hurt(1)]).play()).not.toShow('bag');
  });
});
