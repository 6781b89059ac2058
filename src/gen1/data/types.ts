import type { ChartRow } from '../../core/dex.js';
import type { Evolution } from '../../core/party-rules.js';

export type { Change } from '../../core/registry.js';

/** The four stats that stages change, in the cartridge's order, then accuracy and evasion. */
export const RED_STAGE_NAMES = ['atk', 'def', 'spe', 'spc', 'accuracy', 'evasion'] as const;
/** Something that has a stage in Red. */
export type RedStageName = (typeof RED_STAGE_NAMES)[number];

/** Red's five stats, in the cartridge's order. */
export const RED_STAT_NAMES = ['hp', 'atk', 'def', 'spe', 'spc'] as const;
/** One number for each of Red's five stats. */
export type RedStats = Record<(typeof RED_STAT_NAMES)[number], number>;

/** Red's lasting statuses. */
export type RedStatusName = 'slp' | 'psn' | 'brn' | 'frz' | 'par';

/** How much experience each level takes. */
export type RedGrowthRate = 'fast' | 'mediumfast' | 'mediumslow' | 'slow';

/** A type. Moves of a `special` type set Special against Special; the others, Attack against Defense. */
export interface RedTypeData {
  readonly id: string;
  readonly name: string;
  readonly special: boolean;
}

/** One row of the type chart. Its `tenths` are 20, 5 or 0 on the cartridge. */
export type RedChartRow = ChartRow;

/** A species. */
export interface RedSpeciesData {
  readonly id: string;
  readonly name: string;
  /** The Pokédex number. */
  readonly number?: number;
  /** The number that a save file stores. */
  readonly index?: number;
  readonly types: readonly string[];
  readonly baseStats: Readonly<RedStats>;
  readonly catchRate: number;
  readonly baseExp: number;
  readonly growthRate: RedGrowthRate;
  /** In order of level. The moves that it starts with are at level 1. */
  readonly learnset: readonly (readonly [level: number, move: string])[];
  readonly evolutions: readonly Evolution[];
  readonly machineMoves: readonly string[];
  /** No cartridge of this generation has tutors, but a pack may. */
  readonly tutorMoves?: readonly string[];
}

/** A move: its figures, the effect that it names, and that effect's parameters. */
export interface RedMoveData {
  readonly id: string;
  readonly name: string;
  /** The number that a save file stores and Metronome draws. */
  readonly index?: number;
  readonly type: string;
  readonly power: number;
  /** Out of 256, so the best is 255. */
  readonly accuracy: number;
  readonly pp: number;
  readonly effect: string;
  readonly priority?: number;
  readonly highCrit?: boolean;
  /** For a pack's own effect: it has no target but its user, and so cannot miss. */
  readonly onSelf?: boolean;
  /** An HM move, which cannot be forgotten. */
  readonly hm?: boolean;
  /** The chance of an added effect, out of 256. */
  readonly chance?: number;
  readonly status?: RedStatusName;
  readonly stat?: RedStageName;
  /** The effect's one figure: stages, hits, fixed damage, or the divisor of recoil. */
  readonly amount?: number;
}

/** An item. One without a `use` does nothing in battle. */
export interface RedItemData {
  readonly id: string;
  readonly name: string;
  /** The number that a save file stores. */
  readonly index?: number;
  readonly use?: string;
  /** The move of a TM or an HM. */
  readonly teaches?: string;
  /** HP or PP restored (all of it when absent), a revival's divisor of full HP, or a ball's highest first draw. */
  readonly amount?: number;
  /** A ball's divisor of the target's full HP: lower catches more. */
  readonly hpFactor?: number;
  /** The status that it cures; every status when absent. */
  readonly status?: RedStatusName;
  readonly stat?: RedStageName;
}

/** Something that a trainer may do instead of attacking. The first whose conditions hold is done. */
export interface RedTrainerAction {
  /** The item to use; without one, the trainer switches. */
  readonly item?: string;
  /** Needs the turn's one draw, out of 256, to be below this. */
  readonly chance?: number;
  /** Needs HP below full HP divided by this. */
  readonly hpBelow?: number;
  /** Needs a status. */
  readonly ailing?: boolean;
}

/** A trainer class, which decides the AI. */
export interface RedTrainerClassData {
  readonly id: string;
  readonly name: string;
  /** Where the class is one person: `Leader`. */
  readonly title?: string;
  /** The rules that score its moves, in order. */
  readonly scoring: readonly string[];
  readonly actions: readonly RedTrainerAction[];
  /** How many items it may use on each Pokémon. */
  readonly itemUses: number;
  /** The prize is this times the level of the last Pokémon. */
  readonly baseMoney: number;
}

/** One battle against a trainer. A Pokémon without `moves` knows the last four that it has learnt. */
export interface RedTrainerData {
  readonly id: string;
  readonly class: string;
  readonly name?: string;
  readonly location?: string;
  readonly party: readonly { readonly species: string; readonly level: number; readonly moves?: readonly string[] }[];
}
