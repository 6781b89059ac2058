import { expect, test } from 'vitest';
import { scenario } from '../../testing/index.js';
import { duel } from '../build/duel.fixture.js';

const frail = { hp: 1 };

test('when both sides replace at once, one who falls to Spikes is replaced again', () => {
  const battle = duel([{ side: { spikes: 1 } }, frail, {}], [frail, {}]);
  battle.play({ p1: 'Explosion' });
  expect(battle.play({ p1: 'switch 2', p2: 'switch 2' })).toShow('switch p1a 2', 'faint p1a');
  expect(battle.battle.asked).toEqual(['p1a']);
  expect(battle.play({ p1: 'switch 3' })).toShow('switch p1a 3', 'switch p2a 2');
  expect(battle.battle.request).toBe('turn');
});

test('a fall to Spikes at the end of the turn wipes the last move of the first position still in play', () => {
  const dying = { species: 'Mew', moves: ['splash'], hp: 1, status: 'psn' as const };
  const idle = { species: 'Chansey', moves: ['splash'] };
  const battle = scenario('emerald', {
    doubles: true,
    p1: [dying, 'Mew'],
    p2: { trainer: 'calvin1', party: [idle, dying, { ...idle, hp: 1 }], effects: { spikes: 1 } },
  });
  expect(battle.play()).toShow('move p2a splash', 'faint p1a', 'switch p2b 3', 'faint p2b');
  expect(battle.play({ p1b: 'Encore' })).toShow('move p1b encore', 'fail');
});

test('a White Herb that acts as Baton Pass ends spares the next Pokémon in from Spikes', () => {
  const battle = duel([{ side: { spikes: 1 }, boosts: { atk: -1 } }, { item: 'White Herb' }]);
  battle.play({ p1: 'Baton Pass' });
  expect(battle.play({ p1: 'switch 2' })).toShow('damage p1a move:spikes', 'item p1a whiteherb');
  expect(battle.play({ p1: 'switch 1' })).not.toShow('damage');
});

test('reviving one on the bench brings an empty position back into play', () => {
  const battle = scenario('emerald', {
    p1: {
      party: ['Mew', { species: 'Mew', hp: 0 }, { species: 'Mew', hp: 0 }],
      active: [{ slot: 1 }],
      bag: { revive: 1 },
    },
    p2: { trainer: 'tateandliza1' },
  });
  battle.play({ p1: 'item revive 3', p2a: 'pass', p2b: 'pass' });
  expect([battle.battle.request, battle.battle.asked]).toEqual(['replace', ['p1b']]);
});
