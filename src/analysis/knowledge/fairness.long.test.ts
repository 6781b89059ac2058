// Random battles that are thick with hidden counters.
import { describe, expect, test } from 'vitest';
import { machineOf } from '../../core/live-battle.js';
import { faultsOf } from '../../core/stored.js';
import { createBattle, getDex } from '../../index.js';
import { FORMATS, formatName, randomAnswers, randomSetup, spellAnswers } from '../../testing/random-battles.fixture.js';
import { advise, aiOdds, choiceRisks, createPlayer, knownView, turnOdds, unknownsOf, wildOdds } from '../index.js';
import { Dice } from '../players/dice.js';
import { concealed, unseenMoves } from './index.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 1);
// prettier-ignore
const MOVES = [
  'spore', 'hypnosis', 'confuseray', 'thrash', 'wrap', 'disable', 'bide', 'rest', 'encore', 'uproar', 'yawn', 'sleeptalk',
  'batonpass', 'tackle',
];

/** Each stop of some battles, with random answers that are played afterwards. */
function* stopsOf(format, battles) {
  const moves = MOVES.filter((move) => getDex(format.game).moves.find(move));
  for (let seed = 0; seed < battles; seed++) {
    const dice = new Dice().reset(seed);
    const setup = randomSetup(dice, format);
    const arm = (set) => ({
      ...set,
      pp: undefined,
      ppUps: undefined,
      moves: [dice.pick(moves), dice.pick(moves), dice.pick(moves)],
    });
    const sides = setup.sides.map((side) => (side.party ? { ...side, party: side.party.slice(0, 3).map(arm) } : side));
    if (format.kind === 'wild')
      sides[1] = { random: true, party: [{ ...sides[1].party[0], ivs: undefined, dvs: undefined, nature: undefined }] };
    const battle = createBattle({ ...setup, sides });
    for (let stop = 0; stop < 40 && battle.request; stop++) {
      const answers = randomAnswers(battle, dice);
      yield [battle, answers];
      battle.fastStep(...answers);
    }
  }
}

function trueCount(battle, { side, slot, effect }) {
  const { party, active } = battle.view().sides[Number(side === 'p2')];
  return effect === 'sleep' ? party[slot - 1].sleepTurns : active.find((out) => out.slot === slot).effects[effect];
}

describe.each(FORMATS.map((format) => [formatName(format), format]))('%s', (_, format) => {
  test('two battles that differ only in what no player can see get the same odds, advice and play', () => {
    const effort = { budget: 2000, samples: 50 };
    const verdicts = (battle, answers) => ({
      view: knownView(battle),
      turn: JSON.stringify(turnOdds(battle, spellAnswers(battle, answers), effort)),
      ai: aiOdds(battle, effort),
      risks: choiceRisks(battle, effort),
      wild: format.game === 'red' ? null : wildOdds(battle),
      advice: advise(battle, { iterations: 16 }),
      play: ['greedy', 'search'].map((name) => createPlayer(name, 'p1').choose(battle)),
    });
    let compared = 0;
    let stop = 0;
    for (const [battle, answers] of stopsOf(format, 100 * RUNS)) {
      if (stop++ % 7 !== 0 || battle.asked.length === 0 || compared === 5 * RUNS) continue;
      const twin = battle.clone();
      twin.redraw(stop);
      // A wild Pokémon's bar is seen, and not every size of it can draw the same one.
      const isAlike = String(concealed(machineOf(twin)).s) === String(concealed(machineOf(battle)).s);
      // A move that has been chosen and not shown is in neither the view nor what is concealed.
      const hasOtherMove = !isAlike && format.kind !== 'wild';
      if (hasOtherMove) expect(unseenMoves(machineOf(battle))).not.toBe(0);
      else if (!isAlike || JSON.stringify(twin.view()) === JSON.stringify(battle.view())) continue;
      expect(faultsOf(machineOf(twin))).toEqual([]);
      expect(verdicts(twin, answers)).toEqual(verdicts(battle, answers));
      compared++;
    }
    expect(compared).toBe(5 * RUNS);
  }, 120_000);

  test('a hidden counter is at its last turn as often as its odds say', () => {
    const tallies = new Map();
    for (const [battle] of stopsOf(format, 300 * RUNS)) {
      for (const unknown of unknownsOf(battle)) {
        const count = trueCount(battle, unknown);
        expect(unknown.counts.map((possible) => possible.count)).toContain(count);
        // A sleeper on the bench shows the same counter at stop after stop.
        if (!battle.view().sides[Number(unknown.side === 'p2')].active.some(({ slot }) => slot === unknown.slot))
          continue;
        const [{ count: least, chance }] = unknown.counts;
        const tally = tallies.get(unknown.effect) ?? { excess: 0, variance: 0 };
        tally.excess += Number(count === least) - chance;
        tally.variance += chance * (1 - chance);
        tallies.set(unknown.effect, tally);
      }
    }
    expect(tallies.size).toBeGreaterThan(3);
    // Neighbouring stops share a draw, so the spread is wider than for independent ones.
    for (const { excess, variance } of tallies.values())
      expect(Math.abs(excess)).toBeLessThan(7 * Math.sqrt(variance) + 1);
  }, 60_000);
});
