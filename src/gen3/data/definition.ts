// What one game of this generation says of itself. The rest it shares with the others.
import type { GameDefinition } from '../../core/game.js';
import type {
  PackedChanges,
  PackedItem,
  PackedLessons,
  PackedMove,
  PackedSpecies,
  PackedWildItems,
  TrainerTables,
} from './packed.js';
import type { Gen3Switches } from './switches.js';
import type { EmeraldPickup } from './types.js';

export interface Gen3Definition extends GameDefinition {
  /** In order. A badge's number decides its boost and the obedience that it brings. */
  readonly badges: readonly string[];
  readonly trainers: TrainerTables;
  readonly pickup: EmeraldPickup;
  readonly tutors: PackedLessons;
  readonly wildItems: PackedWildItems;
  readonly species?: PackedChanges<PackedSpecies>;
  readonly moves?: PackedChanges<PackedMove>;
  readonly items?: PackedChanges<PackedItem>;
  readonly missingItems?: readonly string[];
  readonly switches?: Partial<Gen3Switches>;
}
