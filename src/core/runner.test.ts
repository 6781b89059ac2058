import { expect, test } from 'vitest';
import { createPlayer } from '../analysis/index.js';
import { Dice } from '../analysis/players/dice.js';
import { createBattle } from '../index.js';
import { definePack } from '../packs/index.js';
import { randomAnswers, randomSetup } from '../testing/random-battles.fixture.js';
import { machineOf } from './live-battle.js';
import { Head } from './machine.js';

const STOPS = 25;

const setupFor = (game, seed, packs = []) => ({
  ...randomSetup(new Dice().reset(seed), { game, kind: 'trainer', doubles: false }),
  packs,
});

/** Steps the battles in turn, and returns the states that each went through. */
function playTogether(setups) {
  const seats = setups.map((setup) => ({ battle: createBattle(setup), dice: new Dice().reset(7), seen: [] }));
  for (let stop = 0; stop < STOPS; stop++) {
    for (const { battle, dice, seen } of seats) {
      if (battle.request) battle.fastStep(...randomAnswers(battle, dice));
      seen.push(battle.hash());
    }
  }
  return seats.map(({ seen }) => seen);
}

function scoring(scoreMove) {
  const code = (rules) => rules.hook('scoring', { scoreMove });
  return definePack({ name: 'scoring', red: code, emerald: code });
}

test('battles that take turns go as each does alone', () => {
  const setups = ['red', 'emerald', 'yellow', 'firered', 'emerald', 'red'].map((game, seed) => setupFor(game, seed));
  expect(playTogether(setups)).toEqual(setups.flatMap((setup) => playTogether([setup])));
});

test.each(['red', 'emerald'])('in %s, the array that `s` gave never holds another battle', (game) => {
  const [battle, other] = [0, 1].map((seed) => createBattle(setupFor(game, seed)));
  battle.fastStep(...randomAnswers(battle, new Dice()));
  const { s } = machineOf(battle);
  const before = s.slice();
  other.fastStep(...randomAnswers(other, new Dice()));
  expect(s).toEqual(before);
  expect(s[Head.Turn]).toBe(1);
});

test.each(['red', 'emerald'])("in %s, a pack's code can play other battles without disturbing its own", (game) => {
  const inner = setupFor(game, 9);
  const [alone] = playTogether([inner]);
  const outer = (scoreMove) => setupFor(game, 3, [scoring(scoreMove)]);
  const played = [];
  const meddling = outer(() => {
    if (played.length < 3) played.push(...playTogether([inner]));
    createPlayer('greedy', 'p1').choose(createBattle(inner));
    return 0;
  });
  expect(playTogether([meddling])).toEqual(playTogether([outer(() => 0)]));
  expect(played).toEqual([alone, alone, alone]);
});

test.each([
  ['red', 'scoreMove', 'lorelei'],
  ['emerald', 'scoreMove', 'sidney'],
  ['emerald', 'speed', 'sidney'],
  ['emerald', 'power', 'sidney'],
])("in %s, a trainer chooses as ever though a pack's %s plays a battle of the same rules", (game, hook, trainer) => {
  let meddle = null;
  const hooks = {
    [hook](_, figure) {
      const now = meddle;
      meddle = null;
      now?.();
      meddle = now;
      return hook === 'scoreMove' ? 0 : figure;
    },
  };
  const code = (rules) => (hook === 'power' ? rules.ability('Meddling', hooks) : rules.hook('meddling', hooks));
  const packs = [definePack({ name: 'meddling', [game]: code })];
  const against = (seed, moves) => {
    const foe = { species: 'Golem', level: 30, moves, ...(hook === 'power' && { ability: 'Meddling' }) };
    const party = [{ species: 'Snorlax', level: 60, moves: ['Growl'] }];
    return { game, packs, seed, sides: [{ party }, { trainer, party: [foe] }] };
  };
  const setups = [1, 2, 3].map((seed) => against(seed, ['Agility', 'Karate Chop', 'Lick', 'Ember']));
  const alone = playTogether(setups);
  const inner = createBattle(against(0, ['Lick', 'Strength', 'Low Kick']));
  let calls = 0;
  meddle = () => {
    inner.restart(calls++);
    inner.step({ p1a: 'move 1' });
  };
  expect(playTogether(setups)).toEqual(alone);
  expect(calls).toBeGreaterThan(10);
});

/** Each hook that is given a figure, and the figure's place among its arguments. */
const FIGURE_HOOKS = {
  red: { critChance: 0, hitChance: 0, chartDamage: 0, messageMultiplier: 0, aiMultiplier: 0 },
  emerald: { speed: 1, accuracy: 2, spreadDamage: 1 },
};
const TRAIT_HOOKS = ['attack', 'defense', 'power', 'accuracy', 'speed', 'damageTaken'];

test.each([
  ['red', false, 'lorelei'],
  ['emerald', false, 'sidney'],
  ['emerald', true, 'tate_and_liza_1'],
])('in %s (doubles: %s), greedy and a trainer play as ever though every hook plays on', (game, doubles, trainer) => {
  const play = (meddles) => {
    let inner = null;
    const dice = new Dice().reset(1);
    const meddle = () => {
      const battle = inner;
      if (battle === null) return;
      inner = null;
      if (!battle.request) battle.restart(dice.next());
      const b = machineOf(battle);
      b.engine.expectedDamages(b, 0, b.engine.activeSlot(b, 0), 1, new Float64Array(4));
      if (dice.below(2) === 0) battle.fastStep(...randomAnswers(battle, dice));
      else battle.step(createPlayer('random', 'p1').choose(battle));
      inner = battle;
    };
    const passing =
      (place) =>
      (...given) => {
        meddle();
        return given[place];
      };
    const code = (rules) => {
      const hooks = Object.entries(FIGURE_HOOKS[game]).map(([name, place]) => [name, passing(place)]);
      rules.hook('meddling', Object.fromEntries(hooks));
      rules.ability?.('Meddling', Object.fromEntries(TRAIT_HOOKS.map((name) => [name, passing(1)])));
    };
    const packs = [definePack({ name: 'meddling', [game]: code })];
    const battleOf = (seed) => {
      const { sides } = randomSetup(new Dice().reset(seed), { game, kind: 'link', doubles });
      const [own, foes] = sides.map(({ party }) =>
        party.map((set) => (game === 'red' ? set : { ...set, ability: 'Meddling' })),
      );
      return createBattle({ game, doubles, packs, seed, sides: [{ party: own }, { trainer, party: foes }] });
    };
    return Array.from({ length: 12 }, (_, seed) => {
      if (meddles) inner = battleOf(seed + 1);
      const battle = battleOf(seed);
      const greedy = createPlayer('greedy', 'p1');
      for (let stop = 0; stop < 8 && battle.request; stop++) {
        const first = greedy.fastChoose(battle, 0);
        battle.fastStep(first, 0, greedy.fastChoose(battle, 2, first), 0);
      }
      return battle.hash();
    });
  };
  expect(play(true)).toEqual(play(false));
});

test.each(['red', 'emerald'])("in %s, an exception from a pack's code leaves other battles as they were", (game) => {
  const [before] = playTogether([setupFor(game, 4)]);
  const failing = scoring(() => {
    throw new Error('broken');
  });
  expect(() => playTogether([setupFor(game, 3, [failing])])).toThrow('broken');
  expect(playTogether([setupFor(game, 4)])).toEqual([before]);
  expect(machineOf(createBattle(setupFor(game, 4))).runner.isBusy).toBe(false);
});

test('a state too large for the runner plays on its own machine', () => {
  const counters = (rules) => {
    for (let i = 0; i < 300; i++) rules.counter(`count${i}`, { per: 'member', max: 1 });
  };
  const [large, usual] = [[definePack({ name: 'large', emerald: counters })], []].map((packs) => {
    const battle = createBattle(setupFor('emerald', 5, packs));
    const dice = new Dice().reset(1);
    for (let stop = 0; stop < STOPS && battle.request; stop++) battle.fastStep(...randomAnswers(battle, dice));
    return battle;
  });
  expect(machineOf(large).live.length).toBeGreaterThan(4096);
  expect([large.draws, large.party('p1')]).toEqual([usual.draws, usual.party('p1')]);
});

test.each([
  ['red', 'wrap'],
  ['emerald', 'meanlook'],
])("in %s, weighing a switch after %s adds nothing to the turn's events", (game, move) => {
  const party = (moves) => ['arbok', 'golem'].map((species) => ({ species, level: 50, moves }));
  const battle = createBattle({ game, seed: 1, sides: [{ party: party([move]) }, { party: party(['splash']) }] });
  const events = battle.step({ p1a: 'move 1', p2a: 'move 1' });
  const heard = [...events];
  const b = machineOf(battle);
  b.engine.expectedDamages(b, 0, 1, -1, new Float64Array(4));
  expect(heard.some(({ type }) => type === 'start')).toBe(true);
  expect(events).toEqual(heard);
});
