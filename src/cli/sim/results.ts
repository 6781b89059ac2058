// What a run of `sim` has found, with all that is needed to print it: `merge` has nothing else.
import {
  estimate,
  summariseWinTurns,
  type BetweenOptions,
  type MemberTally,
  type PlayerName,
  type Tally,
  type Variation,
} from '../../analysis/index.js';
import type { GameId } from '../../index.js';

/** `solver` is a short solve, which `sim` makes before it plays. */
export type FirstPlayer = PlayerName | 'solver';

export interface Results {
  /** `odds` has one tally, `vary` one for each name, and `round-robin` one for each of `pairsOf` the names. */
  readonly kind: 'odds' | 'vary' | 'round-robin';
  readonly game: GameId;
  readonly seed: number;
  readonly players: { readonly p1: FirstPlayer; readonly p2: PlayerName | null };
  readonly plan: string | null;
  /** What to call the TEAM arguments. */
  readonly teams: readonly string[];
  /** The variations, or the roster. */
  readonly names: readonly string[];
  /** Where each variation lies on each axis. */
  readonly values: readonly Variation['values'][];
  /** Null unless it is a gauntlet. */
  readonly between: Required<BetweenOptions> | null;
  readonly notices: readonly string[];
  readonly tallies: readonly Tally[];
}

/** Whether two things are varied at once. */
export function isGrid({ values }: Pick<Results, 'values'>): boolean {
  return values.at(0)?.length === 2;
}

/** Each pair of a round robin, with the earlier entrant as p1. */
export function pairsOf<T>(entrants: readonly T[]): [T, T][] {
  return entrants.flatMap((first, index) => entrants.slice(index + 1).map((second): [T, T] => [first, second]));
}

export interface Standing {
  readonly name: string;
  /** Against each entrant; null against itself, and where no battle was played. */
  readonly winRates: (number | null)[];
  wins: number;
  battles: number;
}

export function standingsOf({ names, tallies }: Results): Standing[] {
  const standings = names.map((name): Standing => ({ name, winRates: names.map(() => null), wins: 0, battles: 0 }));
  const enter = (entrant: number, foe: number, wins: number, battles: number): void => {
    const standing = standings[entrant];
    standing.winRates[foe] = battles === 0 ? null : wins / battles;
    standing.wins += wins;
    standing.battles += battles;
  };
  pairsOf([...names.keys()]).forEach(([p1, p2], index) => {
    const { wins, battles } = tallies[index];
    enter(p1, p2, wins.p1, battles);
    enter(p2, p1, wins.p2, battles);
  });
  return standings;
}

export function battlesIn(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, { battles }) => sum + battles, 0);
}

export function withOdds(tally: Tally): object {
  const { battles, wins, flawless } = tally;
  const withRisk = (member: MemberTally): object => ({ ...member, risk: estimate(member.faints, battles) });
  const counts = Object.entries({ ...wins, flawless });
  return {
    ...tally,
    odds: Object.fromEntries(counts.map(([name, count]) => [name, estimate(count, battles)])),
    turnsToWin: summariseWinTurns(tally),
    party: tally.party.map(withRisk),
    fights: tally.fights.map((fight) => ({ ...fight, party: fight.party.map(withRisk) })),
  };
}

/** What `--json` prints. */
export function toJson(results: Results): object {
  const { kind, game, seed, players, plan, names, values, between, notices, tallies } = results;
  const about = { game, seed, players, plan, ...between, notices };
  if (kind === 'odds') return { ...withOdds(tallies[0]), ...about };
  const battles = battlesIn(tallies);
  if (kind === 'vary')
    return {
      battles,
      variations: tallies.map((tally, i) => ({ label: names[i], values: values[i], ...withOdds(tally) })),
      ...about,
    };
  const roster = standingsOf(results).map((entry) => ({ ...entry, odds: estimate(entry.wins, entry.battles) }));
  return { battles, roster, ...about };
}
