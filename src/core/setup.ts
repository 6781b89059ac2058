import type { Pack } from './pack.js';
import type { BattleKind, Boosts, GameId, Stats, Status, Weather } from './vocabulary.js';

/** Whatever JSON can hold. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** A Pokémon. Names are ids or display names, in any letter case. A field of the other game is refused. */
export interface PokemonSet {
  readonly species: string;
  /** One to four moves. They need not be legal for the species. */
  readonly moves: readonly string[];
  readonly nickname?: string;
  /** Default 100. */
  readonly level?: number;
  /** For each move, 0 to 3. Default none. */
  readonly ppUps?: readonly number[];
  /** For each move. Default full. */
  readonly pp?: readonly number[];
  /** Default full; 0 is fainted. */
  readonly hp?: number;
  readonly status?: Status;
  /** The game's sleep counter. Without it, that is drawn from the seed and hidden from the players. */
  readonly sleepTurns?: number;
  /** Typed-in stats, which replace the computed ones. */
  readonly stats?: Stats;
  /** Total experience. Default the least for its level. */
  readonly exp?: number;
  /** It gains more experience, and may disobey. */
  readonly traded?: boolean;
  /** Third generation: it never obeys outside a link battle, like a Mew or Deoxys that came from no event. */
  readonly disobedient?: boolean;
  /** Red: 0 to 15 for `atk`, `def`, `spc` and `spe`, from which the HP DV follows. Default 15. */
  readonly dvs?: Stats;
  /** Red: 0 to 65535. Default the maximum in a link battle, otherwise none. */
  readonly statExp?: Stats;
  /** Emerald: 0 to 31. Default 31. */
  readonly ivs?: Stats;
  /** Emerald: 0 to 255. Default none. */
  readonly evs?: Stats;
  /** Emerald. Default the species' first. */
  readonly ability?: string;
  /** Emerald: the held item. */
  readonly item?: string;
  /** Emerald. Default Hardy. */
  readonly nature?: string;
  /** Emerald. Default male, where the species can be. */
  readonly gender?: 'M' | 'F' | 'N';
  /** Emerald: 0 to 255. Default 255. */
  readonly friendship?: number;
  /** Your own, of up to 4,096 characters as JSON. It stays with the Pokémon, and no rule reads it. */
  readonly data?: Json;
}

/**
 * Effects by id, such as `{ confusion: 3, leechseed: true }`. A number is the effect's counter: turns left, layers
 * of Spikes, or a Substitute's HP. `true` stands for the effect as it is when just set up; where the game hides the
 * counter, as it does confusion's, it stands for any count that the effect can have, drawn from the seed.
 */
export type Effects = Readonly<Record<string, number | boolean>>;

/** Who is out in one position, and in what state. */
export interface ActiveSetup {
  /** Party slot, from 1. Default the first that can fight. */
  readonly slot?: number;
  readonly boosts?: Boosts;
  /** Volatile effects. Red's Reflect, Light Screen and Mist belong to the Pokémon, so they go here. */
  readonly effects?: Effects;
}

/** One side of a battle. It needs a `party` or a `trainer`. */
export interface SideSetup {
  readonly party?: readonly PokemonSet[];
  /**
   * p2 only: the id of one of the game's trainers, who brings their AI, items and, unless `party` is given, party.
   * In Emerald `first+second` is two trainers at once. `customTrainer` makes a side with a trainer of your own.
   */
  readonly trainer?: string;
  /**
   * p1 against two trainers: up to three Pokémon of a partner whom the game plays as p1b, or null for none. Default
   * Steven's against Maxie and Tabitha at the Space Center, and otherwise none.
   */
  readonly partner?: readonly PokemonSet[] | null;
  readonly name?: string;
  /** p1 outside link battles: badges by name, or by number from 1. */
  readonly badges?: readonly (string | number)[];
  /** p1 outside link battles: how many of each item. */
  readonly bag?: Readonly<Record<string, number>>;
  /** p1 in Emerald: species already caught, for the Repeat Ball. */
  readonly caught?: readonly string[];
  /**
   * p2 in a wild battle: whichever of its IVs or DVs, nature and ability its set leaves out are drawn from the seed and
   * hidden from the player, as the game's are.
   */
  readonly random?: boolean;
  /** p2 with a trainer: how many of each of their items are left. Default all. In Red these are the uses on the Pokémon that is out. */
  readonly itemsLeft?: Readonly<Record<string, number>>;
  /** The party slots, from 1, that start the battle. Default the first that can fight. They enter as any lead does. */
  readonly leads?: readonly number[];
  /** To start in mid-battle: one entry for each position. Those placed here are already out, so entry effects do not run. */
  readonly active?: readonly ActiveSetup[];
  /** Emerald's side effects: `reflect`, `lightscreen`, `mist`, `safeguard`, `spikes`. */
  readonly effects?: Effects;
}

/** Everything that decides a battle but the players' choices. */
export interface BattleSetup {
  readonly game: GameId;
  readonly sides: readonly [SideSetup, SideSetup];
  /** The generator's first state, 0 to 2³² − 1. Default 0. */
  readonly seed?: number;
  /** Default `trainer` if p2 names one, otherwise `link`. */
  readonly kind?: BattleKind;
  /** Emerald. Default as the trainer fights, otherwise false. */
  readonly doubles?: boolean;
  /** Third generation: the ground, for Nature Power and its kin. Default the trainer's, otherwise `building`. */
  readonly terrain?: string;
  /** Third generation. Default the trainer's commonest, otherwise `none`. It lasts for ever unless `weatherTurns` is given. */
  readonly weather?: Weather | 'none';
  readonly weatherTurns?: number;
  /** `shift` offers a switch before a trainer sends out the next Pokémon. Default `set`. */
  readonly style?: 'set' | 'shift';
  /** `ask` lets the player replace a move on levelling up. Default `decline`. */
  readonly newMoves?: 'decline' | 'ask';
  /** Rule and data packs, applied in order. */
  readonly packs?: readonly Pack[];
}
