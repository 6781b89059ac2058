// The rules for a Pokémon outside battle.
import type { Catalog } from '../../core/catalog.js';
import { argumentCheck as check } from '../../core/check.js';
import { LARGEST_SEED } from '../../core/check-setup.js';
import type { ItemInfo, MoveInfo, SpeciesInfo } from '../../core/dex.js';
import { drawsFrom } from '../../core/generator.js';
import { movesAtLevel } from '../../core/learnset.js';
import type { Medicine, PartyRules } from '../../core/party-rules.js';
import { EXPERIENCE } from '../data/figures.generated.js';
import { RED_STAT_NAMES, type RedItemData, type RedSpeciesData } from '../data/types.js';
import { readDvs } from '../setup/pokemon.js';
import { STATUS_NAMES } from '../state/names.js';
import { Stat } from '../state/offsets.js';
import { maxPp, PpByte } from '../state/pp.js';
import { Limit, maxHpFor, statFor } from '../state/stats.js';
import type { Draft } from './draft.js';

interface Catalogs {
  readonly species: Catalog<SpeciesInfo>;
  readonly moves: Catalog<MoveInfo>;
  readonly items: Catalog<ItemInfo>;
}

export const NO_STAT_EXP = { hp: 0, atk: 0, def: 0, spe: 0, spc: 0 };

function medicineOf({ use, amount, status }: RedItemData): Medicine | null {
  switch (use) {
    case 'heal':
      return { hp: amount ?? 'full' };
    case 'cure':
      return { cures: status ? [status] : STATUS_NAMES };
    case 'fullRestore':
      return { hp: amount ?? 'full', cures: STATUS_NAMES };
    case 'revive':
      return { hp: (amount ?? 1) > 1 ? 'half' : 'full', revives: true };
    case 'ether':
    case 'elixir':
      return { pp: amount ?? PpByte.Left, ppFor: use === 'ether' ? 'one' : 'all' };
    case 'flute':
      return { cures: ['slp'], reusable: true };
    default:
      return null;
  }
}

function checkLevel(level: unknown): number {
  return check.integer(level, 'level', 1, Limit.Level);
}

export function partyRules(draft: Draft, { species, moves, items }: Catalogs): PartyRules {
  const dataOf = (name: string): RedSpeciesData => draft.species.need(species.get(name, 'species').id, 'species');
  return {
    statsOf(set) {
      const { baseStats } = dataOf(set.species);
      const row = { baseStats: RED_STAT_NAMES.map((name) => baseStats[name]) };
      const level = checkLevel(set.level ?? Limit.Level);
      const dvs = readDvs(set, 'set');
      const [hp, ...training] = check.integers(set.statExp, 'set.statExp', RED_STAT_NAMES, 0, Limit.StatExp, 0);
      const stat = (which: Stat): number => statFor(row, which, dvs, training[which], level);
      return {
        hp: maxHpFor(row, dvs, hp, level),
        atk: stat(Stat.Attack),
        def: stat(Stat.Defense),
        spe: stat(Stat.Speed),
        spc: stat(Stat.Special),
      };
    },
    experienceAt: (name, level) => EXPERIENCE[dataOf(name).growthRate][checkLevel(level)],
    maxPp: (move, ppUps = 0) => maxPp(moves.get(move, 'move').pp, check.integer(ppUps, 'ppUps', 0, 3)),
    medicine: (item) => medicineOf(draft.items.need(items.get(item, 'item').id, 'item')),
    friendshipAfter: () => undefined,
    blocksEvolution: draft.game.blocksEvolution ?? (() => null),
    // `LoadEnemyMonData` draws a byte for Speed and Special, then one for Attack and Defense.
    wildPokemon(name, level, seed) {
      const data = dataOf(name);
      const draw = drawsFrom(check.integer(seed, 'seed', 0, LARGEST_SEED), 8);
      const [first, second] = [draw(), draw()];
      const dvs = { atk: second >> 4, def: second & 15, spe: first >> 4, spc: first & 15 };
      return { species: data.id, level, moves: movesAtLevel(data, checkLevel(level)), dvs, statExp: NO_STAT_EXP };
    },
  };
}
