import { expect, test } from 'vitest';
import { Action, moveChoice } from '../../core/choice.js';
import { machineOf } from '../../core/live-battle.js';
import { ScriptedLuck } from '../../testing/luck.js';
import { duel, dummy, placed } from '../build/duel.fixture.js';

function workings({ battle }, luck = {}) {
  const b = machineOf(battle);
  b.workings = [];
  b.oracle = new ScriptedLuck(luck);
  battle.fastStep(moveChoice(0), Action.Pass);
  return b.workings.map(({ step, value, detail }) => `${step} ${value}: ${detail}`);
}

test('R27 the workings show each step with its rounding, in the order that it runs', () => {
  const jynx = dummy({ species: 'Jynx', moves: ['Ice Beam'], stats: { spc: 150 } });
  const gyarados = placed({ lightscreen: true }, { species: 'Gyarados', stats: { spc: 150 } });
  expect(workings(duel(jynx, gyarados), { roll: 38 })).toEqual([
    'attack 150: Special in battle',
    'defense 300: Special in battle, doubled by Light Screen',
    'attack 37: a stat is over 255: / 4, then cut to 8 bits',
    'defense 75: a stat is over 255: / 4, then cut to 8 bits',
    "power 95: the move's power",
    'base 41: (2 × 100 / 5 + 2) × 95 × 37 / 75 / 50, at most 997, + 2',
    'stab 61: 41 + 41 / 2',
    'chart 30: Ice on Water: 61 × 5 / 10',
    'chart 60: Ice on Flying: 30 × 20 / 10',
    'roll 51: 60 × 217 / 255',
    'damage 51: p2a',
  ]);
});

test('they tell of a critical hit, an explosion and Reflect, and give damage before it is cut to the HP left', () => {
  const exploding = () => duel(dummy({ moves: ['Explosion'] }), placed({ reflect: true }, { hp: 1 }));
  expect(workings(exploding())).toContain('defense 200: Defense in battle, doubled by Reflect');
  expect(workings(exploding(), { crit: true })).toEqual(
    expect.arrayContaining([
      'crit 2: the level counts twice',
      'defense 50: halved by the explosion',
      'damage 559: p2a',
    ]),
  );
});
