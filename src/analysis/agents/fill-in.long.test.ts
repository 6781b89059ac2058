import { expect, test } from 'vitest';
import { machineOf } from '../../core/live-battle.js';
import { faultsOf } from '../../core/stored.js';
import { createBattle, getDex } from '../../index.js';
import {
  FORMATS,
  formatName,
  randomAnswers,
  randomPacks,
  randomSetup,
  spellAnswers,
} from '../../testing/random-battles.fixture.js';
import { Environment } from '../index.js';
import { Dice } from '../players/dice.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 60);

test.each(FORMATS.map((format) => [formatName(format), format]))(
  '%s: a battle filled in at any stop is sound, and plays on',
  (_, format) => {
    const prompting = ['batonpass', 'mimic', 'pursuit', 'spikes', 'explosion'].filter((move) =>
      getDex(format.game).moves.find(move),
    );
    const requests = new Set();
    for (let seed = 0; seed < RUNS; seed++) {
      const dice = new Dice().reset(seed);
      const setup = randomSetup(dice, format, seed % 4 === 3 ? randomPacks(dice, format.game) : []);
      const arm = (set) => ({ ...set, moves: set.moves.with(0, dice.below(2) ? dice.pick(prompting) : set.moves[0]) });
      const sides = setup.sides.map((side) => (side.party ? { ...side, party: side.party.map(arm) } : side));
      const environment = new Environment(createBattle({ ...setup, sides }), { turnLimit: 25 });
      for (
        const { battle } = environment;
        environment.result === null;
        environment.step(spellAnswers(battle, randomAnswers(battle, dice)))
      ) {
        requests.add(battle.request);
        if (battle.request === 'turn' && dice.below(4) > 0) continue;
        const side = dice.pick(environment.sides);
        const guess = environment.fillIn(side, dice.next());
        const where = `seed ${seed}, turn ${battle.turn}, ${battle.request}, ${side}`;
        expect(faultsOf(machineOf(guess)), where).toEqual([]);
        if (battle.request !== 'turn') {
          const optionsIn = (one) => one.asked.map((position) => position.startsWith(side) && one.options(position));
          expect([guess.request, optionsIn(guess)], where).toEqual([battle.request, optionsIn(battle)]);
        }
        for (let stop = 0; stop < 3 && guess.request; stop++) {
          guess.fastStep(...randomAnswers(guess, dice));
          expect(faultsOf(machineOf(guess)), where).toEqual([]);
        }
      }
    }
    expect(requests).toContain('replace');
  },
);
