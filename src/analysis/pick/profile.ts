// What each move and item would be worth to one Pokémon, measured in duels.
import type { Dex, MoveInfo } from '../../core/dex.js';
import type { Pack } from '../../core/pack.js';
import type { PokemonSet } from '../../core/setup.js';
import { getDex } from '../../games/index.js';
import { edited } from '../between/member.js';
import type { PlanCondition, PlanRule, PlanStep } from '../plan/plan.js';
import { Duel, type Trial } from './duels.js';
import type { Lesson } from './pool.js';

/** Each list has a figure for every trial. */
export interface Profile {
  /** By move: the value of the duel with that move alone. */
  readonly attacks: Readonly<Record<string, readonly number[]>>;
  /** By move or item: what it adds to the best attacks. */
  readonly supports: Readonly<Record<string, readonly number[]>>;
  readonly items: Readonly<Record<string, readonly number[]>>;
}

export interface ProfileRequest {
  readonly set: PokemonSet;
  readonly lessons: readonly Lesson[];
  readonly items: readonly string[];
  readonly trials: readonly Trial[];
  /** For each duel. With 0 it takes a glance: one battle with each of its likeliest attacks, and nothing else. */
  readonly battles: number;
}

/** Against each foe, so many of the attacks that look best on paper are tried. */
const ATTACKS_TRIED = 3;
/** The best of several tries of a support looks better than it is by about this much. */
const LUCK = 0.03;

function onPaper(move: MoveInfo, set: PokemonSet, { types }: Trial, dex: Dex): number {
  const { baseStats, types: own } = dex.species.get(set.species);
  const stat = dex.types.find(move.type)?.special ? (baseStats.spa ?? baseStats.spc) : baseStats.atk;
  const effect = types.reduce(
    (sum, foe) => sum + (dex.types.find(move.type) ? dex.matchup(move.type, foe).multiplier : 1),
    0,
  );
  return move.power * (own.includes(move.type) ? 1.5 : 1) * (stat ?? 0) * effect;
}

/** The ways in which a move that deals no damage may be meant: once, several times, until it takes, and when hurt. */
function waysToUse(move: string, { types }: Trial): PlanRule[] {
  const use = (times: number): PlanStep[] => [{ kind: 'move', move, times }];
  const when = (condition: PlanCondition): PlanRule => ({
    kind: 'turn',
    who: null,
    foe: null,
    when: [condition],
    steps: use(1),
  });
  return [
    { kind: 'open', steps: use(types.length > 1 ? 2 : 1) },
    { kind: 'open', steps: use(types.length > 1 ? 6 : 3) },
    when({ kind: 'state', subject: { kind: 'foe' }, state: 'healthy', is: true }),
    when({ kind: 'hp', subject: { kind: 'self' }, comparison: 'below', limit: 50 }),
  ];
}

export function profile({ set, lessons, items, trials, battles }: ProfileRequest, packs: readonly Pack[]): Profile {
  const dex = getDex(trials[0].setup.game, packs);
  const duel = (trial: Trial, known: readonly string[], item?: string): Duel =>
    new Duel(trial, edited(set, { moves: known, ppUps: undefined, item }), packs);
  const moves = lessons.map(({ move }) => move);
  // A TM may go to another, so the best attacks that need none are tried too.
  const free = lessons.filter(({ source }) => source !== 'tm').map(({ move }) => move);
  const rows = moves.map((move) => dex.moves.get(move));
  const attacks: Record<string, number[]> = {};
  const bestAttacks = trials.map((trial, index) => {
    const ranked = rows
      .filter(({ power }) => power > 1)
      .sort((a, b) => onPaper(b, set, trial, dex) - onPaper(a, set, trial, dex));
    const sure = ranked.filter(({ id }) => free.includes(id));
    const tried = [
      ...ranked.slice(0, ATTACKS_TRIED),
      ...sure.slice(0, ATTACKS_TRIED),
      ...rows.filter(({ power }) => power === 1),
    ];
    for (const { id } of new Set(tried))
      (attacks[id] ??= trials.map(() => 0))[index] = duel(trial, [id]).value(battles || 1);
    const best = Object.keys(attacks).filter((id) => attacks[id][index] > 0);
    return best.sort((a, b) => attacks[b][index] - attacks[a][index]).slice(0, trial.types.length > 1 ? 3 : 1);
  });
  if (battles === 0) return { attacks, supports: {}, items: {} };

  const known = (index: number): string[] => (bestAttacks[index].length > 0 ? bestAttacks[index] : moves.slice(0, 1));
  const plain = trials.map((trial, index) => duel(trial, known(index)).value(battles));
  const support = (move: string): number[] =>
    trials.map((trial, index) => {
      const withMove = duel(trial, [...new Set([...known(index), move])]);
      const best = Math.max(...waysToUse(move, trial).map((rule) => withMove.value(battles, [rule])));
      return Math.max(best - plain[index] - LUCK, 0);
    });
  const holding = (item: string): number[] =>
    trials.map((trial, index) => duel(trial, known(index), item).value(battles) - plain[index]);
  return {
    attacks,
    supports: Object.fromEntries(rows.filter(({ power }) => power === 0).map(({ id }) => [id, support(id)])),
    items: Object.fromEntries(items.map((item) => [item, holding(item)])),
  };
}
