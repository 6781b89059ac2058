// Averaging over a Pokémon's DVs or IVs, by drawing them afresh for each battle.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import type { BattleSetup, PokemonSet } from '../../core/setup.js';
import type { StatId, Stats } from '../../core/vocabulary.js';
import { withNewStats } from '../between/member.js';
import { Dice } from '../players/dice.js';

/** The DVs or IVs of one of p1's Pokémon that each battle draws, all values being equally likely. */
export interface Averaging {
  /** From 1. */
  readonly slot: number;
  readonly stats: readonly StatId[];
}

/** Apart from the players' dice, which are streams 0 and 1. */
const STREAM = 7;

/** The stats that have a DV or IV of their own. The HP DV follows from the other four. */
export function statsWithIvs(dex: Dex): StatId[] {
  return dex.stats.filter((stat) => !dex.features.dvs || stat !== 'hp');
}

export function bestIv(dex: Dex): number {
  return dex.features.dvs ? 15 : 31;
}

/** The set with these DVs or IVs, its stats worked out afresh and its damage kept. */
export function withIvs(set: PokemonSet, values: Stats, dex: Dex): PokemonSet {
  const genes = dex.features.dvs
    ? { dvs: { ...set.dvs, hp: undefined, ...values } }
    : { ivs: { ...set.ivs, ...values } };
  return withNewStats(set, genes, dex);
}

export function checkAveraging(averageOver: unknown, { sides: [{ party = [] }] }: BattleSetup, dex: Dex): Averaging[] {
  return check.list(averageOver, 'averageOver', 0, party.length).map((entry, index) => {
    const where = `averageOver[${index}]`;
    const { slot, stats } = check.fields(entry, where, ['slot', 'stats']);
    return {
      slot: check.integer(slot, `${where}.slot`, 1, party.length),
      stats: check
        .list(stats, `${where}.stats`, 1, dex.stats.length)
        .map((stat) => check.word(stat, `${where}.stats`, statsWithIvs(dex))),
    };
  });
}

/** The setup with the values that the battle of this seed draws. */
export function withDrawnIvs(
  setup: BattleSetup,
  averageOver: readonly Averaging[],
  seed: number,
  dex: Dex,
): BattleSetup {
  const dice = new Dice().reset(seed, STREAM);
  const [player, opponent] = setup.sides;
  const party = [...(player.party ?? [])];
  for (const { slot, stats } of averageOver) {
    const drawn = Object.fromEntries(stats.map((stat) => [stat, dice.below(bestIv(dex) + 1)]));
    party[slot - 1] = withIvs(party[slot - 1], drawn, dex);
  }
  return { ...setup, sides: [{ ...player, party }, opponent] };
}
