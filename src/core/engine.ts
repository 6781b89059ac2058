import type { Choice } from './choice.js';
import type { MoveInfo } from './dex.js';
import type { GameInfo } from './game.js';
import type { Gauges } from './gauges.js';
import type { Machine } from './machine.js';
import type { Pack } from './pack.js';
import type { BattleSetup, Effects, PokemonSet } from './setup.js';
import type { Unseen } from './unseen.js';
import type { FieldView } from './view.js';
import type { BattleKind } from './vocabulary.js';

/**
 * What a game gives the core. Positions are 0 to 3, sides 0 and 1, and slots count from 0. Call `accept` and `runPhase`
 * through `machine.ts`. The quick readings, from `gauges` to `activeMove`, use `live` and call no rule.
 */
export interface Engine<M extends Machine = Machine> {
  readonly game: GameInfo;
  /** The generation's draft of the rules, as those of these packs that are for this game leave it. */
  draft(packs: readonly Pack[]): unknown;
  /** The rule set for these packs, cached with `cacheRules`. */
  rules(packs: readonly Pack[]): M['rules'];
  /** A machine with a zeroed state. */
  machine(rules: M['rules']): M;
  /**
   * Writes a setup into a zeroed machine, ready for the opening's phases, and takes no draw. `checkSetup` has passed,
   * so the outline is sound; the game checks each Pokémon and whatever else only it knows.
   */
  setUp(b: M, setup: BattleSetup, kind: BattleKind): void;
  /** Runs one phase, which sets the next or calls `ask` or `finish`. The enumerator merges equal states between phases. */
  runPhase(b: M): void;

  /**
   * Writes the legal choices of a position that is asked, and returns how many. It leaves out forfeits and the bag.
   * Moves come first, and running comes last.
   */
  listChoices(b: M, position: number, out: Int32Array): number;
  /** The uses of the bag that the game would accept from a position that is asked. */
  listBagChoices(b: M, position: number): Choice[];
  /** Why partners may not make these two choices together, if they may not. Both switching to one slot is already refused. */
  refusePair?(b: M, first: Choice, second: Choice): string | null;
  /**
   * Stores the answers to the stop that is still in `Head.Stop` and `Head.Asked`, and takes no draw. At a turn's start,
   * `Action.Pass` makes any position, the AI's included, do nothing this turn; the calculator and tests rely on that.
   */
  accept(b: M, p1a: Choice, p2a: Choice, p1b: Choice, p2b: Choice): void;

  /** What the rules keep from the players. */
  readonly unseen: Unseen<M>;
  /**
   * At a prompt in the middle of a turn: a bit for each position that has chosen a move and not yet shown it. It counts
   * those that the game plays, or in a link battle the foes of side `viewer`.
   */
  unseenMoves(b: M, viewer: number): number;
  /** Has those positions choose again, as things stand, among the moves that fit the turn so far. It takes draws. */
  chooseMovesAgain(b: M, positions: number): void;
  /**
   * For editing a position at a turn's start: puts these party slots out, by position, as a switch would but with no turn
   * passing and no Spikes. Their abilities act. A position with no entry keeps its Pokémon.
   */
  putOut(b: M, slots: ReadonlyMap<number, number>): void;
  /**
   * For a fair search: `b` is a guess at `real` from what `side` knows, set up at a turn's start with 1 HP for whoever is
   * out and has fainted. Brings it to the same stop, copying only what that side has seen. What the foe has chosen and
   * not yet done is made up with `roll`, which gives a number below its count.
   */
  copyStop(b: M, real: M, side: number, roll: (count: number) => number): void;

  /** One that `isBrief` leaves out the parties and the bags, and may leave out the money. */
  view(b: M, isBrief?: boolean): FieldView;
  /** The view's effects of the Pokémon in a position, and of a side. */
  pokemonEffects(b: M, position: number): Effects;
  sideEffects(b: M, side: number): Effects;
  /** A side's party as it stands, complete enough to set up the next battle. */
  party(b: M, side: number): PokemonSet[];
  /** How many of a side's Pokémon are its first trainer's. A partner's, or a second trainer's, follow them. */
  ownCount(b: M, side: number): number;
  readonly gauges: Gauges<M>;
  kind(b: M): BattleKind;
  /** A party member's HP and maximum HP; both 0 for an empty slot. */
  hp(b: M, side: number, slot: number): number;
  maxHp(b: M, side: number, slot: number): number;
  /** The party slot that is out in a position, fainted or not, or -1 if the battle has no such position. */
  activeSlot(b: M, position: number): number;
  /** The dex's row for the move in a slot of the Pokémon that is out, after Transform and Mimic. Row 0 if it is empty. */
  activeMove(b: M, position: number, moveSlot: number): MoveInfo;
  /**
   * For bots: the HP that the foes can expect to lose, less the ally's, if the party member in `slot` used this move
   * choice from `position` now. It counts accuracy and stops at the HP left. It changes nothing and takes no draw.
   */
  expectedDamage(b: M, position: number, slot: number, choice: Choice): number;
  /** `expectedDamage` for each of the four move slots, aimed at `target`, or at nobody in particular for -1. */
  expectedDamages(b: M, position: number, slot: number, target: number, out: Float64Array): void;

  /** A party after walking some steps, worked out on a zeroed machine. */
  walk(b: M, party: readonly PokemonSet[], steps: number): PokemonSet[];

  /** Recomputes the layout's `derived` words after the others were loaded. It must cope with an impossible state. */
  restore(b: M): void;
  /** Every invariant that the state at a stop breaks, in words. A loaded battle with none must be safe to play. */
  faults(b: M): string[];
  /** Zeroes what can no longer affect play, so that the enumerator merges more. It is called between phases. */
  tidy?(b: M): void;
}
