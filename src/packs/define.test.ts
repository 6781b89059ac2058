import { describe, expect, test } from 'vitest';
import { advise, aiOdds, damageOdds, turnOdds } from '../analysis/index.js';
import { narrator, playReplay, recordReplay } from '../formats/index.js';
import { createBattle, getDex, loadBattle } from '../index.js';
import { loadPacks } from '../node/index.js';
import { scenario } from '../testing/index.js';
import { builtInPack, definePack } from './index.js';

const packs = await loadPacks(['examples/saltmarsh/pack.js']);
const setup = {
  game: 'emerald',
  packs,
  sides: [
    { party: [{ species: 'Tidehound', level: 30, item: 'Marsh Pearl', moves: ['Salt Spray', 'Splash'] }] },
    { party: [{ species: 'Halitan', level: 30, moves: ['Harden'] }] },
  ],
} as const;
const TURN = { p1a: 'move 1', p2a: 'move 1' };

function salted() {
  const duel = scenario('emerald', { packs, p1: setup.sides[0], p2: setup.sides[1] });
  duel.play({ p1: 'Salt Spray' }, { secondary: true, crusted: true });
  return duel;
}

describe('E121 custom effects need no further code', () => {
  test('their state is cloned, hashed, stored and shown', () => {
    const { battle } = salted();
    const copies = [battle.clone(), loadBattle(JSON.parse(JSON.stringify(battle)), packs)];
    expect(battle.view().sides[1].active[0].effects).toMatchObject({ salted: 2 });
    expect(copies.map((copy) => copy.hash())).toEqual([battle.hash(), battle.hash()]);
    const events = battle.step(TURN);
    expect(events).toContainEqual(expect.objectContaining({ cause: 'effect:salted' }));
    for (const copy of copies) expect(copy.step(TURN)).toEqual(events);
  });

  test('the calculator applies and explains them', () => {
    expect(JSON.stringify(damageOdds(createBattle(setup), 1))).not.toContain('Marsh Pearl');
    expect(damageOdds(salted().battle, 1).damage?.workings).toContainEqual({
      step: 'power',
      value: 38,
      detail: 'Marsh Pearl',
    });
  });

  test('odds weigh their questions of chance', () => {
    const { outcomes, exact } = turnOdds(createBattle(setup), TURN);
    const crusted = outcomes.filter((outcome) => outcome.battle().view().sides[1].active[0].boosts.def === 2);
    expect(exact).toBe(true);
    expect(crusted.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(0.95 / 4, 3);
  });

  test('the adviser finds the win that only a custom status gives', () => {
    const p1 = { party: [{ species: 'Tidehound', hp: 1, moves: ['Splash', 'Protect'] }] };
    const p2 = { party: [{ species: 'Halitan', hp: 1, moves: ['Swift'] }], active: [{ effects: { salted: true } }] };
    const { ranking } = advise(createBattle({ ...setup, sides: [p1, p2] }), { iterations: 200 });
    expect(ranking.map(({ choices, rate }) => [choices.p1a, rate])).toEqual([
      ['move 2', 1],
      ['move 1', 0],
    ]);
  });

  test('the narrator calls them by name', () => {
    const duel = salted();
    const story = duel.events.map(narrator(duel.battle)).join('\n');
    expect(story).toMatch(/uses Salt Spray[^]*effect of Salted[^]*\(Crusted\)[^]*loses \d+ HP \(Salted\)/);
  });

  test("a pack's scoring rule moves the trainer's AI, which rates an unknown attack by its damage", () => {
    const scores = (effects: object) => {
      const p1 = { party: [{ species: 'Stiltern', moves: ['Peck'] }], active: [{ effects }] };
      const party = [{ species: 'Brinimp', moves: ['Salt Spray', 'Slam'] }];
      return aiOdds(createBattle({ ...setup, sides: [p1, { trainer: 'odile', party }] }))[0].choices;
    };
    expect(scores({ salted: true })).toMatchObject([{ choice: 'move 2', chance: 1 }]);
    expect(scores({}).map(({ chance }) => chance)).toEqual([0.5, 0.5]);
  });
});

test('a saved battle and a replay refuse to load without their packs, or with another revision', () => {
  const stored = createBattle(setup).toJSON();
  const replay = recordReplay(setup, [TURN]);
  const other = [{ ...packs[0], revision: 'other' }];
  for (const load of [(given) => loadBattle(stored, given), (given) => playReplay(replay, given)]) {
    expect(() => load([])).toThrow(
      expect.objectContaining({ code: 'missing-pack', message: expect.stringContaining('"saltmarsh"') }),
    );
    expect(() => load(other)).toThrow('needs revision');
    expect(load(packs)).toBeTruthy();
  }
});

test('the rest of the builder: status moves, powers, lasting statuses, side effects and blocks', () => {
  const pack = definePack({
    name: 'kit',
    emerald(rules) {
      const hexed = rules.status('Hexed', { lasting: true });
      const balm = rules.sideEffect('Balm', { turns: 2, endOfTurn: (fighter) => void fighter.heal(5) });
      rules.moveEffect('hex', { use: (_user, target) => hexed.start(target) });
      rules.moveEffect('reap', {
        power: (_user, target) => (hexed.has(target) ? 200 : 10),
        secondary: (_user, target) => void target.inflict('brn'),
      });
      rules.ability('Serene', {
        onEntry: (holder) => void balm.start(holder),
        blocksStatus: () => true,
        blocksMove: (_holder, move) => move.id === 'pound',
      });
    },
    data: {
      game: 'emerald',
      moves: [
        { name: 'Hex', type: 'Ghost', power: 0, pp: 5, effect: 'hex' },
        { name: 'Reap', type: 'Normal', power: 1, pp: 5, effect: 'reap' },
      ],
    },
  });
  const duel = scenario('emerald', {
    packs: [pack],
    p1: 'Mew',
    p2: ['Snorlax', { species: 'Muk', ability: 'Serene', hp: 200 }],
  });
  const [, weak] = duel.damageRange({ p1: 'Reap' });
  expect(duel.play({ p1: 'Hex' })).toShow('start p2a hexed');
  expect(duel.play({ p1: 'Pound', p2: 'switch 2' })).toShow(
    'fieldstart p2 balm',
    'blocked p2a ability:serene',
    'heal p2a 5 effect:balm',
  );
  const spared = duel.play({ p1: 'Reap' });
  expect(spared).toShow('fieldend p2 balm');
  expect(spared).not.toShow('status');
  expect(duel.play({ p1: 'Hex', p2: 'switch 1' })).toShow('fail');
  expect(duel.damageRange({ p1: 'Reap' })[1]).toBeGreaterThan(10 * weak);
  expect(duel.play({ p1: 'Reap' })).toShow('status p2a brn move:reap');
  duel.play({ p1: 'Fissure' });
  expect(duel.active('p2')).not.toHaveProperty('effects.hexed');
});

test('a misspelt hook is refused, since it would never be called', () => {
  const pack = definePack({ name: 'typo', emerald: (rules) => rules.ability('Odd', { endofturn() {} }) });
  expect(() => getDex('emerald', [pack])).toThrow('Did you mean endOfTurn?');
});

test("code that is named for a generation's other game is told its name", () => {
  expect(() => definePack({ name: 'mine', firered() {} })).toThrow('pack, firered: Call this function emerald.');
});

test("a built-in pack's name is the switches that load it again", async () => {
  const cases = [['Moody', 'scald'], ['-moody'], ['all', 'same-gender=Static'], []];
  const names = cases.map((switches) => builtInPack('later', switches).name);
  expect(names).toEqual(['later:scald,moody', 'later:-moody', 'later:all,same-gender=static', 'later:-all']);
  for (const name of names) expect(await loadPacks([name])).toMatchObject([{ name }]);
});
