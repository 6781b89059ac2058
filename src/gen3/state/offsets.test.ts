// What the rules assume about the order of the state's words, where they read or clear several at once.
import { expect, test } from 'vitest';
import { Head } from '../../core/machine.js';
import { Volatile } from './flags.js';
import { Active, Field, SideField, Stat, Stride } from './offsets.js';
import { SIDE_TIMERS } from './ranges.js';
import { bitNumber } from './volatiles.js';

test("the battle's words start where the core's end", () => {
  expect(Field.Phase).toBe(Head.Size);
});

test('the words that are cleared when a Pokémon leaves come in fives', () => {
  expect((Active.End - Active.LockedMove) % (5 * Stride.Active)).toBe(0);
});

test('the side timers fill the eight words that the end of the turn looks through', () => {
  expect(Object.values(SIDE_TIMERS).map((at) => at - SideField.Reflect)).toEqual([0, 2, 4, 6]);
  expect(SideField.Mist).toBe(SideField.Reflect + 4);
});

test('the stats lie in the order of their numbers', () => {
  const offsets = [Active.MaxHp, Active.Attack, Active.Defense, Active.Speed, Active.SpAttack, Active.SpDefense];
  const stats = [Stat.Hp, Stat.Attack, Stat.Defense, Stat.Speed, Stat.SpAttack, Stat.SpDefense];
  expect(offsets).toEqual(stats.map((stat) => Active.MaxHp + stat * Stride.Active));
});

test('the span that Transform copies holds five stats, the species, IVs, ability, types and moves, and no more', () => {
  const copied = [Active.Species, Active.Ivs, Active.Ability, Active.Type1, Active.Type2, Active.Moves];
  expect(copied.every((at) => at > Active.SpDefense && at < Active.Stages)).toBe(true);
  expect((Active.Stages - Active.Attack) / Stride.Active).toBe(5 + 5 + 4);
});

test('there is room for the counter and the source of every volatile effect that has one', () => {
  expect((Active.Sources - Active.Counts) / Stride.Active).toBe(bitNumber(Volatile.Counted) + 1);
  expect((Active.Odds - Active.Sources) / Stride.Active).toBe(bitNumber(Volatile.Sourced) + 1);
});
