import { expect, test } from 'vitest';
import { Dice } from '../../analysis/players/dice.js';
import { formatName, FORMATS, randomSetup } from '../../testing/random-battles.fixture.js';
import { playOurs } from './bot.fixture.js';

/** Some random teams can never end a battle, such as two ghosts that have only Struggle in Red. */
const TURNS = 300;

test.each(FORMATS.map((format) => [formatName(format), format] as const))(
  'a bot that sees only requests finishes %s battles with no choice refused',
  (_, format) => {
    const wanted = format.kind === 'link' ? 1000 : 60;
    const dice = new Dice().reset(2);
    let played = 0;
    for (let finished = 0; finished < wanted && played < 2 * wanted; played++)
      finished += Number(playOurs(randomSetup(dice, format), dice, TURNS).isFinished);
    expect(played).toBeLessThan(1.1 * wanted);
  },
  600_000,
);
