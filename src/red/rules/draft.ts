// A rule set while packs can still change it.
import type { ChartRow } from '../../core/dex.js';
import { quote, TallgrassError } from '../../core/errors.js';
import { suggest } from '../../core/names.js';
import { CARTRIDGE } from '../data/index.js';
import { EFFECTS } from '../effects/index.js';
import { MOVE_CHECKS } from '../moves/checks.js';
import { SCORING_RULES } from '../solo/ai-scoring.js';
import { ITEM_USES } from '../solo/items.js';

/** Things of one kind by id, in the order that they were first entered. */
export class Registry<T> extends Map<string, T> {
  /** Ids that users can neither list nor name. */
  readonly hidden = new Set<string>();

  constructor(
    private readonly noun: string,
    entries: Iterable<readonly [string, T]>,
  ) {
    super(entries);
  }

  all(): T[] {
    return [...this.values()];
  }

  /** Looks up an id that the data at `where` refers to. */
  need(id: string, where: string): T {
    const found = this.get(id);
    if (found !== undefined) return found;
    const suggestion = suggest(id, this.keys());
    throw new TallgrassError('bad-pack', `Unknown ${this.noun} ${quote(id)}.`, { where, suggestion });
  }
}

function byId<T extends { readonly id: string }>(noun: string, rows: readonly T[]): Registry<T> {
  return new Registry(
    noun,
    rows.map((row) => [row.id, row]),
  );
}

/** Starts as the cartridge's rules. */
export class Draft {
  readonly types = byId('type', CARTRIDGE.types);
  chart: readonly ChartRow[] = CARTRIDGE.chart;
  readonly species = byId('species', CARTRIDGE.species);
  readonly moves = byId('move', CARTRIDGE.moves);
  readonly items = byId('item', CARTRIDGE.items);
  readonly trainerClasses = byId('trainer class', CARTRIDGE.trainerClasses);
  readonly trainers = byId('trainer', CARTRIDGE.trainers);
  readonly effects = new Registry('effect', Object.entries(EFFECTS));
  readonly itemUses = new Registry('item use', Object.entries(ITEM_USES));
  readonly scoringRules = new Registry('scoring rule', Object.entries(SCORING_RULES));
  readonly checks = [...MOVE_CHECKS];
}
