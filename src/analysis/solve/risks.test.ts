import { expect, test } from 'vitest';
import { createBattle, type BattleSetup } from '../../index.js';
import { simulate } from '../index.js';
import { againstBrock, SQUIRTLE } from '../sim/fights.fixture.js';
import { RiskFinder } from './risks.js';

const finder = (setup: BattleSetup, precious = 0b111) => new RiskFinder({ setup }, precious).play(60);

test('the battles that go wrong are those that a simulation does not count as flawless', () => {
  const setup = againstBrock({ party: [{ ...SQUIRTLE, level: 7, moves: ['Tackle', 'Bubble'], hp: 12 }] });
  const { losses } = finder(setup);
  expect(losses).toBe(60 - simulate({ setup }, 60).flawless);
  expect(losses).toBeGreaterThan(5);
});

test('when everyone is expendable, only a defeat is a loss', () => {
  expect(finder(againstBrock(), 0).losses).toBe(simulate({ setup: againstBrock() }, 60).wins.p2);
});

test.each(['red', 'emerald'])(
  'in %s, a risk names the critical hit that alone can kill, and its battle shows it',
  (game) => {
    const stats = { hp: 20, spe: 1, def: 20 };
    const foe = { species: 'Geodude', level: 20, moves: ['Pound'], hp: 1, stats: { atk: 25 } };
    const party = [{ species: 'Mew', level: 5, moves: ['Swift'], hp: 13, stats }];
    const setup: BattleSetup = { game, kind: 'wild', sides: [{ party }, { party: [foe] }] };
    const [risk, ...others] = finder(setup).risks();
    expect([risk.text, risk.share, others]).toEqual([`Geodude's critical Pound on Mew below 70%`, 1, []]);
    const battle = createBattle(risk.example.setup);
    const events = risk.example.choices.flatMap((choices) => battle.step(choices));
    expect([events.some(({ type }) => type === 'crit'), battle.result, battle.turn]).toEqual([
      true,
      'p2',
      risk.example.turn,
    ]);
  },
);
