import {
  ACTIONS,
  Environment,
  LAST_MOVE_FIELDS,
  OBSERVATION_FIELDS,
  randomTeam,
  turnOdds,
  type Moves,
  type TurnOutcome,
} from '../../analysis/index.js';
import { parseTeam } from '../../formats/index.js';
import {
  createBattle,
  GAMES,
  getDex,
  TallgrassError,
  type BattleEvent,
  type BattleSetup,
  type GameId,
  type Pack,
} from '../../index.js';
import { blame, blamed, refuse } from '../refusals.js';
import { Models } from './models.js';
import { Progress, RESULTS } from './progress.js';
import type { Reply } from './reply.js';
import { MOST_BATTLES, readRequest, type Request } from './requests.js';

const PROTOCOL_VERSION = 1;
const MOST_OUTCOMES = 100_000;
/** A view is larger than its battle, so one of every open battle would not fit in a small heap. */
const MOST_VIEWS = 2048;

function describeOutcome(outcome: TurnOutcome): object {
  const { request, result, sides } = outcome.battle().view();
  const [hp, status] = (['hp', 'status'] as const).map((key) =>
    sides.map(({ party }) => party.map((member) => member[key])),
  );
  return { chance: outcome.chance, fraction: outcome.fraction, request, result, hp, status };
}

/** A step's `choices`, or its `actions`, which are a byte for each position, as a list for each battle. */
function choicesOf({ choices, actions }: Request<'step'>, environments: readonly Environment[]): readonly Moves[] {
  if (actions === undefined) return choices ?? refuse('Missing: give either choices or actions.', 'choices');
  if (choices !== undefined) refuse('Give either choices or actions.', 'actions');
  const bytes = Buffer.from(actions, 'base64');
  let at = 0;
  const lists = environments.map(({ positions }) => positions.map(() => bytes[at++]));
  return at === bytes.length
    ? lists
    : refuse(`Expected one for each of the ${at} positions, not ${bytes.length}.`, 'actions');
}

/** Answers requests about numbered battles. One that it refuses changes nothing. */
export class Server {
  private readonly environments = new Map<number, Environment>();
  private readonly progress = new Progress();
  private lastNumber = 0;

  constructor(
    private readonly game: GameId | undefined,
    private readonly packs: readonly Pack[],
  ) {}

  answer(message: unknown): Reply {
    const request = readRequest(message);
    if (request.op === 'describe') return this.describe(request);
    if (request.op === 'teams') return this.teams(request);
    if (request.op === 'create') return this.create(request);
    const environments = this.find(request);
    switch (request.op) {
      case 'restart':
        return this.restart(environments, request);
      case 'step':
        return this.step(environments, request);
      case 'observe':
        return this.progress.report(environments.length, (i) => environments[i], { ...request, observe: true });
      case 'view':
        return this.view(environments, request);
      case 'clone':
        return this.clone(environments, request);
      case 'enumerate':
        return this.enumerate(environments, request);
      case 'free':
        for (const number of request.battles) this.environments.delete(number);
        return { open: this.environments.size };
    }
  }

  private find(request: Exclude<Request, { op: 'describe' | 'teams' | 'create' }>): Environment[] {
    const { battles } = request;
    const lists: { readonly op: string; readonly seeds?: unknown[]; readonly choices?: unknown[] } = request;
    for (const key of ['seeds', 'choices'] as const) {
      const { length } = lists[key] ?? battles;
      if (length !== battles.length)
        refuse(`Expected one for each of the ${battles.length} battles, not ${length}.`, key);
    }
    if (request.op === 'step' && new Set(battles).size < battles.length) refuse('A battle is listed twice.', 'battles');
    return this.numbered(battles, 'battles');
  }

  private numbered(numbers: readonly number[], where: string): Environment[] {
    return numbers.map((number) => this.environments.get(number) ?? refuse(`There is no battle ${number}.`, where));
  }

  private models(like: readonly number[] | undefined, count: number): Models {
    if (like && like.length !== count)
      refuse(`Expected one for each of the ${count} battles that start again, not ${like.length}.`, 'like');
    return new Models(this.numbered(like ?? [], 'like'));
  }

  private replace(number: number, environment: Environment): Environment {
    this.environments.set(number, environment);
    return environment;
  }

  private makeRoom(count: number): void {
    if (this.environments.size + count <= MOST_BATTLES) return;
    throw new TallgrassError('too-large', `At most ${MOST_BATTLES} battles may be open at once. Free some.`);
  }

  private keep(environment: Environment): number {
    this.environments.set(++this.lastNumber, environment);
    return this.lastNumber;
  }

  private describe({ game = this.game, lastMoves }: Request<'describe'>): Reply {
    const dex = getDex(game ?? refuse('Missing.', 'game'), this.packs);
    const catalogs = (['species', 'moves', 'types', 'abilities', 'items'] as const).map((key) => [
      key,
      [null, ...dex[key].all.map(({ id }) => id)],
    ]);
    return {
      version: PROTOCOL_VERSION,
      games: GAMES.map(({ id }) => id),
      fields: [...OBSERVATION_FIELDS, ...(lastMoves ? LAST_MOVE_FIELDS : [])],
      actions: ACTIONS,
      results: RESULTS,
      ...Object.fromEntries(catalogs),
    };
  }

  private teams({ game = this.game, seeds, size, level }: Request<'teams'>): Reply {
    const dex = getDex(game ?? refuse('Missing.', 'game'), this.packs);
    return { parties: seeds.map((seed) => randomTeam(dex, seed, { size, level })) };
  }

  /** A setup may leave its game to `--game`, and give a party as a paste. */
  private readSetup(given: Record<string, unknown>): BattleSetup {
    if (given.packs !== undefined) refuse('Packs are given to the command, with --pack.', 'packs');
    const { packs } = this;
    const game = (given.game ?? this.game) as GameId;
    const readSide = (side: { party?: unknown } | null, index: number): unknown => {
      const paste = side?.party;
      if (typeof paste !== 'string') return side;
      const { game: id } = getDex(game, packs);
      return { ...side, party: blame(`the paste in sides[${index}].party`, () => parseTeam(paste, id, { packs })) };
    };
    // `createBattle` checks all the rest.
    return {
      ...given,
      game,
      packs,
      sides: Array.isArray(given.sides) ? given.sides.map(readSide) : given.sides,
    } as BattleSetup;
  }

  private create({ setups, opponent, turnLimit, lastMoves }: Request<'create'>): Reply {
    this.makeRoom(setups.length);
    const options = { opponent: opponent ?? undefined, turnLimit, lastMoves };
    const environments = setups.map((setup, i) =>
      blame(`setups[${i}]`, () => new Environment(createBattle(this.readSetup(setup)), options)),
    );
    return {
      battles: environments.map((environment) => this.keep(environment)),
      positions: environments.map(({ positions }) => positions),
    };
  }

  private restart(environments: readonly Environment[], request: Request<'restart'>): Reply {
    const { battles, like, seeds } = request;
    const models = this.models(like, battles.length);
    const restart = (i: number): Environment =>
      this.replace(battles[i], models.startAgain(environments[i], seeds?.[i]));
    return this.progress.report(battles.length, restart, request);
  }

  private step(environments: readonly Environment[], request: Request<'step'>): Reply {
    const { battles } = request;
    const choices = choicesOf(request, environments);
    const restarts = environments.map((environment, i) => {
      if (request.restart && environment.result !== null) return true;
      try {
        environment.check(choices[i]);
      } catch (error) {
        throw blamed(`battle ${battles[i]}`, error);
      }
      return false;
    });
    const models = this.models(request.like, restarts.filter(Boolean).length);
    const events: BattleEvent[][] | undefined = request.events ? [] : undefined;
    const step = (i: number): Environment => {
      const heard = restarts[i] ? [] : environments[i].step(choices[i]);
      events?.push(heard);
      return restarts[i] ? this.replace(battles[i], models.startAgain(environments[i])) : environments[i];
    };
    return { events, ...this.progress.report(battles.length, step, request) };
  }

  private view(environments: readonly Environment[], { side }: Request<'view'>): Reply {
    if (environments.length > MOST_VIEWS)
      throw new TallgrassError('too-large', `One request may have at most ${MOST_VIEWS} views.`);
    const optionsOf = ({ battle }: Environment): object => {
      const asked = battle.asked.filter((position) => position.startsWith(side ?? ''));
      return Object.fromEntries(
        asked.map((position) => [position, [...battle.options(position), ...battle.bagOptions(position)]]),
      );
    };
    return {
      views: environments.map((environment) => (side ? environment.view(side) : environment.battle.view())),
      options: environments.map(optionsOf),
    };
  }

  private clone(environments: readonly Environment[], { seeds, fillIn }: Request<'clone'>): Reply {
    this.makeRoom(environments.length);
    if (fillIn && !seeds) refuse('fillIn needs a seed for each battle.', 'seeds');
    const copies = environments.map((environment, i) =>
      fillIn && seeds
        ? new Environment(environment.fillIn(fillIn, seeds[i]), environment.options)
        : environment.clone(seeds?.[i]),
    );
    return { battles: copies.map((copy) => this.keep(copy)) };
  }

  private enumerate(environments: readonly Environment[], request: Request<'enumerate'>): Reply {
    const { battles, choices, budget, keep } = request;
    let total = 0;
    const odds = environments.map(({ battle }, i) => {
      const turn = blame(`battle ${battles[i]}`, () => turnOdds(battle, choices[i], { budget }));
      total += turn.outcomes.length;
      if (total <= MOST_OUTCOMES) return turn;
      throw new TallgrassError('too-large', `One request may have at most ${MOST_OUTCOMES} outcomes.`);
    });
    if (keep) this.makeRoom(total);
    const describe = (outcome: TurnOutcome, origin: Environment): object => ({
      ...describeOutcome(outcome),
      ...(keep && { battle: this.keep(new Environment(outcome.battle(), origin.options, origin)) }),
    });
    return {
      odds: odds.map(({ exact, outcomes }, i) => ({
        exact,
        outcomes: outcomes.map((outcome) => describe(outcome, environments[i])),
      })),
    };
  }
}
