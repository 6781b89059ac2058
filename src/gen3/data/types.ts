// Emerald's data as people and packs see it: plain values that name each other by id.
import type { Named } from '../../core/catalog.js';
import type { ChartRow, ItemInfo, MoveInfo, NatureInfo, SpeciesInfo, TrainerInfo, TypeInfo } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';
import type { Boosts } from '../../core/vocabulary.js';

/** One number for each of Emerald's six stats. */
export type EmeraldStats = Readonly<Record<'hp' | 'atk' | 'def' | 'spa' | 'spd' | 'spe', number>>;

/** How much experience each level takes. */
export type EmeraldGrowthRate = 'erratic' | 'fast' | 'mediumfast' | 'mediumslow' | 'slow' | 'fluctuating';

/** A row of the type chart. */
export interface EmeraldChartRow extends ChartRow {
  /** The row is skipped against a Pokémon that Foresight has identified. */
  readonly liftedByForesight?: boolean;
}

/** A species. */
export interface EmeraldSpeciesData extends SpeciesInfo {
  /** The number that a save file stores, or 0. */
  readonly index: number;
  readonly baseStats: EmeraldStats;
  /** What Beat Up reads where that is not `baseStats`: Deoxys has its Normal form's. */
  readonly tableStats?: EmeraldStats;
  /** Out of 256, the share that is female; but 254 is all female and 255 genderless. */
  readonly genderRatio: number;
  readonly evYield: EmeraldStats;
  readonly growthRate: EmeraldGrowthRate;
  readonly baseFriendship: number;
  /** What a wild one may hold: the common item, then the rare one. */
  readonly wildItems: readonly (string | null)[];
  /** In tenths of a kilogram. */
  readonly weight: number;
}

/** Whom a move is aimed at. No built-in move has `all`, which reaches its user too. */
export type EmeraldMoveTarget =
  'selected' | 'depends' | 'random' | 'both' | 'user' | 'foesandally' | 'opponentsfield' | 'all';

/** What applies to a move. The first six are the cartridge's flags; those that start with `no` bar another move. */
export type EmeraldMoveFlag =
  | 'contact'
  | 'protect'
  | 'magiccoat'
  | 'snatch'
  | 'mirrormove'
  | 'kingsrock'
  | 'sound'
  | 'highcritical'
  | 'alwayshit'
  | 'thawsuser'
  | 'thawstarget'
  | 'nomimic'
  | 'nometronome'
  | 'noassist'
  | 'nosleeptalk'
  | 'noencore';

/** A move: its figures and the effect that it names. */
export interface EmeraldMoveData extends MoveInfo {
  /** The chance of its added effect, out of 100. */
  readonly effectChance: number;
  readonly target: EmeraldMoveTarget;
  readonly flags: readonly EmeraldMoveFlag[];
}

/** What an item does when it is used from the bag. */
export interface EmeraldItemUse {
  readonly hp?: number | 'half' | 'full';
  readonly revives?: boolean;
  /** Lasting statuses, `confusion` or `infatuation`. `psn` covers bad poison. */
  readonly cures?: readonly string[];
  readonly pp?: number;
  readonly ppFor?: 'one' | 'all';
  readonly boosts?: Boosts;
  readonly mist?: boolean;
  readonly focusEnergy?: boolean;
  /** The change below 100, below 200 and from 200. */
  readonly friendship?: readonly number[];
}

/** An item, held or in the bag. */
export interface EmeraldItemData extends ItemInfo {
  /** The number that a save file stores, or 0. */
  readonly index: number;
  /** The id of what it does when held. */
  readonly holdEffect: string | null;
  /** That effect's one figure: a percentage, HP, PP or a divisor of HP. */
  readonly holdParameter: number;
  readonly use: EmeraldItemUse | null;
}

/** A nature. Berries of the flavour that it dislikes confuse it. */
export interface EmeraldNatureData extends NatureInfo {
  readonly dislikes: string | null;
}

/** One battle against a trainer. */
export interface EmeraldTrainerData extends TrainerInfo {
  /** The id of the class: `leader`, `bugcatcher`. */
  readonly class: string;
  /** The prize is four times this times the last Pokémon's level. */
  readonly prizeFactor: number;
  /** The sets of rules by which the AI scores moves. */
  readonly aiFlags: readonly string[];
  readonly party: readonly PokemonSet[];
  /** The low byte of each party member's personality, from which the AI reads a gender after Transform. */
  readonly genderBytes?: readonly number[];
  /** The battle in Oak's lab, where misses and critical hits wait until he has explained stats and damage. */
  readonly isLesson?: boolean;
}

/** A trainer who fights beside the player. */
export interface EmeraldPartnerData extends Named {
  /** The two trainers whom they fight together. */
  readonly opponents: readonly string[];
  readonly party: readonly PokemonSet[];
}

/** What Pickup finds. */
export interface EmeraldPickup {
  /** A roll out of 100 gives the first find whose threshold is above it. */
  readonly thresholds: readonly number[];
  readonly items: readonly string[];
  /** For the rolls past the last threshold. A game that has these moves both lists along by one every ten levels. */
  readonly rareItems?: readonly string[];
}

/** All of the data that a battle is played with. */
export interface EmeraldData {
  readonly types: readonly TypeInfo[];
  readonly chart: readonly EmeraldChartRow[];
  readonly species: readonly EmeraldSpeciesData[];
  readonly moves: readonly EmeraldMoveData[];
  readonly abilities: readonly Named[];
  readonly items: readonly EmeraldItemData[];
  readonly trainers: readonly EmeraldTrainerData[];
}
