import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import { seedFor } from '../../core/generator.js';
import type { Choices } from '../../core/legal.js';
import type { BattleSetup } from '../../core/setup.js';
import type { StoredBattle } from '../../core/stored.js';
import { createBattle } from '../../games/index.js';
import { betweenFights, settleBetween, type BetweenOptions } from '../between/between-fights.js';
import { inOrder, leadOrder } from '../plan/lead.js';
import { parsePlan } from '../plan/parse-plan.js';
import { PlanPlayer } from '../plan/plan-player.js';
import { rulesFor } from '../plan/priority.js';
import { createPlayer } from '../create-player.js';
import { checkAveraging, withDrawnIvs, type Averaging } from './averaging.js';
import { Fight } from './fight.js';
import { Scorer } from './scorer.js';
import { seatsOf } from './seats.js';
import { checkTurnLimit, firstBattle, setupsOf, simulationOf, type Simulation, type Solved } from './simulation.js';
import type { Tally } from './tally.js';

/** Beyond this, battles would repeat one another's seeds. */
export const MOST_BATTLES = 2 ** 32;
const MOST_FIGHTS = 100;

/** One fight as it was played. `createBattle(setup)`, then `step` with each of the choices, plays it again. */
export interface PlayedFight {
  readonly setup: BattleSetup;
  /** Where the fight was taken up, if it was in progress: `loadBattle(position)` then stands for `createBattle`. */
  readonly position?: StoredBattle;
  readonly choices: readonly Choices[];
}

function checkSimulation(simulation: Simulation): void {
  check.fields(simulation, 'simulation', [
    'setup',
    'position',
    'gauntlet',
    'p1',
    'goal',
    'p2',
    'plan',
    'turnLimit',
    'between',
    'revive',
    'evolve',
    'averageOver',
  ]);
  check.list(simulation.gauntlet ?? [], 'gauntlet', 0, MOST_FIGHTS - 1).forEach((fight, index) => {
    check.fields(fight, `gauntlet[${index}]`, ['opponent', 'kind', 'doubles', 'terrain', 'weather']);
  });
}

function goesOn({ result }: Battle): boolean {
  return result === 'p1' || result === 'caught' || result === 'fled';
}

/** A simulation that has been checked, and is ready to play any of its battles. */
export class Run {
  readonly scorer: Scorer;
  private readonly setups: readonly BattleSetup[];
  private readonly position: StoredBattle | undefined;
  readonly fights: readonly Fight[];
  /** The first fight's setup, with the party in the order that it is brought. */
  private readonly start: BattleSetup;
  private readonly care: Required<BetweenOptions>;
  private readonly averageOver: readonly Averaging[];

  constructor(simulation: Simulation) {
    checkSimulation(simulation);
    const { p2 = 'greedy' } = simulation;
    const turnLimit = checkTurnLimit(simulation.turnLimit);
    const first = firstBattle(simulation);
    const seats = seatsOf(simulation, first);
    this.position = simulation.position;
    this.setups = setupsOf(simulation);
    this.care = settleBetween(simulation, simulation.setup.sides[0]);
    this.averageOver = checkAveraging(simulation.averageOver ?? [], simulation.setup, first.dex);
    if (this.position && this.averageOver.length > 0)
      check.fail('averageOver', 'A battle in progress has its DVs and IVs.');
    const battles = [first, ...this.setups.slice(1).map(createBattle)];
    const plan = simulation.plan === undefined ? null : parsePlan(simulation.plan, battles);
    this.fights = this.setups.map((setup, index) => {
      const rules = plan ? rulesFor(plan, index) : [];
      const order = leadOrder([...rules, ...seats.lead(index)], setup);
      const ordered = inOrder(setup, order);
      const battle = ordered === setup ? battles[index] : createBattle(ordered);
      const fallback = seats.player(index, order);
      const player = rules.length > 0 ? new PlanPlayer(rules, battle, fallback) : fallback;
      return new Fight(battle, player, createPlayer(p2, 'p2'), turnLimit, order);
    });
    this.start = inOrder(this.setups[0], this.fights[0].order);
    this.scorer = new Scorer(this.fights);
  }

  play(index: number, record?: PlayedFight[]): void {
    const { fights, scorer, averageOver } = this;
    let seed = seedFor(this.setups[0].seed ?? 0, index);
    let { battle } = fights[0];
    const isDrawn = averageOver.length > 0;
    let setup = isDrawn
      ? inOrder(withDrawnIvs(this.setups[0], averageOver, seed, battle.dex), fights[0].order)
      : this.start;
    if (isDrawn) battle = createBattle({ ...setup, seed });
    else battle.restart(seed);
    if (this.position) battle.redraw(seed);
    scorer.choices = null;
    for (let fight = 0; ; fight++) {
      const position = record && fight === 0 && this.position && { position: battle.toJSON() };
      record?.push({ setup: { ...setup, seed }, ...position, choices: (scorer.choices = []) });
      fights[fight].play(battle, seed, scorer);
      scorer.endFight(fight, battle);
      if (fight + 1 === fights.length || !goesOn(battle)) return scorer.endBattle(index, fight, battle.result);
      const { party, bag } = betweenFights(setup, battle, this.care);
      scorer.spendBetween(battle, bag);
      if (!fights[fight + 1].canBeFoughtBy(party)) return scorer.endBattle(index, fight + 1, 'p2');
      seed = seedFor(seed, fight);
      const next = this.setups[fight + 1];
      const player = { ...next.sides[0], party: fights[fight].inSetupOrder(party), bag };
      setup = inOrder({ ...next, seed, sides: [player, next.sides[1]] }, fights[fight + 1].order);
      battle = createBattle(setup);
    }
  }
}

/**
 * Plays `battles` battles on this thread, starting with number `first`. However a range is split, `addTallies` gives
 * the same total. Playing none checks the simulation and its plan.
 */
export function simulate(simulation: Simulation | Solved, battles: number, first = 0): Tally {
  check.integer(first, 'first', 0, MOST_BATTLES);
  const end = first + check.integer(battles, 'battles', 0, MOST_BATTLES - first);
  const run = new Run(simulationOf(simulation));
  for (let index = first; index < end; index++) run.play(index);
  return run.scorer.finish();
}

/** Plays one of a simulation's battles again, such as a tally's example, and returns each of its fights. */
export function replayBattle(simulation: Simulation | Solved, index: number): PlayedFight[] {
  const record: PlayedFight[] = [];
  new Run(simulationOf(simulation)).play(check.integer(index, 'index', 0, MOST_BATTLES - 1), record);
  return record;
}
