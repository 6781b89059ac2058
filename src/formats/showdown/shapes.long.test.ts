import { Dex } from '@pkmn/sim';
import { expect, test } from 'vitest';
import { Dice } from '../../analysis/players/dice.js';
import { getDex } from '../../index.js';
import { playOurs, playShowdown } from './bot.fixture.js';
import { shapesOf, trialsOf } from './shapes.fixture.js';

const TURNS = 20;
/** How many battles Showdown gets, of each trial in which we wrote a line, to write the like. */
const TRIES = 30;

test.each(['red', 'emerald'])('for every move, ability and item of %s, Showdown writes lines of our shapes', (game) => {
  const dex = getDex(game);
  const showdown = Dex.forGen(dex.generation);
  const dice = new Dice().reset(1);
  const theirs = new Set<string>();
  const unmatched = new Map<string, string>();
  for (const { name, setup } of trialsOf(dex, (kind, id) => showdown[kind].get(id).exists)) {
    const [, , log] = playOurs({ ...setup, seed: dice.next() }, dice, TURNS, { whole: true }).logs;
    const lines = log.filter((line) => !line.startsWith('|tier|'));
    const ours = [...new Set(lines.flatMap((line) => shapesOf(line, dex)))];
    const isNew = (shape: string) => !theirs.has(shape);
    for (let tries = 0; tries < TRIES && ours.some(isNew); tries++) {
      for (const line of playShowdown(setup, dex.generation, dice, TURNS))
        for (const shape of shapesOf(line, dex)) theirs.add(shape);
    }
    for (const shape of ours.filter(isNew)) unmatched.set(shape, name);
  }
  expect(theirs.size).toBeGreaterThan(50);
  expect([...unmatched].filter(([shape]) => !theirs.has(shape))).toEqual([]);
});
