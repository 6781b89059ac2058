// A set's stats as the game works them out, and the way back from stats that were typed in.
import type { Dex } from '../../core/dex.js';
import type { BattleSetup, PokemonSet } from '../../core/setup.js';
import type { PokemonView } from '../../core/view.js';
import type { StatId, Stats } from '../../core/vocabulary.js';
import { createBattle, getDex } from '../../games/index.js';

/** What a set's defaults depend on. In Red, stat experience is full only in a link battle, which is the default kind. */
export type SetContext = Pick<BattleSetup, 'game' | 'kind' | 'packs'>;

/** A Pokémon with its DVs or IVs worked out. */
export interface InferredSet {
  /** It keeps its typed stats. */
  readonly set: PokemonSet;
  /** The typed stats that no DVs or IVs allow, with any training. */
  readonly impossible: readonly StatId[];
}

/** A Pokémon at full health, as the game sets it up. */
export function viewSet(set: PokemonSet, { game, kind = 'link', packs }: SetContext): PokemonView {
  const party = [{ ...set, hp: undefined, status: undefined, sleepTurns: undefined }];
  const sides = [{ party }, { party }] as const;
  return createBattle({ game, packs, kind: kind === 'link' ? kind : 'wild', sides }).view().sides[0].party[0];
}

/** What the formula gives a Pokémon, whatever was typed in. */
export function formulaStats(set: PokemonSet, context: SetContext): Stats {
  return viewSet({ ...set, stats: undefined }, context).stats;
}

/** One guess at what the stats do not show directly: the nature, or the lowest bits of the DVs, which make the HP DV. */
interface Guess {
  readonly nature?: string | undefined;
  /** The values that a stat's DV or IV can have, from least to most. */
  genes(stat: StatId): number[];
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function guessesFor(set: PokemonSet, dex: Dex): Guess[] {
  if (dex.features.dvs) {
    const bit = (bits: number, stat: StatId): number => (bits >> (dex.stats.indexOf(stat) - 1)) & 1;
    return upTo(16).map((bits) => ({ genes: (stat) => upTo(8).map((half) => 2 * half + bit(bits, stat)) }));
  }
  const others = dex.natures.all.filter(({ plus, minus }) => plus !== minus).map(({ id }) => id);
  return [set.nature, ...(set.nature === undefined ? others : [])].map((nature) => ({ nature, genes: () => upTo(32) }));
}

/** For each stat at once, the first of `count` steps at which `hasReached` holds, or `count` if it never does. */
function bisect(
  stats: readonly StatId[],
  count: number,
  hasReached: (step: (stat: StatId) => number) => (stat: StatId) => boolean,
): (stat: StatId) => number {
  const below = new Map(stats.map((stat) => [stat, 0]));
  const at = (stat: StatId): number => below.get(stat) ?? 0;
  for (let stride = count; stride >= 1; stride /= 2) {
    const test = hasReached((stat) => Math.min(at(stat) + stride, count) - 1);
    for (const stat of stats) if (!test(stat)) below.set(stat, Math.min(at(stat) + stride, count));
  }
  return at;
}

const TRAINING_STEPS = 64;

/** The middle DV or IV of those that give each typed stat, or failing that, the nearest below and the least training. */
function fit(set: PokemonSet, guess: Guess, dex: Dex): InferredSet & { training: number } {
  const { dvs } = dex.features;
  const [geneKey, trainingKey] = dvs ? (['dvs', 'statExp'] as const) : (['ivs', 'evs'] as const);
  const typed = (stat: StatId): number => set.stats?.[stat] ?? 0;
  const known = dex.stats.filter((stat) => typed(stat) > 0);
  const inborn = known.filter((stat) => !dvs || stat !== 'hp');
  const spread = (stats: readonly StatId[], value: (stat: StatId) => number): Stats =>
    Object.fromEntries(stats.map((stat) => [stat, value(stat)]));
  const untrained = { ...set, nature: guess.nature, [trainingKey]: set[trainingKey] ?? spread(known, () => 0) };
  const born = (step: (stat: StatId) => number): PokemonSet => ({
    ...untrained,
    [geneKey]: spread(inborn, (stat) => guess.genes(stat)[step(stat)]),
  });
  const reaches = (trial: PokemonSet, margin: number): ((stat: StatId) => boolean) => {
    const stats = dex.statsOf(trial);
    return (stat) => (stats[stat] ?? 0) >= typed(stat) + margin;
  };
  const [first, past] = [0, 1].map((margin) => bisect(inborn, dvs ? 8 : 32, (step) => reaches(born(step), margin)));
  const young = born((stat) => Math.max(0, Math.min(past(stat) - 1, (first(stat) + past(stat)) >> 1)));

  const trained = (step: (stat: StatId) => number): PokemonSet => ({
    ...young,
    [trainingKey]:
      set[trainingKey] ?? spread(known, (stat) => (4 * Math.min(step(stat), TRAINING_STEPS - 1)) ** (dvs ? 2 : 1)),
  });
  const steps = bisect(known, TRAINING_STEPS, (step) => reaches(trained(step), 0));
  const found = trained(steps);
  const stats = dex.statsOf(found);
  const impossible = known.filter((stat) => stats[stat] !== typed(stat));
  return { set: found, impossible, training: known.reduce((sum, stat) => sum + steps(stat), 0) };
}

/**
 * Gives a Pokémon that has typed stats, but no DVs or IVs, ones that those stats allow, so that it can change level and
 * stay itself. Where they are not enough it gets the least training that is, and a nature if it needs one.
 */
export function inferGenes(set: PokemonSet, context: SetContext): InferredSet {
  if (!set.stats || set.dvs || set.ivs) return { set, impossible: [] };
  const dex = getDex(context.game, context.packs);
  const cost = ({ impossible, training }: ReturnType<typeof fit>): number => 1000 * impossible.length + training;
  const [guess, ...others] = guessesFor(set, dex);
  let best = fit(set, guess, dex);
  for (const other of others) {
    if (cost(best) === 0) break;
    const next = fit(set, other, dex);
    if (cost(next) < cost(best)) best = next;
  }
  return { set: best.set, impossible: best.impossible };
}
