// Battles saved by earlier releases. Never write a fixture again: a new format version gets new ones beside these.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadBattle, type Battle } from './index.js';

// prettier-ignore
const SAVED = [
  {
    name: 'red-trainer-v1',
    saved: { turn: 6, hp: [[0, 44], [18, 59]] },
    foe: { status: 'brn', boosts: { atk: -1, def: 1, accuracy: -1 } },
    end: { turn: 10, hp: [[0, 0], [0, 47]] },
  },
  {
    name: 'red-link-v1',
    saved: { turn: 6, hp: [[0, 323, 353, 32, 413, 363], [0, 349, 393, 393, 463, 333]] },
    foe: { status: 'par', effects: { reflect: true } },
    end: { turn: 31, hp: [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 19]] },
  },
  {
    name: 'emerald-trainer-v1',
    saved: { turn: 14, hp: [[26, 0, 0], [13, 33, 37]] },
    foe: { status: 'par', boosts: { atk: -2, def: 3 }, effects: { defensecurl: true } },
    end: { turn: 16, hp: [[0, 0, 0], [6, 33, 37]] },
  },
  {
    name: 'emerald-doubles-v1',
    saved: { turn: 6, hp: [[0, 197, 325, 257, 103, 350], [230, 193, 0, 247, 262, 128]] },
    foe: { effects: { leechseed: true, taunt: 1 } },
    end: { turn: 12, hp: [[0, 0, 0, 0, 0, 0], [178, 153, 0, 0, 262, 0]] },
  },
];

const open = (name: string) =>
  loadBattle(JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8')));

const standing = (battle: Battle) => ({
  turn: battle.turn,
  hp: battle.view().sides.map(({ party }) => party.map(({ hp }) => hp)),
});

/** Everyone takes the first option that is not a forfeit, nor the partner's switch. */
function playOut(battle: Battle): Battle {
  while (battle.result === null) {
    const choices = {};
    for (const at of battle.asked) {
      const isTaken = (option) => option.startsWith('switch') && option === choices[`${at.slice(0, 2)}a`];
      choices[at] = battle.options(at).find((option) => option !== 'run' && !isTaken(option));
    }
    battle.step(choices);
  }
  return battle;
}

describe.each(SAVED)('$name', ({ name, saved, foe, end }) => {
  test('opens in the position in which it was saved', () => {
    const battle = open(name);
    expect(standing(battle)).toEqual(saved);
    expect(battle.view().sides[1].active.at(-1)).toMatchObject(foe);
  });

  test('plays on with the luck that it had coming', () => {
    expect(standing(playOut(open(name)))).toEqual(end);
  });
});
