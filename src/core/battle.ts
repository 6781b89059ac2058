import type { Dex } from './dex.js';
import type { BattleEvent } from './events.js';
import type { Choices } from './legal.js';
import type { PokemonSet } from './setup.js';
import type { StoredBattle } from './stored.js';
import type { BattleView, SideNames } from './view.js';
import type { GameId, Position, Request, Result, Side } from './vocabulary.js';

/**
 * A battle, always at a stop: waiting for choices, or over. Every method checks its arguments, and one that throws
 * leaves the battle as it was. The `fast` methods are the exception: they trust the caller.
 */
export interface Battle {
  readonly game: GameId;
  /** The game's data, after this battle's packs. */
  readonly dex: Dex;
  readonly names: readonly [SideNames, SideNames];
  /** How many turns have begun. */
  readonly turn: number;
  /** What the game is waiting for, or null once it is over. */
  readonly request: Request | null;
  /** The positions that must choose. It can be empty at a turn's start, when everyone is locked in. */
  readonly asked: readonly Position[];
  readonly result: Result | null;
  /** How many draws the generator has made since it was last seeded. */
  readonly draws: number;

  /** The events from the start to the first stop. A loaded battle has none. */
  opening(): BattleEvent[];
  /** A position's legal choices apart from the bag, sorted; none if it is not asked. In a link battle `run` forfeits. */
  options(position: Position): string[];
  /** The uses of the bag that the game would accept, such as `item potion 1`. */
  bagOptions(position: Position): string[];
  /** Plays to the next stop, and returns what happened. */
  step(choices: Choices): BattleEvent[];
  view(): BattleView;
  /**
   * A side's party as it stands, ready for the setup of another battle. A partner's Pokémon are left out, and a pack
   * can hold the party as it was set up or loaded until the battle ends. `live` gives every slot as it is now.
   */
  party(side: Side, options?: { readonly live?: boolean }): PokemonSet[];

  /** An independent copy, with the same luck to come until one of the two is reseeded. */
  clone(): Battle;
  /** Overwrites another battle of the same game and packs with this one. It allocates nothing. */
  copyInto(target: Battle): void;
  /** Replaces all the luck to come, including draws that the game has taken early and not yet read. */
  reseed(seed: number): void;
  /**
   * As `reseed`, and also draws anew what no player has seen: hidden counters, from the values that they can still have,
   * whatever was left to chance in a wild Pokémon, and in mid-turn the moves that the game has chosen and not yet used.
   * A fair search does this to each copy that it plays.
   */
  redraw(seed: number): void;
  /** Starts again with another seed, from the setup or from the loaded position. It allocates nothing. */
  restart(seed: number): void;
  /** 53 bits that identify the position, whatever luck is to come. Hashes may differ between releases. */
  hash(): number;
  toJSON(): StoredBattle;

  /**
   * Writes the legal choices of position 0 to 3 (p1a, p2a, p1b, p2b) as integers, and returns how many: 0 if it is not
   * asked. `out` needs room for 32. Forfeits and the bag are left out, as is a switch that `partner` has just chosen.
   */
  fastOptions(position: number, out: Int32Array, partner?: number): number;
  /** Plays integers from `fastOptions`, or 0 for a position not asked, with no checks, events or allocation. */
  fastStep(p1a: number, p2a: number, p1b?: number, p2b?: number): void;
  /** The text of an integer choice. */
  choiceText(choice: number): string;
  /** The integer of a choice's text, legal now or not. */
  choiceCode(text: string): number;
}
