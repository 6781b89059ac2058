import { expect, test } from 'vitest';
import { duel, dummy } from '../build/duel.fixture.js';

test('Metronome calls any of the 163 moves but itself and Struggle, for one PP', () => {
  const battle = duel(dummy({ moves: ['Metronome'] }));
  const call = (move) => duel().play({ p1: 'Metronome' }, { metronome: battle.battle.dex.moves.ids.indexOf(move) });
  const callable = battle.battle.dex.moves.all.filter(({ id }) => id !== 'metronome' && id !== 'struggle');
  expect(callable).toHaveLength(163);
  for (const { id } of callable) expect(call(id)[2].split(' ')).toContain(id);
  for (const id of ['metronome', 'struggle']) expect(() => call(id)).toThrow(/No draw gives/);
  expect(battle.play({ p1: 'Metronome' })).toShow('move metronome', 'move pound move:metronome', 'damage p2a 35');
  expect(battle.active('p1').moves[0].pp).toBe(9);
});

test("Mirror Move uses the foe's last move, and fails on none or on itself", () => {
  expect(duel().play({ p1: 'Pound', p2: 'Mirror Move' })).toShow('move mirrormove', 'move pound move:mirrormove');
  expect(duel().play({ p1: 'Mirror Move', p2: 'Mirror Move' })).toShow('blocked p1a', 'blocked p2a');
});

test('calling a move while transformed gives the party PP that it never spent', () => {
  const battle = duel(dummy({ moves: ['Transform'] }), dummy({ moves: ['Metronome', 'Mirror Move'] }));
  battle.play({ p1: 'Transform' });
  battle.play({ p1: 'Metronome' });
  expect(battle.pokemon('p1').moves).toMatchObject([{ pp: 10 }]);
});
