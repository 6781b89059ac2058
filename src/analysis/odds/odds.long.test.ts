import { expect, test } from 'vitest';
import type { Battle } from '../../index.js';
import { duel } from '../duel.fixture.js';
import { aiOdds, choiceRisks, damageOdds, preview, turnOdds, wildOdds } from '../index.js';
import { Dice } from '../players/dice.js';

const PLAYS = 3000;

/** Expects real play to show something as often as `chance` says, within five standard errors. */
function expectRate(chance: number, happens: (seed: number) => boolean) {
  const dice = new Dice().reset(1);
  const rate = Array.from({ length: PLAYS }).filter(() => happens(dice.next())).length / PLAYS;
  expect(Math.abs(rate - chance)).toBeLessThanOrEqual(5 * Math.sqrt((chance * (1 - chance)) / PLAYS));
}

function decisionOf(battle: Battle, seed: number) {
  return preview(battle, { p1a: 'move 1' }, seed).events.find((event) => event.type === 'decision')?.choice;
}

test("Red's AI odds include the item that replaces its move, and its scores", () => {
  const [{ choices, scores }] = aiOdds(duel('red', { species: 'Charmander' }, { trainer: 'misty1' }));
  expect(choices.map(({ choice, fraction }) => [choice, fraction])).toEqual([
    ['move 2', '3/4'],
    ['item xdefend', '1/4'],
  ]);
  expect(scores.map(({ mean }) => mean)).toEqual([10, 9]);
});

test.each(['roxanne1', 'wattson1', 'norman1', 'sidney', 'wallace'])(
  "Emerald's AI odds are exact, and agree with play: %s",
  (trainer) => {
    const battle = duel('emerald', { species: 'Linoone', level: 40 }, { trainer });
    const [{ exact, choices, scores }] = aiOdds(battle);
    expect([exact, scores.length]).toEqual([true, 4]);
    for (const { choice, chance } of choices) expectRate(chance, (seed) => decisionOf(battle, seed) === choice);
  },
);

test('each foe in a double battle has its own odds, and a link battle has none', () => {
  const party = ['Swampert', 'Absol'].map((species) => ({ species, level: 42, moves: ['Splash'] }));
  expect(
    aiOdds(duel('emerald', { party }, { trainer: 'tateandliza1' }), { samples: 200 }).map(({ position }) => position),
  ).toEqual(['p2a', 'p2b']);
  expect(aiOdds(duel('red', { species: 'Mew' }, { species: 'Mew' }))).toEqual([]);
});

test('"am I dead to a crit?": the risk of each choice is against the worst reply', () => {
  const foe = { species: 'Machamp', moves: ['Growl', 'Strength'] };
  const { damage } = damageOdds(duel('emerald', { species: 'Snorlax' }, foe), 2, { attacker: 'p2a' });
  const party = [
    { species: 'Snorlax', moves: ['Splash'], hp: damage.max + 1 },
    { species: 'Gengar', moves: ['Lick'] },
  ];
  const [stay, leave] = choiceRisks(duel('emerald', { party }, foe));
  expect(stay).toMatchObject({
    choices: { p2a: 'move 2' },
    faints: [{ side: 'p1', slot: 1, fraction: '1/16', needsCrit: true }],
  });
  expect(leave).toMatchObject({ choice: 'switch 2', faints: [] });
});

test('the risk covers the end of a turn that stops for a replacement', () => {
  const p1 = { species: 'Jolteon', moves: ['Swift'], hp: 1, status: 'psn' as const };
  const p2 = {
    party: [
      { species: 'Pidgey', moves: ['Splash'], hp: 1 },
      { species: 'Onix', moves: ['Splash'] },
    ],
  };
  const [{ faints }] = choiceRisks(duel('emerald', p1, p2));
  expect(faints).toMatchObject([
    { side: 'p1', chance: 1, needsCrit: false },
    { side: 'p2', chance: 1 },
  ]);
});

test.each(['red', 'emerald'] as const)('in %s the odds of a catch and of an escape agree with play', (game) => {
  const player = { party: [{ species: 'Slowpoke', level: 20, moves: ['Splash'] }], bag: { greatball: 1 } };
  const battle = duel(game, player, { species: 'Pidgeotto', level: 20, hp: 30 }, { kind: 'wild' });
  const { balls, flee } = wildOdds(battle)!;
  const chanceWith = (id: string) => balls.find(({ ball }) => ball === id)!.chance;
  expect(chanceWith('masterball')).toBe(1);
  expect(chanceWith('pokeball')).toBeLessThan(chanceWith('greatball'));
  expectRate(
    chanceWith('greatball'),
    (seed) => preview(battle, { p1a: 'item greatball' }, seed).battle.result === 'caught',
  );
  expectRate(flee.chance, (seed) => preview(battle, { p1a: 'run' }, seed).battle.result === 'fled');
  expect(wildOdds(duel(game, { species: 'Mew' }, { species: 'Mew' }))).toBeNull();
});

test('sampled outcomes hold no states, and each gives the same battle whenever it is asked', () => {
  const wagger = { species: 'Clefable', moves: ['Metronome'] };
  const battle = duel('emerald', wagger, wagger);
  const before = process.memoryUsage().arrayBuffers;
  const { outcomes } = turnOdds(battle, { p1a: 'move 1', p2a: 'move 1' }, { budget: 1, samples: 4000 });
  expect(outcomes.length).toBeGreaterThan(3000);
  // Their states would take over 10 MB.
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(2e6);
  const hashes = () => outcomes.slice(0, 50).map((outcome) => outcome.battle().hash());
  expect(new Set(hashes()).size).toBe(50);
  expect(hashes()).toEqual(hashes());
});
