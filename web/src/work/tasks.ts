// The work that is too long for the page's own thread. Each task takes and gives plain data.
import { createBattle, loadBattle, type BattleSetup, type Pack, type StoredBattle } from 'tallgrass';
import {
  advise,
  aiOdds,
  choiceRisks,
  damageOdds,
  knockoutOdds,
  matchups,
  simulate,
  wildOdds,
  type AdviceOptions,
  type Combatants,
  type Example,
  type RiskOptions,
  type Simulation,
  type Tally,
} from 'tallgrass/analysis';
import { withPacks } from '../state/fight-setup.js';

type Packs = readonly Pack[];

/** Past this the library samples, and says so. It is less than its default, since someone is waiting. */
const EFFORT = { budget: 40_000, samples: 2000 };
const KNOCKOUT_USES = 6;
const SEARCH_STRIDE = 50;

export const SETBACKS_A_PAGE = 8;

interface SetbackSearch {
  readonly simulation: Simulation;
  readonly kind: Example;
  readonly first: number;
  readonly end: number;
}

export const TASKS = {
  playBatch: (
    { simulation, first, battles }: { simulation: Simulation; first: number; battles: number },
    packs: Packs,
  ) => simulate(withPacks(simulation, packs), battles, first),

  /** The first few battles from `first` that went wrong in this way, each with a tally of its own. */
  setbacks: ({ simulation, kind, first, end }: SetbackSearch, packs: Packs) => {
    const packed = withPacks(simulation, packs);
    const found: { index: number; tally: Tally }[] = [];
    for (let next = first; next < end && found.length < SETBACKS_A_PAGE;) {
      const battles = Math.min(SEARCH_STRIDE, end - next);
      const index = simulate(packed, battles, next).examples[kind];
      if (index !== null) found.push({ index, tally: simulate(packed, 1, index) });
      next = index === null ? next + battles : index + 1;
    }
    return found;
  },

  matchups: (setup: BattleSetup, packs: Packs) => matchups({ ...setup, packs }),

  /** Each move of the two leads against the other. */
  moveDamage: (setup: BattleSetup, packs: Packs) => {
    const battle = createBattle({ ...setup, packs });
    return battle.view().sides.map(({ active: [{ position, moves }] }) => {
      return moves.map((_, slot) => damageOdds(battle, slot + 1, { attacker: position }));
    });
  },

  knockouts: ({ setup, move, attacker }: { setup: BattleSetup; move: number } & Combatants, packs: Packs) =>
    knockoutOdds(createBattle({ ...setup, packs }), [move], { attacker, uses: KNOCKOUT_USES, ...EFFORT }),

  foresee: (stored: StoredBattle, packs: Packs) => {
    const battle = loadBattle(stored, packs);
    return { ai: aiOdds(battle, EFFORT), wild: wildOdds(battle) };
  },

  /** Of the one choice that `choices` gives for `position`. */
  risk: ({ stored, ...options }: { stored: StoredBattle } & RiskOptions, packs: Packs) =>
    choiceRisks(loadBattle(stored, packs), { ...options, ...EFFORT })[0],

  advice: ({ stored, ...options }: { stored: StoredBattle } & AdviceOptions, packs: Packs) =>
    advise(loadBattle(stored, packs), options),
};
