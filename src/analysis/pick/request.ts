// What `pickTeam` is asked, checked and put in one form.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import type { BattleSetup } from '../../core/setup.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { createBattle } from '../../games/index.js';
import { setupsOf, type Simulation } from '../sim/simulation.js';
import { readRequest, type SolveOptions, type SolveRequest } from '../solve/request.js';
import { STAKE_FIELDS } from '../strategy/read-stakes.js';
import { placesOf, POOL_FIELDS, readPool, type Collection, type Pool, type PoolOptions } from './pool.js';

/** The fight or the gauntlet to pick for, with the party as it stands. */
export type PickFight = BattleSetup | Omit<Simulation, 'p1' | 'p2' | 'plan' | 'position'>;

/** As for `solve`, but the default is a minute, and `keep` and `expendable` name Pokémon as `include` does. */
export interface PickOptions extends Omit<SolveOptions, 'keepOrder'>, PoolOptions {}

export interface PickRequest {
  /** For the party as it stands, with the whole budget. */
  readonly given: SolveRequest;
  readonly team: Collection;
  readonly dex: Dex;
  readonly pool: Pool;
  /** How many can be brought, and how many must. */
  readonly size: number;
  readonly fewest: number;
  /** By place in the team. */
  readonly keep: ReadonlySet<string>;
  readonly expendable: ReadonlySet<string>;
}

const DEFAULT_SECONDS = 60;
/** A partner fills the other half of the party. */
const BESIDE_A_PARTNER = 3;

export function readPickRequest(team: Collection, fight: PickFight, options: PickOptions): PickRequest {
  check.fields(options, 'options', [...STAKE_FIELDS, ...POOL_FIELDS, 'seconds', 'effort', 'seed']);
  const { goal, useBag, effort, seed, seconds = effort === undefined ? DEFAULT_SECONDS : undefined } = options;
  const given = readRequest(fight, { goal, useBag, effort, seed, seconds });
  const { simulation, packs } = given;
  const [player] = simulation.setup.sides;
  if (simulation.position ?? player.active) check.fail('fight', 'A team cannot be picked once the fight has begun.');
  if (simulation.plan !== undefined)
    check.fail('plan', 'A plan is for one party, so a team cannot be picked with one.');
  const views = setupsOf(simulation).map((setup) => createBattle({ ...setup, packs }));
  const [{ dex }] = views;
  const size = views.some((battle) => battle.view().sides[0].partnerSlot !== undefined) ? BESIDE_A_PARTNER : PARTY_SIZE;
  const pool = readPool(team, player.bag ?? {}, size, options, dex);
  const [keep, expendable] = (['keep', 'expendable'] as const).map((field) =>
    placesOf(team, check.list(options[field] ?? [], field, 0, PARTY_SIZE).map(String), field, dex),
  );
  if ([...keep].some((place) => expendable.has(place)))
    check.fail('expendable', 'A Pokémon cannot be both kept and expendable.');
  const fewest = size === PARTY_SIZE && views.some((battle) => battle.view().doubles) ? 2 : 1;
  if (pool.candidates.length < fewest)
    check.fail('exclude', 'A double battle needs two Pokémon, and only one is left to pick.');
  return { given, fewest, team, dex, pool, size: Math.min(size, pool.candidates.length), keep, expendable };
}
