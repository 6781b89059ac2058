// The rules for a Pokémon outside battle.
import { argumentCheck as check } from '../../core/check.js';
import { LARGEST_SEED } from '../../core/check-setup.js';
import { drawsFrom } from '../../core/generator.js';
import { movesAtLevel } from '../../core/learnset.js';
import type { Medicine, PartyRules } from '../../core/party-rules.js';
import type { PokemonSet } from '../../core/setup.js';
import type { Status } from '../../core/vocabulary.js';
import type { Gen3Definition } from '../data/definition.js';
import { genderOf, ivOf, maxPp, STAT_IDS, statsFrom, statValue, TOP_LEVEL } from '../data/formulas.js';
import { EXPERIENCE, FRIENDSHIP_CHANGES, NATURES } from '../data/tables.generated.js';
import type { EmeraldItemData, EmeraldSpeciesData } from '../data/types.js';
import { changedFriendship } from '../solo/friendship.js';
import type { Gen3Dex } from '../state/rows.js';
import { STATUS_IDS } from '../state/status.js';

const NO_ITEM_BELOW = 45;
const COMMON_ITEM_BELOW = 95;

function medicineOf({ id, use }: EmeraldItemData): Medicine | null {
  if (use === null) return null;
  const { hp, revives, pp, ppFor, friendship } = use;
  const cures: Status[] = STATUS_IDS.filter((status) => use.cures?.includes(status === 'tox' ? 'psn' : status));
  if (hp === undefined && pp === undefined && cures.length === 0) return null;
  return { hp, revives, cures, pp, ppFor, friendship, reusable: id.endsWith('flute') };
}

/** `SetWildMonHeldItem`. */
function wildItem([common = null, rare = null]: EmeraldSpeciesData['wildItems'], percent: number): string | null {
  if (common === rare) return common;
  if (percent < NO_ITEM_BELOW) return null;
  return percent < COMMON_ITEM_BELOW ? common : rare;
}

/** `CreateWildMon`, with no Synchronize, Cute Charm or Compound Eyes in the lead, and no draw between its steps. */
function wildPokemon(species: EmeraldSpeciesData, level: number, seed: number): PokemonSet {
  const draw = drawsFrom(seed, 16);
  const nature = draw() % NATURES.length;
  let personality: number;
  do personality = draw() + draw() * 0x10000;
  while (personality % NATURES.length !== nature);
  const ivs = (draw() & 0x7fff) | ((draw() & 0x7fff) << 15);
  const item = wildItem(species.wildItems, draw() % 100);
  return {
    species: species.id,
    level,
    moves: movesAtLevel(species, level),
    ability: species.abilities[personality % species.abilities.length],
    nature: NATURES[nature].id,
    gender: genderOf(species.genderRatio, personality & 0xff),
    ivs: statsFrom(STAT_IDS.map((_, stat) => ivOf(ivs, stat))),
    friendship: species.baseFriendship,
    ...(item !== null && { item }),
  };
}

function checkLevel(level: unknown): number {
  return check.integer(level, 'level', 1, TOP_LEVEL);
}

export function partyRules(
  game: Gen3Definition,
  { species, moves, items, natures }: Pick<Gen3Dex, 'species' | 'moves' | 'items' | 'natures'>,
): PartyRules {
  const holds = ({ item }: PokemonSet, effect: string): boolean =>
    item !== undefined && items.get(item, 'item').holdEffect === effect;
  return {
    statsOf(set) {
      const row = species.get(set.species, 'species');
      const level = checkLevel(set.level ?? TOP_LEVEL);
      const nature = natures.get(set.nature ?? NATURES[0].id, 'nature');
      const evs = check.integers(set.evs, 'set.evs', STAT_IDS, 0, 255, 0);
      const ivs = check.integers(set.ivs, 'set.ivs', STAT_IDS, 0, 31, 31);
      return statsFrom(ivs.map((iv, stat) => statValue(row, stat, level, iv, evs[stat], nature)));
    },
    experienceAt: (name, level) => EXPERIENCE[species.get(name, 'species').growthRate][checkLevel(level)],
    maxPp: (move, ppUps = 0) => maxPp(moves.get(move, 'move').pp, check.integer(ppUps, 'ppUps', 0, 3)),
    medicine: (item) => medicineOf(items.get(item, 'item')),
    friendshipAfter: (set, changes = FRIENDSHIP_CHANGES.levelUp) =>
      changedFriendship(
        check.integer(set.friendship ?? 255, 'set.friendship', 0, 255),
        changes,
        holds(set, 'friendshipup'),
      ),
    blocksEvolution: (set, evolution, hasNationalDex) =>
      holds(set, 'preventevolve')
        ? 'The item that it holds stops it from evolving.'
        : (game.blocksEvolution?.(set, evolution, hasNationalDex) ?? null),
    wildPokemon: (name, level, seed) =>
      wildPokemon(species.get(name, 'species'), checkLevel(level), check.integer(seed, 'seed', 0, LARGEST_SEED)),
  };
}
