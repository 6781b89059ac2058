import { expect, test } from 'vitest';
import { duel, turns } from '../build/duel.fixture.js';

test('E5 sleep lasts a counter of 2 to 5, and Rest sets 3', () => {
  const counter = (move, luck, seat) => {
    const battle = duel({ hp: 1 });
    battle.play({ p1: move }, luck);
    return battle.pokemon(seat).sleepTurns;
  };
  expect([0, 1, 2, 3].map((sleep) => counter('Spore', { sleep }, 'p2'))).toEqual([2, 3, 4, 5]);
  expect(counter('Rest', {}, 'p1')).toBe(3);
});

test.each([{ ability: 'Insomnia' }, { ability: 'Vital Spirit' }, { effects: { uproar: 3 }, moves: ['uproar'] }])(
  'E5 sleep is prevented by %j',
  (target) => {
    const lines = duel({}, target).play({ p1: 'Spore' });
    expect(lines).toShow('blocked p2a');
    expect(lines).not.toShow('status');
  },
);

test.each([
  ['Pickup', 4],
  ['Early Bird', 2],
])('E6 with %s a counter of 5 costs %i turns, and the sleeper moves as it wakes', (ability, lost) => {
  const battle = duel({ ability, status: 'slp', sleepTurns: 5 });
  for (const lines of turns(battle, lost, { p1: 'Tackle' })) expect(lines).toShow('cant p1a status:slp');
  expect(battle.play({ p1: 'Tackle' })).toShow('cure p1a slp', 'move p1a tackle');
});

test('E7 a sleeper can use Snore and Sleep Talk, and can switch', () => {
  const battle = duel([{ status: 'slp', sleepTurns: 7, moves: ['snore', 'sleeptalk'] }, {}]);
  expect(battle.play({ p1: 'Snore' })).toShow('move p1a snore', 'damage p2a');
  expect(battle.play({ p1: 'Sleep Talk' })).toShow('move p1a sleeptalk', 'move p1a snore');
  expect(battle.play({ p1: 'switch 2' })).toShow('switch p1a 2');
});

test('E36 Nightmare takes a quarter each turn, until its victim wakes', () => {
  const battle = duel({}, { status: 'slp', sleepTurns: 2 });
  expect(battle.play({ p1: 'Nightmare', p2: 'Splash' })).toShow('damage p2a 80 effect:nightmare');
  expect(battle.play({ p2: 'Splash' })).not.toShow('damage');
});

test('E42 Yawn brings sleep at the end of the next turn', () => {
  const battle = duel();
  expect(battle.play({ p1: 'Yawn' })).not.toShow('status');
  expect(battle.play()).toShow('status p2a slp move:yawn');
});

test('an Uproar stops the sleep of Effect Spore too', () => {
  const battle = duel({}, { ability: 'Effect Spore', effects: { uproar: 3 }, moves: ['uproar'] });
  expect(battle.play({ p1: 'Pound' }, { effectSpore: true, sporeStatus: 0 })).not.toShow('status');
});
