// What `solve` is asked, checked and put in one form.
import type { Battle } from '../../core/battle.js';
import { LARGEST_SEED } from '../../core/check-setup.js';
import { argumentCheck as check } from '../../core/check.js';
import { TallgrassError } from '../../core/errors.js';
import { machineOf } from '../../core/live-battle.js';
import type { Pack } from '../../core/pack.js';
import type { BattleSetup } from '../../core/setup.js';
import { placeNotices } from '../../formats/teams/place.js';
import { checkSeconds } from '../seconds.js';
import { simulate } from '../sim/simulate.js';
import { firstBattle, setupsOf, type Simulation } from '../sim/simulation.js';
import { withWorstWeather } from '../sim/worst-weather.js';
import { readStakes, STAKE_FIELDS, type StakeOptions } from '../strategy/read-stakes.js';
import type { Stakes } from '../strategy/stakes.js';

/** What can be solved: a fight from its start, a battle in progress, or a gauntlet as `simulate` takes it. */
export type Solvable = BattleSetup | Battle | Omit<Simulation, 'p1' | 'p2' | 'goal'>;

/** What to play for, and how hard to look. */
export interface SolveOptions extends StakeOptions {
  /** Bring the party as it is, and do not choose a lead. */
  readonly keepOrder?: boolean | undefined;
  /** How long to take, up to a day. Default 10, unless `effort` is given. */
  readonly seconds?: number | undefined;
  /** How many turns to play, from a thousand to a billion. With the same seed, it gives the same answer. */
  readonly effort?: number | undefined;
  /** The solver's own luck. Default 0. */
  readonly seed?: number | undefined;
}

export interface SolveRequest {
  /** Without its packs. */
  readonly simulation: Simulation;
  readonly packs: readonly Pack[];
  readonly stakes: Stakes;
  readonly keepOrder: boolean;
  /** One of these two is infinite. */
  readonly seconds: number;
  readonly effort: number;
  readonly seed: number;
  readonly notices: readonly string[];
}

const DEFAULT_SECONDS = 10;
export const LEAST_EFFORT = 1000;
export const MOST_EFFORT = 1_000_000_000;

function setupAround(battle: Battle): BattleSetup {
  const { kind, doubles, sides } = battle.view();
  const { trainer } = sides[1];
  const isListed = trainer !== null && !battle.dex.trainers.get(trainer).isCustom;
  const foe = isListed ? { trainer } : { trainer: trainer ?? undefined, party: battle.party('p2') };
  const { packs } = machineOf(battle).rules;
  return { game: battle.game, kind, ...(doubles && { doubles }), sides: [{ party: battle.party('p1') }, foe], packs };
}

function asSimulation(fight: Solvable): Simulation {
  check.record(fight, 'fight');
  if ('setup' in fight) return fight;
  return 'sides' in fight ? { setup: fight } : { setup: setupAround(fight), position: fight.toJSON() };
}

function readSeconds({ seconds, effort }: SolveOptions): number {
  if (seconds === undefined) return effort === undefined ? DEFAULT_SECONDS : Infinity;
  if (effort !== undefined) check.fail('effort', 'Give an effort or a time, not both.');
  return checkSeconds(seconds);
}

/** Each fight that has yet to begin, in the worst of its trainer's weathers unless it gives its own. */
function inWorstWeather(simulation: Simulation): Simulation {
  const [first, ...later] = setupsOf(simulation).map((setup, fight) =>
    fight === 0 && simulation.position ? setup : withWorstWeather(setup),
  );
  const gauntlet = simulation.gauntlet?.map((fight, index) => ({ ...fight, weather: later[index].weather }));
  return { ...simulation, setup: first, ...(gauntlet && { gauntlet }) };
}

/** What each fight that has yet to begin takes from its trainer's place. */
function noticesOf(given: Simulation, settled: Simulation): string[] {
  const asked = setupsOf(given);
  return setupsOf(settled).flatMap((setup, fight) =>
    fight === 0 && given.position ? [] : placeNotices(setup, { isWorst: setup.weather !== asked[fight].weather }),
  );
}

export function readRequest(
  fight: Solvable,
  options: SolveOptions,
  weather: 'worst' | 'usual' = 'worst',
): SolveRequest {
  check.fields(options, 'options', [...STAKE_FIELDS, 'keepOrder', 'seconds', 'effort', 'seed']);
  const { effort, seed = 0, keepOrder = false } = options;
  const given = asSimulation(fight);
  const battle = firstBattle(given);
  if (battle.request === null) throw new TallgrassError('battle-over', 'The battle is over.');
  if (simulate(given, 0).fights.some(({ kind }) => kind === 'link')) {
    const problem = 'A link battle has no fixed opponent to solve for. Use advise, which searches for both sides.';
    throw new TallgrassError('bad-argument', problem);
  }
  const simulation = weather === 'worst' ? inWorstWeather(given) : given;
  const { packs = [], ...setup } = simulation.setup;
  return {
    simulation: { ...simulation, setup },
    packs,
    stakes: readStakes(battle, options, 'survivors'),
    keepOrder: check.boolean(keepOrder, 'keepOrder'),
    seconds: readSeconds(options),
    effort: effort === undefined ? Infinity : check.integer(effort, 'effort', LEAST_EFFORT, MOST_EFFORT),
    seed: check.integer(seed, 'seed', 0, LARGEST_SEED),
    notices: noticesOf(given, simulation),
  };
}
