import { describe, expect, test } from 'vitest';
import { createBattle, type BattleSetup, type PokemonSet, type SideSetup } from '../../index.js';
import { advise, meanFaints, simulate, solve, solveInSteps, type SolveOptions, type Tally } from '../index.js';

const mon = (species: string, level: number, ...moves: string[]): PokemonSet => ({ species, level, moves });

function fight(party: PokemonSet[], foes: PokemonSet[], own: Partial<SideSetup> = {}): BattleSetup {
  return {
    game: 'emerald',
    sides: [
      { party, ...own },
      { trainer: 'calvin1', party: foes },
    ],
  };
}

const quickly = (setup: Parameters<typeof solve>[0], options: SolveOptions = {}) =>
  solve(setup, { effort: 3000, ...options });
const speciesOf = ({ sides }: BattleSetup) => sides[0].party!.map(({ species }) => species);

/** The foe's one attack knocks Magikarp out, and cannot touch Gastly. */
const ghostly = fight(
  [mon('Magikarp', 5, 'Tackle'), mon('Gastly', 30, 'Dragon Rage')],
  [mon('Tauros', 15, 'Strength')],
);

/** Its Seismic Toss takes 20 HP. */
const tossed = [mon('Machop', 20, 'Seismic Toss')];

describe('solve', () => {
  const solution = quickly(ghostly);

  test('leads with whoever is safest, and gives the party in that order', () => {
    expect(speciesOf(solution.setup)).toEqual(['Gastly', 'Magikarp']);
    expect(solution.odds.flawless).toBe(solution.odds.battles);
  });

  test('says so when no luck at all can cost a Pokémon', () => {
    expect(solution.exact).toEqual({ win: 1, flawless: 1, margin: 0, isSafe: true });
  });

  test('states the odds that simulate gives for the solution, however it is handed over', () => {
    const { odds, setup, strategy } = solution;
    expect(simulate(solution, odds.battles)).toEqual(odds);
    expect(simulate({ setup, p1: solution }, odds.battles)).toEqual(odds);
    expect(simulate({ setup, p1: structuredClone(strategy) }, odds.battles)).toEqual(odds);
  });

  test('switches to save a Pokémon where greedy would lose it, and its player takes the party in any order', () => {
    const kept = quickly(ghostly, { keepOrder: true });
    expect(speciesOf(kept.setup)).toEqual(['Magikarp', 'Gastly']);
    expect(simulate({ setup: ghostly }, 20).flawless).toBe(0);
    expect(kept.player().choose(createBattle(ghostly))).toEqual({ p1a: 'switch 2' });
    expect(kept.player().choose(createBattle(solution.setup))).toEqual({ p1a: 'move 1' });
    expect(() => kept.player().choose(createBattle(fight([mon('Abra', 5, 'Tackle')], tossed)))).toThrow(
      'another party',
    );
  });

  test('takes up a battle in progress, and leaves it as it was', () => {
    const battle = createBattle(ghostly);
    const before = battle.toJSON();
    const { odds, player } = quickly(battle);
    expect(player().choose(battle)).toEqual({ p1a: 'switch 2' });
    expect(odds.flawless).toBe(odds.battles);
    expect(battle.toJSON()).toEqual(before);
  });

  test('gives the same odds for two positions that differ only in a hidden counter', () => {
    const sleeper = { ...mon('Machop', 20, 'Seismic Toss'), status: 'slp' as const };
    const battle = createBattle(fight([{ ...mon('Abra', 20, 'Sonic Boom'), hp: 20 }], [sleeper]));
    const counters = new Map(
      [0, 1, 2, 3, 4, 5].map((seed) => {
        const twin = battle.clone();
        twin.redraw(seed);
        return [twin.view().sides[1].party[0].sleepTurns, twin] as const;
      }),
    );
    const [first, second] = [...counters.values()].slice(0, 2).map((twin) => quickly(twin, { effort: 1000 }));
    expect([second.odds, second.exact]).toEqual([first.odds, first.exact]);
    expect(first.odds.wins.p1 / first.odds.battles).toSatisfy((rate: number) => rate > 0.1 && rate < 0.9);
  });

  test('gives exact odds that a count of the ways agrees with', () => {
    // Rattata has one Slam, which hits three times in four, before Seismic Toss knocks it out.
    const { exact, odds } = quickly(fight([{ ...mon('Rattata', 90, 'Slam'), hp: 20 }], tossed));
    expect(exact).toMatchObject({ isSafe: false, win: expect.closeTo(0.75, 3), flawless: expect.closeTo(0.75, 3) });
    expect(Math.abs(odds.flawless / odds.battles - 0.75)).toBeLessThan(0.1);
  });

  test('gives the same answer for the same seed and effort', () => {
    const [first, second] = [0, 1].map(() => quickly(ghostly, { seed: 7, effort: 1000 }));
    expect(
      Buffer.from(first.strategy.fights[0].table.buffer).equals(Buffer.from(second.strategy.fights[0].table.buffer)),
    ).toBe(true);
    expect([first.plan, first.odds]).toEqual([second.plan, second.odds]);
  });

  test('stops early with the best so far', () => {
    const steps = solveInSteps(ghostly, { effort: 40_000 });
    let step = steps.next(true);
    const done = [];
    for (; !step.done; step = steps.next(true)) done.push(step.value?.done ?? 0);
    expect(done.length).toBeLessThan(30);
    expect(speciesOf(step.value.setup)[0]).toBe('Gastly');
  });
});

describe('goals', () => {
  // Whoever is out takes a Seismic Toss before Snorlax can finish the foe, and Snorlax cannot take one on its way in.
  const frail = (species: string) => ({ ...mon(species, 5, 'Splash'), hp: 1 });
  const pair = fight([frail('Magikarp'), frail('Feebas'), { ...mon('Snorlax', 100, 'Aerial Ace'), hp: 1 }], tossed);

  test.each([
    [{ keep: ['Magikarp'] }, [0, 1, 0]],
    [{ keep: [2] }, [1, 0, 0]],
    [{ expendable: ['Feebas'], goal: 'flawless' as const }, [0, 1, 0]],
  ])('where someone must faint, %j decides who', (options, faints) => {
    const { odds } = quickly(pair, { ...options, keepOrder: true });
    expect(odds.party.map((member) => member.faints / odds.battles)).toEqual(faints);
  });

  test('the bag is used only when it is allowed', () => {
    const setup = fight([{ ...mon('Slowpoke', 40, 'Dragon Rage'), hp: 20 }], [mon('Jolteon', 20, 'Seismic Toss')], {
      bag: { hyperpotion: 1 },
    });
    expect(quickly(setup).odds).toMatchObject({ items: [], flawless: 0 });
    const { odds } = quickly(setup, { useBag: true });
    expect(odds.flawless).toBe(odds.battles);
  });

  test('fastest takes the quick way where safety would take the slow', () => {
    const setup = fight(
      [mon('Gastly', 5, 'Night Shade'), mon('Abra', 30, 'Dragon Rage')],
      [mon('Machop', 10, 'Karate Chop')],
    );
    const { odds } = quickly(setup, { goal: 'fastest' });
    expect(odds.turns / odds.battles).toBe(1);
  });

  test('catch weakens a wild Pokémon before it throws', () => {
    const wild = { party: [mon('Dratini', 10, 'Splash')] };
    const own = { party: [mon('Scyther', 50, 'False Swipe', 'Slash')], bag: { pokeball: 1 } };
    const battle = createBattle({ game: 'emerald', kind: 'wild', sides: [own, wild] });
    const [best, ...rest] = advise(battle, { goal: 'catch', iterations: 300 }).ranking;
    expect(best.choices).toEqual({ p1a: 'move 1' });
    expect(rest.map(({ choices }) => choices.p1a)).toEqual(['item pokeball', 'move 2']);
  });

  describe.each(['red', 'emerald'])('in %s, with a few balls of two kinds', (game) => {
    const own = { party: [mon('Paras', 30, 'Slash', 'Spore')], bag: { pokeball: 3, greatball: 1 } };
    const wild = { party: [mon('Ponyta', 5, 'Growl')] };
    const setup: BattleSetup = { game, kind: 'wild', sides: [own, wild] };
    const caught = ({ caught, battles }: Tally) => caught / battles;
    const byHand = caught(simulate({ setup, plan: 'if foe not asleep: Spore; vs any: Great Ball, Poke Ball' }, 2000));

    test('catch does as well as one who puts the foe to sleep first, though the balls can run out', () => {
      const hasty = caught(simulate({ setup, plan: 'vs any: Great Ball, Poke Ball' }, 2000));
      expect(byHand).toBeGreaterThan(hasty + 0.1);
      expect(caught(solve(setup, { goal: 'catch', effort: 60_000 }).odds)).toBeGreaterThan(byHand - 0.03);
    });

    test('a plan to catch throws every kind of ball, however small the effort', () => {
      const { plan } = solve(setup, { goal: 'catch', effort: 1000 });
      expect(plan).toMatch(/Great Ball, Pok. Ball|Pok. Ball x3, Great Ball/);
    });
  });
});

test('each fight of a gauntlet gets its own lead', () => {
  const party = [mon('Gastly', 30, 'Dragon Rage'), mon('Poochyena', 30, 'Dragon Rage')];
  const setup = fight(party, [mon('Tauros', 40, 'Strength')]);
  const next = { opponent: { trainer: 'calvin1', party: [mon('Alakazam', 40, 'Psychic')] } };
  const { odds, plan } = quickly({ setup, gauntlet: [next] }, { effort: 6000 });
  expect(meanFaints(odds)).toBe(0);
  expect(plan).toMatch(/lead Gastly[^]*lead Poochyena/);
});

test.each<[string, BattleSetup, SolveOptions, RegExp]>([
  [
    'a link battle',
    { game: 'red', sides: [{ party: [mon('Mew', 5, 'Pound')] }, { party: [mon('Mew', 5, 'Pound')] }] },
    {},
    /advise/,
  ],
  ['both limits', ghostly, { seconds: 1, effort: 5000 }, /not both/],
  ['no time', ghostly, { seconds: 0 }, /seconds/],
  ['a stranger', ghostly, { keep: ['Gastli'] }, /keep.*Gastli/],
  ['one Pokémon both kept and expendable', ghostly, { keep: [1], expendable: ['Magikarp'] }, /Magikarp cannot be both/],
  ['catching from a trainer', ghostly, { goal: 'catch' }, /wild/],
])('%s is refused', (_, setup, options, message) => {
  expect(() => solve(setup, options)).toThrow(message);
});
