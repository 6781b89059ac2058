// A rule set while packs can still change it.
import type { Named } from '../../core/catalog.js';
import type { ChartRow } from '../../core/dex.js';
import { byId, Registry, withChanges } from '../../core/registry.js';
import { SCORING_RULES } from '../ai/scoring.js';
import { CHART, TYPES } from '../data/chart.generated.js';
import { TRAINER_CLASSES } from '../data/classes.generated.js';
import type { Gen1Definition } from '../data/definition.js';
import { ITEMS } from '../data/items.generated.js';
import { MOVES } from '../data/moves.generated.js';
import { SPECIES } from '../data/species.generated.js';
import type { RedSpeciesData, RedTrainerClassData, RedTrainerData } from '../data/types.js';
import { EFFECTS } from '../effects/index.js';
import { MOVE_CHECKS } from '../effects/move-checks.js';
import { ITEM_USES } from '../solo/items.js';
import { roar, teleport } from '../solo/teleport.js';
import { NO_HOOKS, type PackCounter, type PackHooks } from '../state/hooks.js';

/** Starts as the cartridge's rules. */
export class Draft {
  readonly types = byId('type', TYPES);
  chart: readonly ChartRow[] = CHART;
  readonly species: Registry<RedSpeciesData>;
  readonly moves = byId('move', MOVES);
  readonly items = byId('item', ITEMS);
  readonly trainerClasses: Registry<RedTrainerClassData>;
  readonly trainers: Registry<RedTrainerData>;
  readonly effects = new Registry('effect', Object.entries({ ...EFFECTS, teleport, roar }));
  readonly itemUses = new Registry('item use', Object.entries(ITEM_USES));
  readonly scoringRules = new Registry('scoring rule', Object.entries(SCORING_RULES));
  readonly checks = [...MOVE_CHECKS];
  readonly hooks: PackHooks = { ...NO_HOOKS };
  /** The names that events can give as a pack's cause. */
  readonly causes = byId<Named>('effect', []);
  readonly counters: PackCounter[] = [];

  constructor(readonly game: Gen1Definition) {
    this.species = byId('species', withChanges(SPECIES, game.speciesChanges));
    this.trainerClasses = byId('trainer class', withChanges(TRAINER_CLASSES, game.classChanges));
    this.trainers = byId('trainer', game.trainers);
  }
}
