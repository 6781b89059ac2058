import { describe, expect, test } from 'vitest';
import { loadBattle } from '../../games/emerald/index.js';
import { IDLE_FOE, trainer, wild } from './solo.fixture.js';

const bagOf = (duel: ReturnType<typeof wild>) => duel.battle.view().sides[0].bag;

describe('the bag', () => {
  test('E99 medicine leaves the bag and works before the turn is ordered', () => {
    const duel = wild(
      { party: [{ species: 'Snorlax', hp: 10 }], bag: { potion: 2 } },
      { species: 'Jolteon', moves: ['growl'] },
    );
    expect(duel.play({ p1: 'item potion 1' })).toShow(
      'decision p2a',
      'bag p1a potion',
      'heal p1a 20',
      'move p2a growl',
    );
    expect(bagOf(duel)).toEqual({ potion: 1 });
  });

  test('E99 a flute is kept', () => {
    const duel = wild({ party: [{ species: 'Snorlax', status: 'slp', sleepTurns: 4 }], bag: { blueflute: 1 } });
    expect(duel.play({ p1: 'item blueflute 1' })).toShow('cure p1a slp');
    expect(bagOf(duel)).toEqual({ blueflute: 1 });
  });

  test('only uses that would do something are offered', () => {
    const party = [
      { species: 'Mew', moves: ['pound', 'growl'], pp: [35, 1] },
      { species: 'Abra', hp: 0 },
      { species: 'Onix', hp: 5, status: 'tox' as const },
    ];
    const bag = {
      potion: 1,
      antidote: 1,
      revive: 1,
      ether: 1,
      burnheal: 1,
      xattack: 1,
      xspeed: 1,
      pokeball: 1,
      pokedoll: 1,
      nugget: 1,
    };
    expect(trainer({ party, bag, active: [{ boosts: { spe: 6 } }] }).battle.bagOptions('p1a')).toEqual([
      'item antidote 3',
      'item ether 1 2',
      'item pokeball',
      'item potion 3',
      'item revive 2',
      'item xattack',
    ]);
  });

  test('a Revive gives half of full HP, and a herb costs friendship', () => {
    const fainted = { species: 'Snorlax', hp: 0, friendship: 200 };
    const duel = wild({ party: ['Mew', fainted, fainted], bag: { revive: 1, revivalherb: 1 } });
    duel.play({ p1: 'item revive 2' });
    duel.play({ p1: 'item revivalherb 3' });
    expect(duel.battle.party('p1').slice(1)).toMatchObject([
      { hp: 230, friendship: 200 },
      { hp: 461, friendship: 180 },
    ]);
  });

  test('an Ether leaves the PP of a move copied by Transform alone', () => {
    const duel = wild({ party: [{ species: 'Ditto', moves: ['transform'] }], bag: { ether: 1 } });
    duel.play({ p1: 'move 1' });
    duel.play({ p1: 'item ether 1 1' });
    expect([duel.pokemon('p1').moves[0].pp, duel.active('p1').moves[0].pp]).toEqual([10, 5]);
  });

  test('a battle still loads after an Elixir on one that fainted in a shape with fewer moves', () => {
    const ditto = { species: 'Ditto', moves: ['splash', 'transform'], hp: 1, status: 'psn' as const };
    const duel = trainer({ party: ['Mew', ditto], bag: { elixir: 1 } }, [IDLE_FOE, IDLE_FOE], { doubles: true });
    expect(duel.play({ p1b: 'move 2 p2a' })).toShow('transform p1b', 'faint p1b');
    duel.play({ p1: 'item elixir 2' });
    expect(loadBattle(duel.battle.toJSON()).party('p1')[1].pp).toEqual([40, 10]);
  });

  test('X items, Dire Hit and Guard Spec. act on the Pokémon that is out', () => {
    const duel = wild({ party: ['Mew'], bag: { xspecial: 1, direhit: 1, guardspec: 1 } });
    expect(duel.play({ p1: 'item xspecial' })).toShow('boost p1a spa +1');
    expect(duel.play({ p1: 'item direhit' })).toShow('start p1a focusenergy');
    expect(duel.play({ p1: 'item guardspec' })).toShow('fieldstart p1 mist');
  });

  test('partners cannot share the last item, or repeat a cure', () => {
    const party = [
      { species: 'Mew', hp: 1, status: 'psn' as const },
      { species: 'Onix', hp: 1 },
    ];
    const { battle } = trainer({ party, bag: { potion: 1, antidote: 2 } }, [IDLE_FOE, IDLE_FOE], { doubles: true });
    expect(() => battle.step({ p1a: 'item potion 1', p1b: 'item potion 2' })).toThrow('p1a is using the last Potion');
    expect(() => battle.step({ p1a: 'item antidote 1', p1b: 'item antidote 1' })).toThrow('would have no effect');
  });

  test('a Pokémon revived in an empty position gets up there, without its entry effects', () => {
    const party = ['Mew', { species: 'Gyarados', hp: 1, status: 'psn' as const }];
    const duel = trainer({ party, bag: { revive: 1 } }, [IDLE_FOE, IDLE_FOE], { doubles: true });
    expect(duel.play()).toShow('faint p1b');
    expect(duel.play({ p1: 'item revive 2' })).not.toShow('boost');
    expect(duel.battle.asked).toEqual(['p1a', 'p1b']);
  });

  test('a bad count or name is refused with its place', () => {
    expect(() => wild({ party: ['Mew'], bag: { potion: -1 } })).toThrow('sides[0].bag.potion');
    expect(() => wild({ party: ['Mew'], bag: { potoin: 1 } })).toThrow('Did you mean Potion?');
  });
});

describe('a ball', () => {
  // Gyarados has a catch rate of 45. Odds of 15, 22, 30, 45 and 52 out of 255 give these limits for each shake.
  test.each([
    ['pokeball', {}, {}, 32767],
    ['luxuryball', {}, {}, 32767],
    ['timerball', {}, {}, 32767],
    ['greatball', {}, {}, 36157],
    ['pokeball', { status: 'par' }, {}, 36157],
    ['ultraball', {}, {}, 38835],
    ['pokeball', { status: 'frz' }, {}, 38835],
    ['nestball', { level: 20 }, {}, 38835],
    ['netball', {}, {}, 43690],
    ['diveball', {}, { terrain: 'underwater' }, 45589],
    ['safariball', {}, {}, 34952],
  ] as const)('%s on %o %o passes a shake below %i', (ball, foe, rest, limit) => {
    const duel = wild({ party: ['Mew'], bag: { [ball]: 1 } }, { ...IDLE_FOE, species: 'Gyarados', ...foe }, rest);
    expect(duel.odds({ p1: `item ${ball}` }, 'shake')).toBeFraction(limit, 65536);
  });

  test('E99 is thrown in its action, and catches after four tests', () => {
    const duel = wild({ party: ['Mew'], bag: { pokeball: 2 } });
    expect(duel.play({ p1: 'item pokeball' }, { shake: [true, true, true, false] })).toShow('ball 3 false', 'move p2a');
    expect(duel.play({ p1: 'item pokeball' }, { shake: true })).toShow('ball 3 true', 'result caught');
  });

  test('a Repeat Ball goes by the species that a Ditto has become', () => {
    const duel = wild(
      { party: ['Gyarados'], bag: { repeatball: 1 }, caught: ['gyarados'] },
      { species: 'Ditto', moves: ['transform'] },
    );
    duel.play();
    expect(duel.odds({ p1: 'item repeatball', p2: 'pass' }, 'shake')).toBeFraction(43690, 65536);
  });

  test('that fails, unlike medicine, gives a waiting berry no chance to act before the foe moves', () => {
    const party = [{ species: 'Mew', hp: 10, status: 'par' as const, item: 'Cheri Berry' }];
    const after = (p1: string) => trainer({ party, bag: { pokeball: 1, potion: 1 } }).play({ p1 });
    expect(after('item pokeball')).toShow('move p2a splash', 'cure p1a par');
    expect(after('item potion 1')).toShow('cure p1a par', 'move p2a splash');
  });

  test('a Master Ball always catches, but not from a trainer', () => {
    const player = { party: ['Mew'], bag: { masterball: 1 } };
    expect(wild(player).chanceOf({ p1: 'item masterball' }, 'result caught')).toBeFraction(1, 1);
    expect(trainer(player).play({ p1: 'item masterball' })).toShow('ball 0 false', 'move p2a');
  });
});

describe('fleeing', () => {
  const runner = (spe: number, rest = {}) => ({ species: 'Rattata', ability: 'Guts', stats: { spe }, ...rest });
  const chaser = { ...IDLE_FOE, stats: { spe: 100 } };

  test('E100 is sure for a Pokémon that is as fast, and otherwise grows likelier with each try', () => {
    expect(wild(runner(100), chaser).play({ p1: 'run' })).toShow('flee p1a true', 'result fled');
    const duel = wild(runner(50), chaser);
    expect(duel.odds({ p1: 'run' }, 'flee')).toBeFraction(64, 256);
    expect(duel.play({ p1: 'run' })).toShow('flee p1a false', 'move p2a');
    expect(duel.odds({ p1: 'run' }, 'flee')).toBeFraction(94, 256);
  });

  test('E100 has odds that wrap round after enough failures', () => {
    const duel = wild(runner(50), chaser);
    for (let tries = 0; tries < 7; tries++) duel.play({ p1: 'run' });
    expect(duel.odds({ p1: 'run' }, 'flee')).toBeFraction(18, 256);
  });

  test('E100 always works with Run Away, a Smoke Ball or a Poké Doll, even from Shadow Tag', () => {
    const trapper = { ...chaser, species: 'Wobbuffet' };
    expect(wild(runner(1, { ability: 'Run Away' }), trapper).play({ p1: 'run' })).toShow('flee true ability:runaway');
    expect(wild(runner(1, { item: 'Smoke Ball' }), trapper).play({ p1: 'run' })).toShow('flee true item:smokeball');
    expect(wild({ party: [runner(1)], bag: { pokedoll: 1 } }, trapper).play({ p1: 'item pokedoll' })).toShow(
      'result fled',
    );
  });
});
