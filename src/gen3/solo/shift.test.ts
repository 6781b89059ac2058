import { expect, test } from 'vitest';
import { loadBattle } from '../../games/emerald/index.js';
import { IDLE_FOE, PREY, trainer } from './solo.fixture.js';

const SHIFT = { style: 'shift' } as const;
const lead = { species: 'Mew', level: 50, moves: ['pound', 'explosion'] };
const WIN = { p1: 'move 1' };

test('the Shift style names the next foe and offers a switch, whose Intimidate then meets that foe', () => {
  const duel = trainer([lead, 'Gyarados'], [PREY, IDLE_FOE], SHIFT);
  expect(duel.play(WIN)).toShow('faint p2a', 'activate p2a shift chansey');
  expect(loadBattle(duel.battle.toJSON()).options('p1a')).toEqual(['stay', 'switch 2']);
  expect(duel.play({ p1: 'switch 2' })).toShow('switch p1a gyarados', 'switch p2a chansey', 'boost p2a atk -1');
});

test('the player may stay in', () => {
  const duel = trainer([lead, 'Gyarados'], [PREY, IDLE_FOE], SHIFT);
  duel.play(WIN);
  expect(duel.play({ p1: 'stay' })).toEqual([expect.stringMatching(/^switch p2a/)]);
});

test('the Pokémon that is shifted out gets no share of the next foe', () => {
  const duel = trainer([lead, lead], [PREY, PREY], SHIFT);
  duel.play(WIN);
  duel.play({ p1: 'switch 2' });
  duel.play(WIN);
  expect(duel.events.filter(({ type }) => type === 'exp')).toMatchObject([{ slot: 2, gained: 85 }]);
});

test.each([
  ['in the Set style', [lead, lead], {}],
  ['with nobody to send', [lead], SHIFT],
  ['to a rooted Pokémon', { party: [lead, lead], active: [{ effects: { ingrain: true } }] }, SHIFT],
])('no shift is offered %s', (_, player, rest) => {
  expect(trainer(player, [PREY, IDLE_FOE], rest).play(WIN)).toShow('switch p2a chansey');
});

test('no shift is offered when both sides fainted, but one is the next time', () => {
  const duel = trainer([lead, lead, lead], [PREY, PREY, IDLE_FOE], SHIFT);
  duel.play({ p1: 'move 2' });
  expect(duel.play({ p1: 'switch 2' })).toShow('switch p1a', 'switch p2a');
  duel.play(WIN);
  expect(duel.battle.request).toBe('shift');
});

test('a newcomer that falls to Spikes is replaced before the foe comes out', () => {
  const duel = trainer({ party: [lead, { ...lead, hp: 1 }], effects: { spikes: 1 } }, [PREY, IDLE_FOE], SHIFT);
  duel.play(WIN);
  expect(duel.play({ p1: 'switch 2' })).toShow('faint p1a');
  expect(duel.play({ p1: 'switch 1' })).toShow('switch p1a 1', 'switch p2a chansey');
  expect(duel.battle.request).toBe('turn');
});

test('no shift is offered in the turn in which Pursuit knocked out a Pokémon that was leaving, but one is in the next', () => {
  const pursuer = { species: 'Rattata', moves: ['pursuit'], hp: 1, status: 'psn' as const };
  const duel = trainer([{ ...lead, hp: 1 }, lead, lead], [pursuer, PREY, IDLE_FOE], SHIFT);
  expect(duel.play({ p1: 'switch 2' })).toShow('faint p1a', 'switch p1a', 'faint p2a', 'switch p2a');
  duel.play(WIN);
  expect(duel.battle.request).toBe('shift');
});

test('a knockout by Pursuit stops the offer of a shift for that turn only', () => {
  const pursuer = { ...PREY, moves: ['pursuit'] };
  const duel = trainer([{ ...lead, hp: 1 }, lead, lead], [pursuer, IDLE_FOE], SHIFT);
  expect(duel.play({ p1: 'switch 2' })).toShow('faint p1a');
  duel.play(WIN);
  expect(duel.battle.request).toBe('shift');
});

test("when Spikes knock out the newcomer, its replacement's Intimidate is spent before the trainer sends anyone out", () => {
  const party = [lead, { ...lead, hp: 1 }, { species: 'Gyarados', moves: ['splash'] }];
  const duel = trainer({ party, effects: { spikes: 1 } }, [PREY, IDLE_FOE], SHIFT);
  duel.play(WIN);
  duel.play({ p1: 'switch 2' });
  expect(duel.play({ p1: 'switch 3' })).toShow('switch p1a gyarados', 'switch p2a chansey');
  expect(duel.active('p2').boosts).toEqual({});
});

test('if that happens at the very end of a turn, the next turn starts before the trainer has sent anyone out', () => {
  const foes = [{ ...PREY, status: 'psn' as const }, IDLE_FOE];
  const duel = trainer({ party: [lead, { ...lead, hp: 1 }], effects: { spikes: 1 } }, foes, SHIFT);
  duel.play();
  duel.play({ p1: 'switch 2' });
  expect(duel.play({ p1: 'switch 1' })).not.toShow('switch p2a');
  expect(loadBattle(duel.battle.toJSON()).request).toBe('turn');
  expect(duel.play()).toShow('turn 2', 'switch p2a chansey');
});
