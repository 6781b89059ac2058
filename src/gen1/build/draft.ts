// A rule set while packs can still change it.
import type { Named } from '../../core/catalog.js';
import type { ChartRow } from '../../core/dex.js';
import { byId, Registry } from '../../core/registry.js';
import { SCORING_RULES } from '../ai/scoring.js';
import { CARTRIDGE } from '../data/index.js';
import { EFFECTS } from '../effects/index.js';
import { MOVE_CHECKS } from '../effects/move-checks.js';
import { ITEM_USES } from '../solo/items.js';
import { roar, teleport } from '../solo/teleport.js';
import { NO_HOOKS, type PackCounter, type PackHooks } from '../state/hooks.js';

/** Starts as the cartridge's rules. */
export class Draft {
  readonly types = byId('type', CARTRIDGE.types);
  chart: readonly ChartRow[] = CARTRIDGE.chart;
  readonly species = byId('species', CARTRIDGE.species);
  readonly moves = byId('move', CARTRIDGE.moves);
  readonly items = byId('item', CARTRIDGE.items);
  readonly trainerClasses = byId('trainer class', CARTRIDGE.trainerClasses);
  readonly trainers = byId('trainer', CARTRIDGE.trainers);
  readonly effects = new Registry('effect', Object.entries({ ...EFFECTS, teleport, roar }));
  readonly itemUses = new Registry('item use', Object.entries(ITEM_USES));
  readonly scoringRules = new Registry('scoring rule', Object.entries(SCORING_RULES));
  readonly checks = [...MOVE_CHECKS];
  readonly hooks: PackHooks = { ...NO_HOOKS };
  /** The names that events can give as a pack's cause. */
  readonly causes = byId<Named>('effect', []);
  readonly counters: PackCounter[] = [];
}
