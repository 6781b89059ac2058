import { expect, test } from 'vitest';
import { Head } from '../../core/machine.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { memberAt } from './machine.js';
import { VOLATILES } from './names.js';
import { Active, BAG, Battler, Field, Has, Party, Stat, Status } from './offsets.js';

test("the battle's words start after the core's, and each party ends where the next block starts", () => {
  expect(Field.Phase).toBeGreaterThanOrEqual(Head.Size);
  expect([memberAt(Battler.P1, PARTY_SIZE), memberAt(Battler.P2, PARTY_SIZE)]).toEqual([Battler.P2, BAG]);
});

test('words that the rules read as a run are adjacent', () => {
  const stats = Stat.Special + 1;
  expect([Party.MaxHp + 1, Party.Stats + stats, Party.Moves + MOVE_SLOTS]).toEqual([
    Party.Stats,
    Party.Moves,
    Party.Pp,
  ]);
  expect([Active.Type1 + 1, Active.Moves + MOVE_SLOTS]).toEqual([Active.Type2, Active.Pp]);
});

test('each effect has a bit of its own, clear of the status byte and of the derived flags', () => {
  const flags = VOLATILES.map(({ flag }) => flag);
  expect(flags.reduce((sum, flag) => sum + flag)).toBe(Has.Any);
  expect(flags.reduce((union, flag) => union | flag)).toBe(Has.Any);
  expect(Has.Any & (Status.Any | Has.Trapped | Has.NoHp)).toBe(0);
});

test("every effect's counter lies in the block that leaving the field clears", () => {
  for (const at of VOLATILES.flatMap(({ counter }) => counter?.at ?? [])) {
    expect(at).toBeGreaterThanOrEqual(Active.Counters);
    expect(at).toBeLessThan(Active.End);
  }
});
