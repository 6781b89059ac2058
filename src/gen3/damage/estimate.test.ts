import { expect, test } from 'vitest';
import { Dice } from '../../analysis/players/dice.js';
import { detailOf, moveChoice } from '../../core/choice.js';
import { machineOf } from '../../core/live-battle.js';
import { createBattle } from '../../index.js';
import { randomAnswers, randomSetup } from '../../testing/random-battles.fixture.js';
import { duel } from '../build/duel.fixture.js';
import { bringOut, expectedDamage, rehearse } from '../turn/rehearsal.js';

test('a hit is expected to deal its middle roll, times its chance to hit', () => {
  const b = machineOf(duel({ moves: ['slam'] }).battle);
  // 69 at the best roll, 92% of it at the middle one, and 49,161 draws of 65,536 are below 75 modulo 100.
  expect(expectedDamage(b, 0, 0, moveChoice(0))).toBe((63 * 49161) / 65536);
});

test.each([false, true])('working a plain hit out gives what carrying it out does (doubles: %s)', (doubles) => {
  const dice = new Dice();
  const differences = [];
  const four = new Float64Array(4);
  let attacks = 0;
  for (let seed = 0; seed < Number(process.env.FUZZ_RUNS ?? 25); seed++) {
    const battle = createBattle(randomSetup(dice.reset(seed), { game: 'emerald', kind: 'trainer', doubles }));
    const b = machineOf(battle);
    for (let stop = 0; stop < 12 && battle.request; stop++) {
      battle.view().sides[0].party.forEach(({ hp, moves }, member) => {
        const isOut = member === b.engine.activeSlot(b, 0);
        moves.forEach(({ id, pp }, slot) => {
          if (hp === 0 || pp === 0 || battle.dex.moves.get(id).power === 0) return;
          if (isOut && b.engine.activeMove(b, 0, slot).id !== id) return;
          const choice = moveChoice(slot, doubles ? 1 + 2 * dice.below(2) : -1);
          const copy = machineOf(battle.clone());
          bringOut(copy, 0, member);
          const [quick, slow] = [expectedDamage(b, 0, member, choice), rehearse(copy, 0, slot, detailOf(choice))];
          b.engine.expectedDamages(b, 0, member, detailOf(choice), four);
          if (quick !== slow || four[slot] !== slow) differences.push({ seed, stop, id, quick, slow });
          attacks++;
        });
      });
      battle.fastStep(...randomAnswers(battle, dice));
    }
  }
  expect(differences).toEqual([]);
  expect(attacks).toBeGreaterThan(500);
});
