// What must hold at every stop of every battle, in every game.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { enumerate } from './analysis/enumerate.js';
import { Fraction } from './analysis/fraction.js';
import { Dice } from './analysis/players/dice.js';
import { machineOf } from './core/live-battle.js';
import { faultsOf } from './core/stored.js';
import { createBattle, loadBattle, TallgrassError } from './index.js';
import {
  EVERY_FORMAT,
  formatName,
  randomAnswers,
  randomPacks,
  randomSetup,
  spellAnswers,
} from './testing/random-battles.fixture.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 25);
const MOST_STOPS = 60;

const words = (battle) => Array.from(machineOf(battle).s).join();
const throughJson = (battle) => JSON.parse(JSON.stringify(battle));

const CASES = EVERY_FORMAT.flatMap((format) => [
  [formatName(format), format, false],
  [`${formatName(format)} with random pack rules`, format, true],
]);

describe.each(CASES)('%s', (_, format, hasPacks) => {
  /** `check` is given each stop with legal answers to it, and plays them. */
  function atEveryStop(check, { runs = RUNS, stops = MOST_STOPS } = {}) {
    const property = fc.property(fc.noBias(fc.nat()), (seed) => {
      const dice = new Dice().reset(seed);
      const setup = randomSetup(dice, format, hasPacks ? randomPacks(dice, format.game) : []);
      const battle = createBattle(setup);
      for (let stop = 0; stop < stops && battle.request; stop++)
        check(battle, randomAnswers(battle, dice), setup, dice);
    });
    fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
  }

  test('random play keeps HP, PP and stages in range, and breaks no invariant', () => {
    atEveryStop((battle, answers) => {
      battle.step(spellAnswers(battle, answers));
      expect(faultsOf(machineOf(battle))).toEqual([]);
      if (format.kind !== 'wild') expect(['fled', 'caught']).not.toContain(battle.result);
      // Red's PP wraps from 0 to 63.
      const mostPp = (move) => (battle.dex.generation === 1 ? 63 : move.maxPp);
      for (const { party, active } of battle.view().sides) {
        expect(party.filter(({ hp, maxHp }) => hp < 0 || hp > maxHp)).toEqual([]);
        expect(party.flatMap(({ moves }) => moves).filter((move) => move.pp < 0 || move.pp > mostPp(move))).toEqual([]);
        expect(active.flatMap(({ boosts }) => Object.values(boosts)).filter((stage) => Math.abs(stage) > 6)).toEqual(
          [],
        );
      }
    });
  });

  test('a position that is asked has something to choose', () => {
    atEveryStop((battle, answers) => {
      expect(Object.keys(spellAnswers(battle, answers))).toEqual(battle.asked);
      battle.fastStep(...answers);
    });
  });

  test('E120 a clone and a JSON round trip play on identically, whether or not anyone listens', () => {
    atEveryStop((battle, answers, { packs }) => {
      const clone = battle.clone();
      const loaded = loadBattle(throughJson(battle), packs);
      expect(words(loaded)).toBe(words(battle));
      const choices = spellAnswers(battle, answers);
      expect(loaded.step(choices)).toEqual(battle.step(choices));
      clone.fastStep(...answers);
      expect(words(clone)).toBe(words(battle));
      expect(words(loaded)).toBe(words(battle));
    });
  });

  test('the events account for every change of HP', () => {
    atEveryStop((battle, answers) => {
      const partyHp = () => battle.view().sides.map(({ party }) => party.map(({ hp }) => hp));
      const hp = partyHp();
      for (const event of battle.step(spellAnswers(battle, answers))) {
        const side = hp[event.position?.startsWith('p1') ? 0 : 1];
        if (event.type === 'levelup') side[event.slot - 1] = event.hp;
        if (event.type !== 'damage' && event.type !== 'heal') continue;
        expect(event.before, JSON.stringify(event)).toBe(side[event.slot - 1]);
        side[event.slot - 1] = event.after;
      }
      expect(hp).toEqual(partyHp());
    });
  });

  test('E118 the party after any stop can start another battle', () => {
    atEveryStop(
      (battle, answers, setup) => {
        battle.fastStep(...answers);
        const party = battle.party('p1', { live: true }).slice(0, setup.sides[0].party.length);
        if (party.filter(({ hp }) => hp !== 0).length < (format.doubles ? 2 : 1)) return;
        const next = createBattle({ ...setup, sides: [{ party, partner: setup.sides[0].partner }, setup.sides[1]] });
        expect(next.party('p1').map(({ species, level, moves }) => [species, level, moves])).toEqual(
          party.map(({ species, level, moves }) => [species, level, moves]),
        );
      },
      { runs: Math.ceil(RUNS / 3) },
    );
  });

  test('a tampered battle is refused, or is safe to play', () => {
    atEveryStop((battle, answers, { packs }, dice) => {
      const stored = throughJson(battle);
      tamper(stored.state, dice);
      battle.fastStep(...answers);
      let loaded;
      try {
        loaded = loadBattle(stored, packs);
      } catch (error) {
        expect(error).toBeInstanceOf(TallgrassError);
        return;
      }
      for (let stop = 0; stop < 4 && loaded.request; stop++) {
        loaded.view();
        loaded.step(spellAnswers(loaded, randomAnswers(loaded, dice)));
        expect(faultsOf(machineOf(loaded))).toEqual([]);
      }
    });
  });

  test.runIf(!format.doubles)("a turn's outcomes weigh exactly 1, and enumerating them changes nothing", () => {
    let enumerated = 0;
    atEveryStop(
      (battle, answers) => {
        const before = words(battle);
        const branches = enumerate(machineOf(battle), answers, { budget: 30_000 });
        expect(words(battle)).toBe(before);
        if (branches) expect(Fraction.sum(branches.map(({ chance }) => chance))).toBeFraction(1, 1);
        if (branches) enumerated++;
        battle.fastStep(...answers);
      },
      { runs: Math.ceil(RUNS / 5), stops: 4 },
    );
    expect(enumerated).toBeGreaterThan(0);
  });
});

/** Changes, removes or swaps one value somewhere in a stored state. */
function tamper(state, dice) {
  const places = [];
  const visit = (node) => {
    for (const [key, value] of Object.entries(node)) {
      places.push([node, key]);
      if (typeof value === 'object' && value !== null) visit(value);
    }
  };
  visit(state);
  const [node, key] = dice.pick(places);
  const alike = places.map(([other, name]) => other[name]).filter((value) => typeof value === typeof node[key]);
  node[key] = structuredClone(
    dice.pick([null, dice.pick(alike), dice.pick(alike), dice.below(8), dice.below(1000), -1]),
  );
}
