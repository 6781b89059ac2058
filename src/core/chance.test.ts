import { describe, expect, test } from 'vitest';
import * as chance from './chance.js';
import { deferred } from './fields.js';
import { drawsBetween, seedFor } from './generator.js';
import { Layout } from './layout.js';
import { Head, Machine } from './machine.js';
import { Runner } from './runner.js';

const LATER = Head.Size;
const MULTIPLIER_INVERSE = 0xeeb9eb65;

const machine = (bits) =>
  new Machine(null, { layout: new Layout(LATER + 1, { later: deferred(LATER, 16) }) }, new Runner(), bits);

/** Sets the generator so that its next draw is this one. */
function nextDrawIs(b, draw) {
  b.s[Head.Generator] = Math.imul((draw << b.drawShift) - 0x6073, MULTIPLIER_INVERSE);
  b.s[Head.Seed] = b.s[Head.Generator];
}

const drawsTaken = (b) => drawsBetween(b.s[Head.Seed], b.s[Head.Generator]);

describe.each([8, 16])('with %i-bit draws', (bits) => {
  const range = 1 << bits;
  const table = chance.drawTable(range, 7, (remainder) => (remainder === 3 ? chance.REDRAW : remainder >> 1));

  test.each(
    Object.entries({
      drawBelow: (b) => chance.drawBelow(b, 'tag', 77),
      drawAtLeast: (b) => chance.drawAtLeast(b, 'tag', 77),
      modBelow: (b) => chance.modBelow(b, 'tag', 100, 30),
      modAtLeast: (b) => chance.modAtLeast(b, 'tag', 3, 1),
      pick: (b) => chance.pick(b, 'tag', 6),
      pickWhere: (b) => chance.pickWhere(b, 'tag', 5, (_, value, mask) => (mask & (1 << value)) !== 0, 0b10110),
      pickFrom: (b) => chance.pickFrom(b, 'tag', table),
      tableBelow: (b) => chance.tableBelow(b, 'tag', table, 2),
    }),
  )('%s tells an oracle the weights that the generator has over all draws', (_, question) => {
    const b = machine(bits);
    let told;
    b.oracle = {
      decide: (_tag, yes, total) => (told = [total - yes, yes]),
      choose: (_tag, weights) => (told = weights),
    };
    question(b);
    b.oracle = null;

    const counted = told.map(() => 0);
    for (let draw = 0; draw < range; draw++) {
      nextDrawIs(b, draw);
      const answer = Number(question(b));
      if (drawsTaken(b) === 1) counted[answer]++;
    }
    expect(counted).toEqual(told);
  });
});

describe('a deferred draw', () => {
  test('is taken at once and answered when read', () => {
    const b = machine(16);
    nextDrawIs(b, 0x1234);
    chance.drawLater(b, LATER);
    expect(drawsTaken(b)).toBe(1);
    expect(chance.laterPick(b, LATER, 'tag', 16)).toBe(4);
    expect(drawsTaken(b)).toBe(1);
  });

  test('is forgotten by reseeding, and hidden from the hash, until it has been read', () => {
    const b = machine(16);
    const { layout } = b.rules;
    const untouched = layout.hash(b.s);
    nextDrawIs(b, 5);
    chance.drawLater(b, LATER);
    expect(layout.hash(b.s)).toBe(untouched);
    chance.reseed(b, 0x7fffffff);
    expect(chance.laterBelow(b, LATER, 'tag', 6)).toBe(false);
    expect(layout.hash(b.s)).not.toBe(untouched);
    chance.reseed(b, 0);
    expect(chance.laterBelow(b, LATER, 'tag', 6)).toBe(false);
  });
});

test('the number of draws follows from two generator states', () => {
  const b = machine(8);
  chance.reseed(b, 0xdeadbeef);
  for (let draws = 0; draws < 70_000; draws++) chance.spend(b);
  expect(drawsTaken(b)).toBe(70_000);
});

test("a run's battles have distinct seeds, which a neighbouring run does not share", () => {
  const seeds = [1, 2].flatMap((run) => Array.from({ length: 5000 }, (_, index) => seedFor(run, index)));
  expect(new Set(seeds).size).toBe(10_000);
});
