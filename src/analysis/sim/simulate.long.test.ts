import { describe, expect, test } from 'vitest';
import { createBattle, type BattleSetup } from '../../index.js';
import { FORMATS, formatName, randomSetup } from '../../testing/random-battles.fixture.js';
import {
  addTallies,
  createPlayer,
  estimate,
  replayBattle,
  simulate,
  type PlayedFight,
  type Simulation,
} from '../index.js';
import { Dice } from '../players/dice.js';
import { againstBrock, SQUIRTLE } from './fights.fixture.js';

function playOut({ setup, choices }: PlayedFight) {
  const battle = createBattle(setup);
  return { battle, events: choices.flatMap((choice) => battle.step(choice)) };
}

describe.each(FORMATS.map((format) => [formatName(format), format] as const))('%s', (_, format) => {
  const dice = new Dice().reset(2);
  const simulations = Array.from({ length: 6 }, (): Simulation => ({
    setup: randomSetup(dice, format),
    p1: 'random',
    turnLimit: 50,
  }));

  test('parts add up to the whole, in any order', () => {
    for (const simulation of simulations) {
      const parts = [
        simulate(simulation, 9, 21),
        simulate(simulation, 1),
        simulate(simulation, 0, 5),
        simulate(simulation, 20, 1),
      ];
      expect(JSON.stringify(parts.reduce(addTallies))).toBe(JSON.stringify(simulate(simulation, 30)));
    }
  });

  test('the tally agrees with the events of its battles, played through the checked door', () => {
    for (const simulation of simulations) {
      const tally = simulate(simulation, 10);
      const played = Array.from({ length: 10 }, (_, index) => playOut(replayBattle(simulation, index)[0]));
      const count = (holds: (one: (typeof played)[number]) => boolean) => played.filter(holds).length;
      const faints = (side: string, slot: number) =>
        count(({ events }) =>
          events.some((e) => e.type === 'faint' && e.position.startsWith(side) && e.slot === slot + 1),
        );
      expect(tally.turns).toBe(played.reduce((sum, { battle }) => sum + battle.turn, 0));
      expect(tally.wins.p1).toBe(count(({ battle }) => battle.result === 'p1'));
      expect(tally.wins.p2).toBe(count(({ battle }) => battle.result === 'p2'));
      expect(tally.stopped).toBe(count(({ battle }) => battle.result === null));
      expect(tally.wins.p1 + tally.wins.p2 + tally.wins.draw).toBe(10);
      tally.party.forEach((member, slot) => {
        expect(member.faints).toBe(faints('p1', slot));
        const explained = member.knockouts.reduce((sum, knockout) => sum + knockout.count, 0);
        expect(explained).toBe(format.kind === 'link' ? 0 : member.faints);
        expect(member.knockouts.map(({ cause }) => cause)).not.toContain('effect:damage');
      });
    }
  });
});

test('a battle stopped at the turn limit is a draw, and is also counted apart', () => {
  const party = [{ species: 'Metapod', moves: ['Harden'] }];
  const tally = simulate({ setup: { game: 'red', sides: [{ party }, { party }] }, turnLimit: 7 }, 3);
  expect(tally).toMatchObject({ battles: 3, turns: 21, wins: { p1: 0, p2: 0, draw: 3 }, stopped: 3, flawless: 0 });
});

test("players given a battle's seed play it as the simulation did", () => {
  const [{ setup, choices }] = replayBattle({ setup: againstBrock(), p1: 'random' }, 12);
  const battle = createBattle(setup);
  const player = createPlayer('random', 'p1', setup.seed);
  for (const choice of choices) {
    expect(player.choose(battle)).toEqual(choice);
    battle.step(choice);
  }
  expect(battle.result).not.toBeNull();
});

test('each example is the first battle of its kind', () => {
  const simulation: Simulation = { setup: againstBrock(), p1: 'random' };
  const results = Array.from({ length: 40 }, (_, index) => playOut(replayBattle(simulation, index)[0]).battle.result);
  expect(simulate(simulation, 40).examples).toMatchObject({ win: results.indexOf('p1'), loss: results.indexOf('p2') });
});

describe.each(['red', 'emerald'] as const)('knockouts in %s', (game) => {
  const knockouts = (set: object, foeMove: string) => {
    const party = [{ species: 'Golem', hp: 1, moves: ['Harden'], ...set }];
    const foe = [{ species: 'Starmie', moves: [foeMove] }];
    return simulate({ setup: { game, kind: 'wild', sides: [{ party }, { party: foe }] } }, 5).party[0].knockouts;
  };

  test("name the foe's move", () => {
    expect(knockouts({}, 'Swift')).toEqual([
      { name: "Starmie's Swift", species: 'starmie', cause: 'move:swift', count: 5 },
    ]);
  });

  test('tell the move Confusion from the state', () => {
    expect(knockouts({}, 'Confusion')).toMatchObject([{ name: "Starmie's Confusion" }]);
  });

  test('name poison, and not the last move', () => {
    expect(knockouts({ status: 'psn' }, 'Harden')).toEqual([
      { name: 'poison', species: null, cause: 'status:psn', count: 5 },
    ]);
  });

  test('name Bide, which is not announced when it strikes', () => {
    expect(knockouts({ level: 5, moves: ['Swift'] }, 'Bide')).toMatchObject([{ name: "Starmie's Bide", count: 5 }]);
  });

  test("name the Pokémon's own Explosion", () => {
    expect(knockouts({ moves: ['Explosion'] }, 'Harden')).toMatchObject([{ name: "Golem's Explosion", count: 5 }]);
  });
});

test('one who had fainted before the battle does not spoil a flawless win', () => {
  const tally = simulate(
    {
      setup: againstBrock({
        party: [
          { ...SQUIRTLE, hp: 0 },
          { ...SQUIRTLE, level: 50 },
        ],
      }),
    },
    20,
  );
  expect(tally).toMatchObject({ flawless: 20, party: [{ faints: 0 }, { faints: 0 }] });
});

describe('a gauntlet', () => {
  const setup: BattleSetup = againstBrock({ party: [{ ...SQUIRTLE, level: 15 }], bag: { potion: 2 } });
  const opponent = { trainer: 'brock1' };
  const simulation: Simulation = {
    setup,
    gauntlet: [{ opponent }, { opponent: { trainer: 'misty1' } }],
    plan: 'heal below 90%',
  };

  test('carries the party and the bag from each fight to the next', () => {
    const fights = replayBattle({ ...simulation, between: 'none', evolve: false }, 0);
    const { battle } = playOut(fights[0]);
    expect(battle.party('p1')).not.toEqual(createBattle(setup).party('p1'));
    expect(createBattle(fights[1].setup).party('p1')).toEqual(battle.party('p1'));
    expect(fights[1].setup.sides[0].bag).toEqual(battle.view().sides[0].bag);
  });

  test('evolves those who gain a level, and heals them if there is no bag', () => {
    const [, second] = replayBattle(
      { setup: againstBrock({ party: setup.sides[0].party }), gauntlet: [{ opponent }] },
      0,
    );
    const [member] = createBattle(second.setup).view().sides[0].party;
    expect(member).toMatchObject({ species: 'wartortle', hp: member.maxHp });
  });

  test('uses the bag between fights if there is one, and counts what it uses', () => {
    const party = [
      { ...SQUIRTLE, level: 50 },
      { ...SQUIRTLE, hp: 1 },
      { ...SQUIRTLE, hp: 0 },
    ];
    const run: Simulation = {
      setup: againstBrock({ party, bag: { superpotion: 1, revive: 1 } }),
      gauntlet: [{ opponent }],
    };
    expect(simulate(run, 10).items).toMatchObject([{ item: 'superpotion', count: 10 }]);
    expect(simulate({ ...run, revive: true }, 10).items).toMatchObject([
      { item: 'revive', count: 10 },
      { item: 'superpotion' },
    ]);
  });

  test("counts each win's turns over the whole run", () => {
    const run: Simulation = {
      setup: againstBrock({ party: [{ species: 'Mew', moves: ['Swift'], stats: { atk: 999 } }] }),
      gauntlet: [{ opponent }],
    };
    expect(addTallies(simulate(run, 3), simulate(run, 4, 3)).winTurns).toEqual([{ turns: 4, count: 7 }]);
  });

  test('ends at a double battle when only one Pokémon is left', () => {
    const party = [
      { species: 'Magikarp', level: 2, hp: 1, status: 'psn' as const, moves: ['Tackle'] },
      { species: 'Mewtwo', moves: ['Swift'] },
    ];
    const foes = { party: ['Shuckle', 'Onix'].map((species) => ({ species, level: 20, moves: ['Harden'] })) };
    const tally = simulate(
      { setup: { game: 'emerald', sides: [{ party }, foes] }, gauntlet: [{ opponent: foes, doubles: true }] },
      5,
    );
    expect(tally).toMatchObject({ wins: { p2: 5 }, fights: [{ ended: 0 }, { ended: 5 }] });
  });

  test('says where runs end, and never uses more items than it had', () => {
    const { wins, fights, items } = simulate(simulation, 100);
    expect(fights.map((fight) => fight.opponent)).toEqual([
      expect.stringMatching(/Brock/),
      expect.anything(),
      expect.stringMatching(/Misty/),
    ]);
    expect(wins.p1 + fights[0].ended + fights[1].ended + fights[2].ended).toBe(100);
    expect(fights[2].ended).toBeGreaterThan(90);
    expect(items).toMatchObject([{ item: 'potion', name: 'Potion' }]);
    expect(items[0].count).toBeLessThanOrEqual(200);
  });
});

test('tallies of different teams are not added', () => {
  const [a, b] = [againstBrock(), againstBrock({ party: [SQUIRTLE] })].map((setup) => simulate({ setup }, 1));
  expect(() => addTallies(a, b)).toThrow(/not parts of one simulation/);
});

test("the interval is Wilson's, and leaves room for what was never seen", () => {
  expect(estimate(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(estimate(0, 20)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.1611, 4) });
});
