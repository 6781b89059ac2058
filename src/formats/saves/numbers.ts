// What a save means by its numbers. They are the cartridge's, so no pack changes them.
import type { GameId } from '../../core/vocabulary.js';
import type { Draft } from '../../gen3/build/draft.js';
import { EXPERIENCE as EMERALD_EXPERIENCE } from '../../gen3/data/tables.generated.js';
import { EXPERIENCE as RED_EXPERIENCE } from '../../gen1/data/figures.generated.js';
import { ITEMS } from '../../gen1/data/items.generated.js';
import { MOVES } from '../../gen1/data/moves.generated.js';
import { SPECIES } from '../../gen1/data/species.generated.js';
import { engineFor, gameInfo } from '../../games/index.js';

interface Indexed {
  readonly id: string;
  readonly index?: number;
}

type ByNumber<T = object> = ReadonlyMap<number | undefined, Indexed & T>;

export interface Numbers {
  readonly species: ByNumber<{ readonly growthRate: string; readonly genderRatio?: number }>;
  readonly moves: ByNumber;
  readonly items: ByNumber;
  /** By growth rate, the least experience for each level. */
  readonly experience: Readonly<Record<string, readonly number[]>>;
}

function byIndex<T extends Indexed>(rows: readonly T[]): ByNumber<T> {
  return new Map(rows.map((row) => [row.index, row]));
}

export function numbersOf(game: GameId): Numbers {
  if (gameInfo(game).generation === 1) {
    return { species: byIndex(SPECIES), moves: byIndex(MOVES), items: byIndex(ITEMS), experience: RED_EXPERIENCE };
  }
  const { species, moves, items } = engineFor(game).draft([]) as Draft;
  return {
    species: byIndex(species.all()),
    moves: new Map(moves.all().map((move, i) => [i + 1, move])),
    items: byIndex(items.all()),
    experience: EMERALD_EXPERIENCE,
  };
}
