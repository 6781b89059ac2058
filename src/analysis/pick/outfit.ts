// Chooses a team's moves and held items from their profiles, sharing out what there is only one of.
import type { Dex } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { edited } from '../between/member.js';
import type { Candidate, Lesson, Pool } from './pool.js';
import type { Profile } from './profile.js';

export interface Prospect extends Candidate {
  readonly profile: Profile;
}

/** A Pokémon as it would be brought. */
export interface Recruit {
  readonly prospect: Prospect;
  readonly set: PokemonSet;
}

/** What a move must add, over all the trials, to be worth the trouble of coming by it. */
const TROUBLE: Readonly<Record<Lesson['source'], number>> = {
  known: -0.003,
  growing: -0.001,
  relearnt: 0.03,
  hm: 0.04,
  tm: 0.02,
};
/** A move that is not the best in a trial is still some use there. */
const SPARE = 0.15;
const ITEM_TROUBLE = 0.004;

export function weighted(values: readonly number[], weights: readonly number[]): number {
  return values.reduce((sum, value, trial) => sum + value * weights[trial], 0);
}

/** How a Pokémon that knows these moves would fare in each trial. */
export function prowess({ attacks, supports }: Profile, moves: readonly string[], trials: number): number[] {
  return Array.from({ length: trials }, (_, trial) => {
    const [attack, support] = [attacks, supports].map((table) => {
      const [best = 0, next = 0] = moves.map((move) => table[move]?.[trial] ?? 0).sort((a, b) => b - a);
      return best + SPARE * next;
    });
    return attack + support;
  });
}

/** Adds the move that helps most until there are four, or none would help. `weights` add up to 1. */
export function chooseMoves(
  { lessons, profile }: Prospect,
  stock: Pool['stock'],
  weights: readonly number[],
): Lesson[] {
  const chosen = lessons.filter(({ isFixed }) => isFixed);
  const valueOf = (list: readonly Lesson[]): number =>
    weighted(
      prowess(
        profile,
        list.map(({ move }) => move),
        weights.length,
      ),
      weights,
    ) - list.reduce((sum, { source }) => sum + TROUBLE[source], 0);
  let open = lessons.filter(
    (lesson) => !chosen.includes(lesson) && (lesson.source !== 'tm' || stock[lesson.machine ?? ''] > 0),
  );
  while (chosen.length < MOVE_SLOTS && open.length > 0) {
    const values = open.map((lesson) => valueOf([...chosen, lesson]));
    const best = open[values.indexOf(Math.max(...values))];
    if (chosen.length > 0 && Math.max(...values) < valueOf(chosen)) break;
    chosen.push(best);
    open = open.filter((lesson) => lesson !== best);
  }
  return chosen;
}

/** A move that it keeps stays in its slot, with its PP Ups. */
function withMoves(set: PokemonSet, lessons: readonly Lesson[]): PokemonSet {
  const wanted = lessons.map(({ move }) => move);
  const fresh = wanted.filter((move) => !set.moves.includes(move));
  // A move is forgotten only to make room for another.
  let spare = MOVE_SLOTS - wanted.length;
  const kept = set.moves.map((move) => (wanted.includes(move) || spare-- > 0 ? move : (fresh.shift() ?? move)));
  const moves = [...kept, ...fresh];
  const ppUps = set.ppUps && moves.map((move, slot) => (move === set.moves[slot] ? (set.ppUps?.[slot] ?? 0) : 0));
  return edited(set, { moves, ppUps });
}

function shareItems(
  team: readonly Prospect[],
  stock: Record<string, number>,
  weights: readonly number[],
  dex: Dex,
): (string | undefined)[] {
  const offers = team.flatMap(({ profile, given }, member) => {
    const own = given.item && dex.items.get(given.item).id;
    return [...new Set([...Object.keys(profile.items), ...(own ? [own] : [])])].map((item) => {
      const gain = weighted(profile.items[item] ?? [], weights);
      return { member, item, gain: gain + (item === own ? ITEM_TROUBLE : -ITEM_TROUBLE) };
    });
  });
  const held = team.map((): string | undefined => undefined);
  for (const { member, item, gain } of offers.sort((a, b) => b.gain - a.gain)) {
    if (gain <= 0 || held[member] !== undefined || !(stock[item] > 0)) continue;
    held[member] = item;
    stock[item]--;
  }
  return held;
}

/** A Pokémon with the moves that it has, and its own item unless the others have taken every one. */
export function unchanged(prospect: Prospect, others: readonly Recruit[], { stock }: Pool, dex: Dex): Recruit {
  const item = prospect.set.item && dex.items.get(prospect.set.item).id;
  const isLeft = item && others.filter(({ set }) => set.item === item).length < stock[item];
  return { prospect, set: edited(prospect.set, { item: isLeft ? item : undefined }) };
}

/** Those earlier in the team have first call on the TMs. */
export function outfit(
  team: readonly Prospect[],
  { stock: all }: Pool,
  weights: readonly number[],
  dex: Dex,
): Recruit[] {
  const stock = { ...all };
  const items = shareItems(team, stock, weights, dex);
  return team.map((prospect, member) => {
    const lessons = chooseMoves(prospect, stock, weights);
    for (const { source, machine = '' } of lessons) if (source === 'tm') stock[machine]--;
    return { prospect, set: edited(withMoves(prospect.set, lessons), { item: items[member] }) };
  });
}
