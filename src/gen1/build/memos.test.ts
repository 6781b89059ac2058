import { expect, test } from 'vitest';
import { Dice } from '../../analysis/players/dice.js';
import { machineOf } from '../../core/live-battle.js';
import { listen } from '../../core/machine.js';
import { createBattle } from '../../index.js';
import { randomAnswers, randomSetup } from '../../testing/random-battles.fixture.js';
import { meanDamage, estimateMoves } from '../damage/estimate.js';
import { hitChance } from '../damage/odds.js';
import { OVERKILL, sumOverRolls } from '../damage/rolls.js';
import { has, hpOf, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Has } from '../state/offsets.js';
import { ppLeft } from '../state/pp.js';

/** Calls `visit` at each stop of some random trainer battles, with the answers that are about to be played. */
function atEachStop(
  visit: (battle: ReturnType<typeof createBattle>, answers: [number, number, number, number]) => void,
) {
  const dice = new Dice().reset(5);
  for (let i = 0; i < 60; i++) {
    const battle = createBattle(randomSetup(dice, { game: i % 2 ? 'red' : 'yellow', kind: 'trainer', doubles: false }));
    while (battle.result === null && battle.turn < 40) {
      const answers = randomAnswers(battle, dice);
      visit(battle, answers);
      battle.fastStep(...answers);
    }
  }
}

test('an expected damage that was kept is the one that the formula gives now', () => {
  const kept = new Float64Array(4);
  const wrong: string[] = [];
  atEachStop((battle) => {
    const b = machineOf(battle) as Gen1Machine;
    if (has(b, Battler.P2, Has.Substitute) || hpOf(b, Battler.P2) === 0) return;
    estimateMoves(b, Battler.P1, kept);
    kept.forEach((damage, slot) => {
      const move = b.rules.moves[b.s[Battler.P1 + Active.Moves + slot]];
      if (move.use || move.estimate || ppLeft(b.s[Battler.P1 + Active.Pp], slot) === 0) return;
      if (damage !== (meanDamage(b, Battler.P1, move, 1) * hitChance(b, Battler.P1, move)) / 256) wrong.push(move.id);
    });
  });
  expect(wrong).toEqual([]);
});

test('the AI chooses alike from kept scores and, under a listener, from fresh ones', () => {
  let differences = 0;
  atEachStop((battle, answers) => {
    const [quiet, heard] = [battle.clone(), battle.clone()];
    quiet.fastStep(...answers);
    listen(machineOf(heard), () => heard.fastStep(...answers));
    if (quiet.hash() !== heard.hash()) differences++;
  });
  expect(differences).toBe(0);
});

test('the sum over the rolls is that of the 39 taken one by one', () => {
  const dice = new Dice().reset(1);
  for (let i = 0; i < 300; i++) {
    const [damage, hits] = [2 + dice.below(OVERKILL - 1), 1 + dice.below(3)];
    const hp = 1 + Math.min(998, Math.floor(damage * hits * (0.8 + dice.below(25) / 100)));
    const rolls = Array.from({ length: 39 }, (_, roll) =>
      Math.min(Math.floor((damage * (217 + roll)) / 255) * hits, hp),
    );
    expect(sumOverRolls(damage, hits, hp)).toBe(rolls.reduce((sum, dealt) => sum + dealt));
  }
});
