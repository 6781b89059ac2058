// A data pack's content, as authors see it. `schema.ts` has the ranges, and fails to compile if the two disagree.
import type { Evolution } from '../../core/party-rules.js';
import type { GameOf } from '../../games/list.js';
import type { EmeraldMoveFlag, EmeraldMoveTarget } from '../../gen3/data/types.js';

/** What a data pack's file holds. `schema/pack.schema.json` gives each field's range. */
export type PackData = RedContent | EmeraldContent;

/** What is alike in every game. A file needs `format`, `version` and `name`; a code pack's data does not. */
export interface Content {
  $schema?: string;
  format?: 'tallgrass-pack';
  version?: number;
  name?: string;
  description?: string;
  /** The kinds of which the game's own entries, and earlier packs', are removed. */
  hide?: readonly ('chart' | 'species' | 'moves' | 'items' | 'trainers')[];
  types?: readonly (Entry & { special?: boolean })[];
}

/** A data pack for Red. A trainer's `class` is one of the game's, which brings its AI, items and prize. */
export interface RedContent extends Content {
  game: GameOf<1>;
  chart?: readonly ChartEntry[];
  species?: readonly (SpeciesEntry & {
    baseStats?: Figures<'hp' | 'atk' | 'def' | 'spe' | 'spc'>;
    growthRate?: GrowthRate;
  })[];
  moves?: readonly (MoveEntry & {
    target?: 'selected' | 'user';
    highCrit?: boolean;
    status?: 'brn' | 'frz' | 'par';
    stat?: RedStage;
    /** The effect's one figure: stages, hits, damage, HP, PP or a divisor. */
    amount?: number;
  })[];
  items?: readonly (Entry & {
    /** The move that it teaches, as a TM does. */
    teaches?: string;
    /** What it does from the bag: `heal`, `cure`, `revive`, `raise`, `ball` and so on. */
    use?: string;
    amount?: number;
    status?: RedStatus;
    stat?: RedStage;
  })[];
  trainers?: readonly (TrainerEntry & { party?: readonly PartyEntry[] })[];
}

/** A data pack for Emerald. */
export interface EmeraldContent extends Content {
  game: GameOf<3>;
  chart?: readonly (ChartEntry & { liftedByForesight?: boolean })[];
  species?: readonly (SpeciesEntry & {
    baseStats?: Figures<EmeraldStat>;
    abilities?: readonly string[];
    growthRate?: GrowthRate | 'erratic' | 'fluctuating';
    /** Out of 256, the share that is female. 254 is all, and 255 genderless. */
    genderRatio?: number;
    evYield?: Figures<EmeraldStat>;
    baseFriendship?: number;
    /** In tenths of a kilogram. */
    weight?: number;
  })[];
  moves?: readonly (MoveEntry & { target?: EmeraldMoveTarget; flags?: readonly EmeraldMoveFlag[] })[];
  items?: readonly (Entry & {
    /** The move that it teaches, as a TM does. */
    teaches?: string;
    /** What it does when held: `leftovers`, `restorehp`, `firepower` and so on. */
    holdEffect?: string;
    holdParameter?: number;
    /** What it does from the bag. */
    use?: {
      hp?: number | 'half' | 'full';
      revives?: boolean;
      cures?: readonly (RedStatus | 'confusion' | 'infatuation')[];
      pp?: number;
      ppFor?: 'one' | 'all';
      boosts?: Figures<'atk' | 'def' | 'spa' | 'spe' | 'accuracy'>;
    };
  })[];
  trainers?: readonly (TrainerEntry & {
    party?: readonly (PartyEntry & {
      ability?: string;
      item?: string;
      nature?: string;
      gender?: 'M' | 'F' | 'N';
      ivs?: Figures<EmeraldStat>;
      evs?: Figures<EmeraldStat>;
    })[];
    doubles?: boolean;
    /** What the trainer may use from the bag. */
    items?: readonly string[];
    /** The strategies by which the AI scores moves. */
    aiFlags?: readonly string[];
    /** The prize is four times this times the last Pokémon's level. */
    prizeFactor?: number;
  })[];
}

/** A type, species, move, item or trainer. */
export interface Entry {
  /** A new name adds an entry. A known one changes the fields that are given. */
  name: string;
  /** Identifies the entry in place of its name, so that one can be renamed. */
  id?: string;
  /** Another entry, from which the fields that are left out are copied. */
  like?: string;
}

/** One row of the type chart. */
export interface ChartEntry {
  attack: string;
  defend: string;
  /** The multiplier in tenths: 20 doubles, 5 halves and 0 is an immunity. 10 removes a row. */
  tenths: number;
}

/** What a species has in both generations. */
export interface SpeciesEntry extends Entry {
  /** Its Pokédex number. */
  number?: number;
  types?: readonly string[];
  catchRate?: number;
  baseExp?: number;
  learnset?: readonly (readonly [level: number, move: string])[];
  evolutions?: readonly Evolution[];
  /** The moves that it can learn from TMs and HMs. */
  machineMoves?: readonly string[];
  /** The moves that it can learn from tutors. */
  tutorMoves?: readonly string[];
  /** A PNG, WebP or SVG image as a base64 `data:` URL. */
  image?: string;
}

/** What a move has in both generations. */
export interface MoveEntry extends Entry {
  type?: string;
  /** 0 for a status move. */
  power?: number;
  /** In percent. In Emerald, 0 never misses. */
  accuracy?: number;
  pp?: number;
  priority?: number;
  /** A built-in effect, as `tallgrass dex move` shows it, or that of a code pack. */
  effect?: string;
  /** The chance of the added effect, in percent. */
  effectChance?: number;
}

/** What a trainer has in both generations. */
export interface TrainerEntry extends Entry {
  class?: string;
  location?: string;
}

/** One of a trainer's Pokémon. */
export interface PartyEntry {
  species: string;
  level: number;
  /** Default the last four that it has learnt. */
  moves?: readonly string[];
}

/** A figure for each of some stats. */
export type Figures<Stat extends string> = Partial<Record<Stat, number>>;
/** A stat of the third generation. */
export type EmeraldStat = 'hp' | 'atk' | 'def' | 'spa' | 'spd' | 'spe';
/** What has a stage in the first generation. */
export type RedStage = 'atk' | 'def' | 'spe' | 'spc' | 'accuracy' | 'evasion';
/** A status of the first generation. */
export type RedStatus = 'slp' | 'psn' | 'brn' | 'frz' | 'par';
/** How much experience each level takes. */
export type GrowthRate = 'fast' | 'mediumfast' | 'mediumslow' | 'slow';
