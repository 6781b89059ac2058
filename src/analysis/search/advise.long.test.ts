import { expect, test } from 'vitest';
import { createBattle, type GameId } from '../../index.js';
import { formatName, FORMATS, randomSetup } from '../../testing/random-battles.fixture.js';
import { duel } from '../duel.fixture.js';
import { advise, createPlayer } from '../index.js';
import { Dice } from '../players/dice.js';
import { Consultation, searchShard } from './advise.js';

const user = (species: string, ...moves: string[]) => ({ species, moves });

/** Each side can knock the other out, so whoever knew the coming draws would know how the turn goes. */
function knifeEdge(game: GameId, seed: number) {
  const item = game === 'emerald' ? 'Quick Claw' : undefined;
  const p1 = [{ ...user('Rhydon', 'Horn Drill', 'Rock Slide'), item }, user('Lapras', 'Blizzard', 'Sing')];
  const p2 = [user('Starmie', 'Hydro Pump', 'Thunder'), user('Zapdos', 'Thunder')];
  return duel(game, { party: p1 }, { party: p2 }, { seed });
}

test.each(['red', 'emerald'] as const)('in %s advice never sees the draws to come, and spends none', (game) => {
  const battles = Array.from({ length: 16 }, (_, index) => knifeEdge(game, new Dice().reset(index).next()));
  const futures = battles.map((battle) =>
    battle
      .clone()
      .step({ p1a: 'move 2', p2a: 'move 1' })
      .find(({ type }) => type === 'move' || type === 'miss'),
  );
  if (game === 'emerald')
    expect(new Set(futures.map((event) => JSON.stringify(event))).size, 'Quick Claw is already drawn').toBe(2);
  const before = JSON.stringify(battles);
  expect(new Set(battles.map((battle) => JSON.stringify(advise(battle, { iterations: 200 })))).size).toBe(1);
  expect(new Set(battles.map((battle) => createPlayer('search', 'p1', 3).choose(battle).p1a)).size).toBe(1);
  expect(JSON.stringify(battles)).toBe(before);
});

test('a seed and a number of iterations decide the advice', () => {
  const ask = (seed: number) => advise(knifeEdge('red', 0), { iterations: 1500, seed });
  expect(ask(1)).toEqual(ask(1));
  expect(ask(1).ranking).not.toEqual(ask(2).ranking);
  expect(ask(1)).toMatchObject({ method: 'search', iterations: 1500 });
});

test('a small position is solved exactly', () => {
  const battle = duel(
    'emerald',
    { ...user('Jolteon', 'Thunder', 'Swift', 'Growl'), hp: 1 },
    { ...user('Pidgey', 'Swift'), hp: 1 },
  );
  const { method, ranking } = advise(battle);
  expect(method).toBe('exact');
  expect(ranking.map(({ choices, rate }) => [choices.p1a, Number(rate.toFixed(2))])).toEqual([
    ['move 2', 1],
    ['move 1', 0.7],
    ['move 3', 0],
  ]);
});

test("an exact solution follows Red's rare misses into later turns", () => {
  const battle = duel(
    'red',
    { ...user('Jolteon', 'Thunderbolt'), hp: 41 },
    { ...user('Dratini', 'Dragon Rage'), hp: 1 },
  );
  const { method, ranking } = advise(battle);
  expect(method).toBe('exact');
  expect(ranking[0].low).toBeCloseTo(1 - 1 / 256 ** 2, 6);
});

test('the goal decides between a sacrifice that wins and a gamble that may lose nobody', () => {
  const p1 = [
    { ...user('Electrode', 'Explosion', 'Thunder'), hp: 1 },
    user('Magikarp', 'Splash'),
    user('Magikarp', 'Splash'),
  ];
  const start = duel('emerald', { party: p1 }, { ...user('Pidgeot', 'Aerial Ace'), hp: 100 });
  expect(advise(start, { iterations: 1000 }).ranking[0]).toMatchObject({ choices: { p1a: 'move 1' }, rate: 1 });
  const [best] = advise(start, { iterations: 1000, goal: 'flawless' }).ranking;
  expect(best.choices).toEqual({ p1a: 'move 2' });
  expect(best.low).toBeLessThan(0.7);
  expect(best.high).toBeGreaterThan(0.7);
});

test('the searcher finds a line that greedy play misses', () => {
  const p1 = [user('Breloom', 'Mach Punch', 'Spore', 'Swords Dance'), user('Magikarp', 'Splash')];
  const battle = duel(
    'emerald',
    { party: p1 },
    { party: [user('Camerupt', 'Flamethrower'), user('Magikarp', 'Splash')] },
  );
  expect(createPlayer('greedy', 'p1').choose(battle)).toEqual({ p1a: 'move 1' });
  expect(createPlayer('search', 'p1').choose(battle)).toEqual({ p1a: 'move 2' });
});

test.each(FORMATS.map((format) => [formatName(format), format] as const))(
  '%s: every choice advised or played is legal',
  (_, format) => {
    const battle = createBattle(randomSetup(new Dice().reset(2), format));
    const isLink = battle.view().kind === 'link';
    const [p1, p2] = [createPlayer(isLink ? 'search' : 'greedy', 'p1'), createPlayer('random', 'p2')];
    for (let stop = 0; stop < 4 && battle.request !== null; stop++) {
      const reply = p2.choose(battle);
      const advised = battle.asked.some((position) => position.startsWith('p1'))
        ? advise(battle, { iterations: 30 }).ranking
        : [];
      for (const { choices } of advised) expect(() => battle.clone().step({ ...reply, ...choices })).not.toThrow();
      expect(() => battle.step({ ...reply, ...p1.choose(battle) })).not.toThrow();
    }
  },
);

test('a side with nothing to choose, a bad limit and a finished battle are refused', () => {
  const battle = duel('red', user('Mewtwo', 'Swift'), { species: 'Pidgey', level: 2 }, { kind: 'wild' });
  expect(() => advise(battle, { side: 'p2' })).toThrow('p2 has nothing to choose');
  expect(() => advise(battle, { seconds: 0 })).toThrow('seconds');
  battle.step({ p1a: 'move 1' });
  expect(() => advise(battle)).toThrow('The battle is over');
});

test('a search stops at its deadline, in the middle of a tree or of its playouts', () => {
  const [first] = new Consultation(knifeEdge('red', 0), {}).shards();
  const shard = { ...first, iterations: 1e9, deadline: 0 };
  expect(searchShard(knifeEdge('red', 0), { ...shard, isFirst: true })).toMatchObject({ iterations: 15, playouts: 1 });
  expect(searchShard(knifeEdge('red', 0), { ...shard, isFirst: false }).playouts).toBe(0);
});
