import type { Catalog, Named } from './catalog.js';
import type { Features, Generation } from './features.js';
import type { Evolution, PartyRules } from './party-rules.js';
import type { PokemonSet } from './setup.js';
import type { GameId, StatId, Stats, Weather } from './vocabulary.js';

/** A species as the game has it. */
export interface SpeciesInfo extends Named {
  /** Its National Pokédex number. */
  readonly number: number;
  /** One or two type ids. */
  readonly types: readonly string[];
  readonly baseStats: Stats;
  /** Ability ids; none in Red. */
  readonly abilities: readonly string[];
  readonly catchRate: number;
  readonly baseExp: number;
  /** Level-up moves, in the order learnt. The starting moves have level 1. */
  readonly learnset: readonly (readonly [level: number, move: string])[];
  /** How much experience its levels take: `fast`, `mediumslow` and so on. See `Dex.experienceAt`. */
  readonly growthRate: string;
  readonly evolutions: readonly Evolution[];
  /** The moves that it can learn from TMs and HMs. */
  readonly machineMoves: readonly string[];
  /** The moves that it can learn from tutors. */
  readonly tutorMoves: readonly string[];
  /** Out of 256, the share that is female; but 254 is all female and 255 genderless. Absent in a game without genders. */
  readonly genderRatio?: number;
  /** A pack's picture of it, as a `data:` URL. */
  readonly image?: string | undefined;
}

/** A move as the game has it. */
export interface MoveInfo extends Named {
  readonly type: string;
  /** 0 for a status move; 0 or 1 where the effect works out the damage. */
  readonly power: number;
  /** Out of 256 in Red, out of 100 in Emerald. */
  readonly accuracy: number;
  readonly pp: number;
  readonly priority: number;
  /** The id of its effect. */
  readonly effect: string;
  /** Whom it reaches in a double battle, such as `selected`, `both` or `user`. The first generation has none. */
  readonly target?: string;
}

/** A type. In these games a move's type decides which stats it uses. */
export interface TypeInfo extends Named {
  readonly special: boolean;
}

/** An item, held or in the bag. */
export interface ItemInfo extends Named {
  /** The kind of use that it has from the bag in battle, such as `ball` or `medicine`. */
  readonly battleUse: string | null;
  /** What it does when it is held, if anything. */
  readonly holdEffect?: string | null;
  /** The move that a TM or an HM teaches. */
  readonly teaches?: string | undefined;
}

/** A nature, with the stats that it raises and lowers by a tenth. */
export interface NatureInfo extends Named {
  readonly plus: StatId | null;
  readonly minus: StatId | null;
}

/** What a battle can find around it, where that depends on the day or on the player's tile. The commonest is first. */
export interface Surroundings {
  /** Empty in a game where the ground does not matter. */
  readonly terrains: readonly string[];
  /** Null stands for no weather. */
  readonly weathers: readonly (Weather | null)[];
}

/** Another trainer who can see the player at the same moment, and where that happens. */
export interface TrainerPair extends Surroundings {
  readonly trainer: string;
}

/** One battle against one of the game's trainers. */
export interface TrainerInfo extends Named, Surroundings {
  /** The class as people write it: `Leader`, `Bug Catcher`. */
  readonly className: string;
  readonly location: string | null;
  readonly doubles: boolean;
  readonly pairs: readonly TrainerPair[];
  readonly party: readonly PokemonSet[];
  /** The ids of the items that the trainer may use. */
  readonly items: readonly string[];
  /** For one that `customTrainer` made, whose name and party are the setup's and not here. */
  readonly isCustom?: true;
  /** For two trainers who are looked up together as `first+second`: their ids. `party` is then what both bring. */
  readonly members?: readonly [string, string];
  /** For one who is only ever fought together with another: the two's id, `first+second`. */
  readonly foughtAs?: string;
  /** Who fights beside the player against these two. */
  readonly partner?: { readonly name: string; readonly party: readonly PokemonSet[] };
}

/** A row of the type chart: the attacking type, the defending type, and the multiplier in tenths. */
export interface ChartRow {
  readonly attack: string;
  readonly defend: string;
  readonly tenths: number;
}

/** How one attacking type meets a defender. */
export interface Matchup {
  /** The rows that apply, in the order that the game applies them. */
  readonly rows: readonly ChartRow[];
  readonly multiplier: number;
  /** The damage after each of the rows, if one was given. The message then follows it: in Red, 0 is a miss. */
  readonly damages?: readonly number[];
  /** What the game prints, which in Red can disagree with the multiplier. */
  readonly message: 'supereffective' | 'resisted' | 'noeffect' | 'miss' | null;
}

/** A game's data, after any packs. Catalogs of things that a game lacks are empty. */
export interface Dex extends PartyRules {
  readonly game: GameId;
  readonly generation: Generation;
  readonly features: Features;
  /** The game's stats, in its own order. */
  readonly stats: readonly StatId[];
  readonly badges: readonly string[];
  readonly species: Catalog<SpeciesInfo>;
  readonly moves: Catalog<MoveInfo>;
  readonly types: Catalog<TypeInfo>;
  readonly abilities: Catalog<Named>;
  readonly items: Catalog<ItemInfo>;
  readonly natures: Catalog<NatureInfo>;
  readonly trainers: Catalog<TrainerInfo>;
  /** The statuses, field effects and rules that packs add, which events name. */
  readonly effects?: Catalog<Named>;
  /** In the game's order, which changes rounding and messages. */
  readonly chart: readonly ChartRow[];
  /** Runs the game's own chart walk for a move's type against one or two types, on some `damage` if it is given. */
  matchup(attack: string, defend: readonly string[], damage?: number): Matchup;
}
