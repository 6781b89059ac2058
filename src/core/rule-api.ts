// What a code pack sees of any game. Each game extends these with what only it has.
import type { MoveInfo } from './dex.js';
import type { BattleKind, BoostId, Position, StatId, Status } from './vocabulary.js';

/**
 * The battle as a whole. Its questions are the only luck that a rule may use: play answers them from the generator,
 * `odds` walks every answer, and a test answers them by `tag`.
 */
export interface Arena {
  readonly kind: BattleKind;
  /** Turns begun so far. */
  readonly turn: number;
  /** True `times` in `outOf`: whether one draw, modulo `outOf`, is below `times`. */
  chance(tag: string, times: number, outOf: number): boolean;
  /** A number from 0 to `count` − 1. Each is a branch for `odds`, so keep `count` small. */
  pick(tag: string, count: number): number;
}

/** A Pokémon in a party, whether it is out or not. */
export interface Member {
  readonly species: string;
  readonly hp: number;
  readonly status: Status | null;
}

/**
 * The Pokémon in a position, as a rule sees it. Use it only within the call that handed it over. Whatever is done to
 * it is reported as an event, with the move, ability, item or effect that is running as the cause.
 */
export interface Fighter extends Member {
  readonly arena: Arena;
  readonly position: Position;
  readonly level: number;
  readonly maxHp: number;
  /** Its own entry in `party`. */
  readonly member: Member;
  readonly party: readonly Member[];
  /** Its one or two types as they are now. */
  readonly types: readonly string[];
  hasType(type: string): boolean;
  stat(stat: StatId): number;
  /** −6 to 6. */
  stage(stat: BoostId): number;
  /** Its maximum HP divided by `divisor`, rounded down, and at least 1. */
  share(divisor: number): number;

  /** Takes HP directly, past any Substitute. */
  hurt(hp: number): void;
  /** False if it had nothing to regain. */
  heal(hp: number): boolean;
  /** Moves a stage up or down. False if that was prevented, or it was at the limit. */
  boost(stat: BoostId, stages: number): boolean;
  /** False if it has a status already, or is immune. */
  inflict(status: Status): boolean;
  cure(): void;
  /** False if it is confused already, or is protected. */
  confuse(): boolean;
  /** Costs it this turn's move, if it has yet to act. */
  flinch(): void;
  /** Replaces its types until it leaves. */
  setTypes(first: string, second?: string): void;
  /** Shows the players a sentence of up to 200 characters, in which `{name}` stands for this Pokémon. */
  say(text: string): void;
}

/** A pack's own number inside the battle, so it is cloned, hashed and saved with the rest. It starts at 0. */
export interface Counter<Owner> {
  get(owner: Owner): number;
  /** The value is held to the range from 0 to the counter's `max`. */
  set(owner: Owner, value: number): void;
}

/** How a move differs from a plain attack. Give `use` for a status move, or the others for an attack. */
export interface MoveEffect<F extends Fighter> {
  /** All that a status move does, once it has hit. Return false to report that it failed. */
  use?(user: F, target: F): boolean;
  /** Follows each hit that did damage. `dealt` is the HP that the target or its Substitute lost. */
  onHit?(user: F, target: F, dealt: number): void;
  /** The added effect, which comes as often as the move's data says. */
  secondary?(user: F, target: F): void;
}

/** The points at which a pack can step into any game. The functions of several packs run in the packs' order. */
export interface Hooks<F extends Fighter> {
  /** True keeps this status from `target`. `source` is `target` itself for Rest. */
  blocksStatus(target: F, status: Status, source: F): boolean;
  /** A status has been given. */
  onStatus(target: F, status: Status, source: F): void;
  /** How much more a trainer's AI should like this move. Its own rules add or take 1 to 3, and 10 to rule a move out. */
  scoreMove(user: F, target: F, move: MoveInfo): number;
}

/** What a pack can do to the rules of any game. */
export interface RuleBuilder<F extends Fighter = Fighter, H extends Hooks<F> = Hooks<F>, E = MoveEffect<F>> {
  /** Registers an effect, which moves name in their data. */
  moveEffect(id: string, effect: E): void;
  /** Steps in at these points. `name` is the cause that events and narration give for what the functions do. */
  hook(name: string, hooks: Partial<H>): void;
  /** Adds a number to each party member. */
  counter(name: string, options: { readonly per: 'member'; readonly max: number }): Counter<Member>;
}
