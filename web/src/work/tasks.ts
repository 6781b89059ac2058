// The work that is too long for the page's own thread. Each task takes and gives plain data.
import { loadBattle, POSITIONS, type BattleSetup, type Pack, type Position, type StoredBattle } from 'tallgrass';
import {
  advise,
  adviseFollower,
  aiOdds,
  calculate,
  choiceRisks,
  damageOdds,
  matchups,
  pairUp,
  simulate,
  wildOdds,
  type Advice,
  type AdviceOptions,
  type CalculationOptions,
  type Example,
  type RiskOptions,
  type Simulation,
  type StoredFollower,
  type Tally,
} from 'tallgrass/analysis';
import { attempt } from '../attempt.js';
import type { CalculationPosition } from '../state/calculation-setup.js';
import { withPacks } from '../state/fight-setup.js';
import { followerOf, FOLLOWING } from './following.js';
import { SOLVING } from './solving.js';

type Packs = readonly Pack[];

const SEARCH_STRIDE = 50;

export const BATTLES_A_PAGE = 8;

interface BadBattleSearch {
  readonly simulation: Simulation;
  readonly kind: Example;
  readonly first: number;
  readonly end: number;
}

interface Repertoire {
  readonly first: readonly string[];
  readonly moves: readonly string[];
}

interface CalculationTask extends CalculationPosition {
  readonly attacker: Position;
  readonly steps: readonly string[];
  readonly options?: CalculationOptions;
}

interface AdviceTask extends AdviceOptions {
  readonly stored: StoredBattle;
  /** A real battle, of which `stored` is only the likeliest position. */
  readonly followed?: StoredFollower | undefined;
}

export const TASKS = {
  ...SOLVING,
  ...FOLLOWING,

  playBatch: (
    { simulation, first, battles }: { simulation: Simulation; first: number; battles: number },
    packs: Packs,
  ) => simulate(withPacks(simulation, packs), battles, first),

  /** The first few battles from `first` that went wrong in this way, each with a tally of its own. */
  badBattles: ({ simulation, kind, first, end }: BadBattleSearch, packs: Packs) => {
    const packed = withPacks(simulation, packs);
    const found: { index: number; tally: Tally }[] = [];
    for (let next = first; next < end && found.length < BATTLES_A_PAGE;) {
      const battles = Math.min(SEARCH_STRIDE, end - next);
      const index = simulate(packed, battles, next).examples[kind];
      if (index !== null) found.push({ index, tally: simulate(packed, 1, index) });
      next = index === null ? next + battles : index + 1;
    }
    return found;
  },

  matchups: (setup: BattleSetup, packs: Packs) => matchups({ ...setup, packs }),

  /** Each move of the two Pokémon against the other, after whatever each uses first. */
  moveDamage: ({ setup, edit, fighters }: CalculationPosition & { fighters: readonly Repertoire[] }, packs: Packs) =>
    fighters.map(({ first, moves }, side) =>
      moves.map((move) => {
        const pairing = pairUp({ ...setup, packs }, { edit, attacker: POSITIONS[side], steps: [...first, move] });
        return damageOdds(pairing.battle, move, { ...pairing.combatants, after: first });
      }),
    ),

  calculation: ({ setup, edit, attacker, steps, options }: CalculationTask, packs: Packs) => {
    const pairing = pairUp({ ...setup, packs }, { edit, attacker, steps });
    return { ...calculate(pairing, options), assumptions: pairing.assumptions };
  },

  aiOdds: (stored: StoredBattle, packs: Packs) => {
    const battle = loadBattle(stored, packs);
    return { ai: aiOdds(battle), wild: wildOdds(battle) };
  },

  /** Of the one choice that `choices` gives for `position`. */
  risk: ({ stored, ...options }: { stored: StoredBattle } & RiskOptions, packs: Packs) =>
    choiceRisks(loadBattle(stored, packs), options)[0],

  /** A strategy is refused once the party has been edited, and the adviser then does without it. */
  advice: ({ stored, followed, strategy, ...options }: AdviceTask, packs: Packs) => {
    const ask = (given: AdviceOptions): Advice =>
      followed ? adviseFollower(followerOf(followed, packs), given) : advise(loadBattle(stored, packs), given);
    return (strategy && attempt(() => ask({ ...options, strategy })).value) ?? ask(options);
  },
};
