// The shape of a rule set: rows that the rules reach by number, lists of steps, and hooks.
import type { Named, Table } from '../../core/catalog.js';
import type { DrawTable } from '../../core/chance.js';
import type { Trainers } from '../../core/custom-trainer.js';
import type { Dex, TypeInfo } from '../../core/dex.js';
import type { Cause } from '../../core/events.js';
import type { Rules as CoreRules } from '../../core/machine.js';
import type {
  EmeraldChartRow,
  EmeraldItemData,
  EmeraldMoveData,
  EmeraldNatureData,
  EmeraldSpeciesData,
  EmeraldTrainerData,
} from '../data/types.js';
import type { CustomEffect } from './custom.js';
import type { Target } from './flags.js';
import type { Gen3Machine } from './machine.js';
import type { Solo } from './solo.js';
import type { EndStage, StepList } from './steps.js';
import type { Gen3Switches } from '../data/switches.js';

/** Row numbers are those of the state, but for types and natures, whose rows are one further on. */
export interface Gen3Dex extends Dex {
  readonly species: Table<EmeraldSpeciesData>;
  readonly moves: Table<EmeraldMoveData>;
  readonly types: Table<TypeInfo>;
  readonly abilities: Table<Named>;
  readonly items: Table<EmeraldItemData>;
  readonly natures: Table<EmeraldNatureData>;
  readonly trainers: Trainers<EmeraldTrainerData>;
  readonly chart: readonly EmeraldChartRow[];
}

/** A part of a move, given the positions in `Use.User` and `Use.Target`. */
export type MoveRule = (b: Gen3Machine, user: number, target: number) => void;

/** What follows a hit. `sure` is set when no luck was involved, so that what prevents it is announced. `dealt` is the HP that the hit took. */
export type AddedEffect = (b: Gen3Machine, user: number, target: number, sure: boolean, dealt: number) => void;

/** What a bot can tell of an attack without carrying it out. */
export const enum Outlook {
  Unknown,
  /** As with `MoveFlag.Plain`. */
  PlainHit,
  NoDamage,
}

export type Forecast = (b: Gen3Machine, user: number, target: number) => Outlook;

export interface MoveEffect {
  /** Runs before the checks, so even if the user then cannot move. */
  readonly prepare?: MoveRule;
  /** Default: an ordinary hit. The move then ends, unless this has set another phase. */
  readonly use?: MoveRule;
  /** Runs in `Phase.Again`. */
  readonly again?: MoveRule;
  readonly added?: AddedEffect;
  /** For an attack that is not always `MoveFlag.Plain`: what it would be now. It saves time, and changes no figure. */
  readonly outlook?: Forecast;
  /** `MoveFlag` bits that every move with this effect has. */
  readonly flags?: number;
  /** The `Stance` bits of a target out of reach that it hits all the same. */
  readonly reaches?: number;
}

export interface MoveRow {
  readonly id: string;
  readonly number: number;
  readonly cause: Cause;
  readonly effect: string;
  readonly type: number;
  readonly power: number;
  readonly accuracy: number;
  readonly pp: number;
  readonly chance: number;
  readonly target: Target;
  readonly priority: number;
  readonly flags: number;
  readonly reaches: number;
  readonly prepare: MoveRule | null;
  readonly use: MoveRule;
  readonly again: MoveRule | null;
  readonly added: AddedEffect | null;
  readonly outlook: Forecast | null;
}

/** Changes a figure for the holder of an ability or item, given the type of the move. It has no side effects. */
export type Modifier = (b: Gen3Machine, holder: number, value: number, type: number) => number;

/** What an ability or a held item does. Rules that only ask whether one is present test its number. */
export interface Powers {
  /** The holder's attacking stat, its defending stat, and the attacking stat of whoever hits it. */
  readonly attack?: Modifier;
  readonly defense?: Modifier;
  readonly foeAttack?: Modifier;
  readonly power?: Modifier;
  /** The accuracy of the holder's moves, and of moves against it. */
  readonly accuracy?: Modifier;
  readonly evasion?: Modifier;
  readonly criticalStage?: Modifier;
  readonly speed?: Modifier;
  /** The damage that the holder is about to take, after the random factor. */
  readonly finalDamage?: Modifier;
  /** These three return whether they acted. An entry ability is asked again until it no longer does. */
  readonly onEntry?: (b: Gen3Machine, holder: number) => boolean;
  readonly cure?: (b: Gen3Machine, holder: number) => boolean;
  readonly endOfTurn?: (b: Gen3Machine, holder: number) => boolean;
  /** The holder was damaged by a move. */
  readonly onHit?: (b: Gen3Machine, holder: number, attacker: number) => boolean;
  /** The holder's move was not without effect. */
  readonly afterHit?: (b: Gen3Machine, holder: number, target: number) => void;
  /** These two stop a move at the holder by returning true: before it starts, and once it is sure to hit. */
  readonly blocks?: (b: Gen3Machine, holder: number, move: MoveRow) => boolean;
  readonly absorbs?: (b: Gen3Machine, holder: number, move: MoveRow) => boolean;
  /** The `Status` bits that it prevents. */
  readonly wards?: number;
  /** A bit for each `Stat` that others cannot lower. */
  readonly keeps?: number;
  /** `Need` bits beyond those that its functions imply. */
  readonly traits?: number;
}

/** An ability or item, with every field present so that all rows have one shape. */
export type PowersRow = {
  readonly [key in keyof Powers]-?: Powers[key] extends number | undefined ? number : NonNullable<Powers[key]> | null;
} & {
  readonly id: string;
  readonly cause: Cause;
  /** An item's hold effect and its figure; '' and 0 for an ability. */
  readonly hold: string;
  readonly amount: number;
};

/** What an item with this hold effect does, given its figure. */
export type HoldEffect = (amount: number) => Powers;

/** What one file of rules registers, by id. */
export interface Mechanic {
  readonly effects?: Readonly<Record<string, MoveEffect>>;
  readonly abilities?: Readonly<Record<string, Powers>>;
  readonly holdEffects?: Readonly<Record<string, HoldEffect>>;
}

export interface SpeciesRow {
  readonly type1: number;
  readonly type2: number;
  /** The second is 0 if there is none. Three species list one ability twice. */
  readonly ability1: number;
  readonly ability2: number;
  /** By a move's type: the `Result` flags of an attack on the species' own types. */
  readonly results: Uint8Array;
  /** The EVs that beating it gives, by `Stat`. */
  readonly evYield: readonly number[];
  /** Its stats come from its form, not from its entry in the game's table. */
  readonly hasFormStats: boolean;
}

/** The type chart, indexed by `attack * size + defend`. */
export interface Chart {
  readonly size: number;
  /** 10 where there is no row. */
  readonly tenths: Uint8Array;
  /** The row's place in the chart. */
  readonly order: Int16Array;
  readonly liftedByForesight: Uint8Array;
  /** The `Rows` for a move's type and two defending types, filled in as they are first needed. */
  readonly pairs: Uint16Array;
  /** The rows as the cartridge stores them, which Conversion 2 draws from: each one's index, or -1 for a blank. */
  readonly stored: Int32Array;
  /** Draws until a row comes up, without saying which. */
  readonly anyRow: DrawTable;
  /** By type. */
  readonly special: Uint8Array;
}

/** Those for whom this holds act before the rest, in position order. */
export type OrderGroup = (b: Gen3Machine, p: number) => boolean;

/** Positive if `first` should act before `second`, negative if after, and 0 to leave it to the next comparison. */
export type Comparison = (b: Gen3Machine, first: number, second: number) => number;

/** Where a pack can step in. Each is null unless one does. */
export interface Hooks {
  /** Speed for ordering, which may be negative. Quick Claw still beats it. */
  speed: ((b: Gen3Machine, p: number, speed: number) => number) | null;
  accuracy: ((b: Gen3Machine, user: number, target: number, accuracy: number) => number) | null;
  /** Replaces the halving of a move that has two targets. */
  spread: ((b: Gen3Machine, user: number, move: MoveRow, damage: number) => number) | null;
  /** Flying and Levitate do not lift this Pokémon. */
  grounded: ((b: Gen3Machine, p: number) => boolean) | null;
  /** Why `source` cannot give this status to `p`, if it cannot. */
  blocksStatus: ((b: Gen3Machine, p: number, status: number, source: number) => Cause | null) | null;
  /** A status has been given. */
  onStatus: ((b: Gen3Machine, p: number, status: number, source: number) => void) | null;
  /** The move cannot be chosen. */
  forbidsMove: ((b: Gen3Machine, p: number, move: MoveRow) => boolean) | null;
  /** The highest draw with which Protect works after this many in a row. */
  protectLimit: ((streak: number) => number) | null;
  /** A frozen Pokémon can use this move, and thaws. */
  thawsUser: ((move: EmeraldMoveData) => boolean) | null;
  /** `source` can infatuate its own gender. */
  charmsOwnGender: ((b: Gen3Machine, source: number) => boolean) | null;
}

export interface Gen3Rules extends CoreRules {
  readonly dex: Gen3Dex;
  readonly switches: Gen3Switches;
  readonly species: readonly SpeciesRow[];
  readonly moves: readonly MoveRow[];
  readonly abilities: readonly PowersRow[];
  readonly items: readonly PowersRow[];
  readonly chart: Chart;
  /** The figures that `damage/matchup.ts` keeps. */
  readonly matchups: Int32Array;

  readonly orderGroups: readonly OrderGroup[];
  readonly compare: Comparison;
  /** The checks that may cost the user its move, which run once. */
  readonly beforeMove: StepList;
  /** What may stop or divert a move, which runs again for a called move and for each target. */
  readonly interceptions: StepList;
  readonly moveEnd: StepList;
  readonly endOfTurn: readonly EndStage[];
  /** The unions of its steps' masks. */
  readonly endNeeds: number;
  readonly endVolatiles: number;

  readonly hooks: Readonly<Hooks>;
  /** Some ability or item changes damage after the random factor. */
  readonly changesFinalDamage: boolean;
  /** A fainted Pokémon's position stays empty until the end of the turn is over. */
  readonly lateReplacement: boolean;
  /** Spikes in the setup hit the leads. */
  readonly openingHazards: boolean;
  /** The statuses and field effects that packs add. */
  readonly custom: readonly CustomEffect[];
  readonly solo: Solo;
}
