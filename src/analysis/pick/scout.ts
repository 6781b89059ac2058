// Makes up teams that are worth solving, from what the duels showed.
import type { Dex } from '../../core/dex.js';
import type { Dice } from '../players/dice.js';
import type { Trial } from './duels.js';
import { chooseMoves, outfit, prowess, unchanged, weighted, type Prospect, type Recruit } from './outfit.js';
import type { Pool } from './pool.js';

export type Squad = readonly Recruit[];

/** What a team's best answer to a foe counts for, its second best, and so on. */
const DEPTH = [1, 0.45, 0.2, 0.1, 0.05, 0.03];
/** Other things being equal, those in the party stay. */
const LOYALTY = 0.002;
/** Duels misjudge a Pokémon by up to about this share, so each made-up team judges them a little differently. */
const DOUBT = 0.5;

export function keyOf(squad: Squad): string {
  return squad
    .map(({ prospect, set }) => [prospect.place, set.moves, set.item].join())
    .sort()
    .join(';');
}

export class Scout {
  private readonly weights: readonly number[];
  /** How each would fare in each trial, with its best moves. */
  private readonly ratings: ReadonlyMap<Prospect, readonly number[]>;

  constructor(
    readonly prospects: readonly Prospect[],
    private readonly pool: Pool,
    trials: readonly Trial[],
    private readonly dex: Dex,
    private readonly dice: Dice,
  ) {
    const total = trials.reduce((sum, { weight }) => sum + weight, 0);
    this.weights = trials.map(({ weight }) => weight / total);
    this.ratings = new Map(
      prospects.map((prospect) => {
        const moves = chooseMoves(prospect, pool.stock, this.weights).map(({ move }) => move);
        return [prospect, prowess(prospect.profile, moves, trials.length)];
      }),
    );
  }

  /** So many of the most useful, with those who must come and those in the party. */
  shortlist(count: number): Prospect[] {
    const listed = this.prospects.filter(({ isRequired, isInParty }) => isRequired || isInParty);
    for (
      let size = DEPTH.length;
      listed.length < Math.min(count, this.prospects.length);
      size = Math.min(size, count - listed.length)
    )
      listed.push(
        ...this.fill(
          [],
          this.prospects.filter((one) => !listed.includes(one)),
          size,
          0,
        ),
      );
    return listed;
  }

  /** The team that looks best or, with `isDoubtful`, one that might be. It is built round `core`. */
  squad(size: number, isDoubtful: boolean, core: readonly Prospect[] = []): Squad {
    const required = this.prospects.filter(({ isRequired }) => isRequired);
    const start = [...new Set([...required, ...core])].slice(0, size);
    const team = this.fill(start, this.prospects, size, isDoubtful ? DOUBT : 0);
    const weights = this.weights.map((weight) => weight * this.factor(isDoubtful ? 2 * DOUBT : 0));
    const order = new Map(
      team.map((one) => [one, weighted(this.ratings.get(one) ?? [], weights) * this.factor(isDoubtful ? DOUBT : 0)]),
    );
    return outfit(
      team.toSorted((a, b) => (order.get(b) ?? 0) - (order.get(a) ?? 0)),
      this.pool,
      weights,
      this.dex,
    );
  }

  /** These recruits, and in the places left as many of the party as fit, just as they are. */
  withParty(recruits: Squad, size: number): Squad {
    const others = this.prospects.filter(
      (one) => (one.isRequired || one.isInParty) && !recruits.some(({ prospect }) => prospect === one),
    );
    const squad = [...recruits];
    for (const one of others.sort((a, b) => Number(b.isRequired) - Number(a.isRequired)).slice(0, size - squad.length))
      squad.push(unchanged(one, squad, this.pool, this.dex));
    return squad;
  }

  private factor(doubt: number): number {
    return 1 + doubt * (this.dice.unit() - 0.5);
  }

  /** Adds whoever helps most until the team is full. */
  private fill(start: readonly Prospect[], from: readonly Prospect[], size: number, doubt: number): Prospect[] {
    const ratings = new Map(
      [...start, ...from].map((one) => {
        const factor = this.factor(doubt);
        return [one, (this.ratings.get(one) ?? []).map((rating) => rating * factor)];
      }),
    );
    const strength = (team: readonly Prospect[]): number => {
      const answers = this.weights.map((_, trial) =>
        team.map((one) => ratings.get(one)?.[trial] ?? 0).sort((a, b) => b - a),
      );
      return weighted(
        answers.map((ranked) => weighted(ranked, DEPTH)),
        this.weights,
      );
    };
    const team = [...start];
    for (let open = from.filter((one) => !team.includes(one)); team.length < size && open.length > 0;) {
      const values = open.map((one) => strength([...team, one]) + (one.isInParty ? LOYALTY : 0));
      team.push(open[values.indexOf(Math.max(...values))]);
      open = open.filter((one) => !team.includes(one));
    }
    return team;
  }
}
