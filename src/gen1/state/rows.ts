// The rule set as the rules read it: rows reached by number, all of one shape so that reading them stays fast.
import type { Table } from '../../core/catalog.js';
import type { DrawTable } from '../../core/chance.js';
import type { Trainers } from '../../core/custom-trainer.js';
import type { Dex, ItemInfo, MoveInfo, SpeciesInfo, TrainerInfo, TypeInfo } from '../../core/dex.js';
import type { Cause } from '../../core/events.js';
import type { Rules } from '../../core/machine.js';
import type { Memo } from '../../core/memo.js';
import type { Gen1Switches } from '../data/definition.js';
import type { RedMoveData } from '../data/types.js';
import type { PackHooks } from './hooks.js';
import type { Gen1Machine } from './machine.js';
import type { Battler, Has, Loaded, Stat } from './offsets.js';
import type { TypeChart } from './type-chart.js';

export type MoveStep<Result = void> = (b: Gen1Machine, user: Battler, move: Move) => Result;

/** How an attack came out: these flags, with a hit's damage above them. */
export const enum Strike {
  Miss = 0,
  Hit = 1,
  Critical = 2,
  /** It went through the type chart, which then has a say in the message. */
  Typed = 4,
  OneHitKo = 8,
}

const STRIKE_FLAG_BITS = 4;

export function hitFor(damage: number): Strike {
  return (damage << STRIKE_FLAG_BITS) | Strike.Hit;
}

export function damageIn(strike: Strike): number {
  return strike >> STRIKE_FLAG_BITS;
}

/** How a move differs from a plain attack, in the order that its parts run. */
export interface Effect {
  /** It takes a turn to charge, in reach of attacks or out of it. */
  readonly charges?: 'exposed' | 'hidden';
  /** The whole of a move that is not an attack. */
  readonly use?: MoveStep;
  /** Runs before an attack's damage and accuracy. */
  readonly begin?: MoveStep;
  /** Replaces the formula and the accuracy test. */
  readonly aim?: MoveStep<Strike>;
  readonly onMiss?: MoveStep;
  /** Runs after the first hit, even a knockout, unless it broke a Substitute. */
  readonly onHit?: (b: Gen1Machine, user: Battler, move: Move, dealt: number) => void;
  /** How many times it hits, asked when `onHit` would run. */
  readonly hits?: MoveStep<number>;
  /** The added effect, which needs the target standing and no Substitute broken. */
  readonly secondary?: MoveStep;
  /** For bots: its mean damage if it hits, where that is not the formula's. */
  readonly estimate?: MoveStep<number>;

  /** The parameters that a move with this effect must give. */
  readonly needs?: readonly (keyof RedMoveData)[];
  /** It has no target but its user. */
  readonly onSelf?: boolean;
  /** `use` leaves the last damage alone. Other moves zero it, even those that do no damage. */
  readonly keepsLastDamage?: boolean;
  /** It skips the accuracy test, and reaches a target in the air or underground. */
  readonly neverMisses?: boolean;
  /** It misses a target that is awake. */
  readonly needsSleeper?: boolean;
  readonly halvesDefense?: boolean;
  /** It can read damage that an earlier move left, itself or through a move that it calls. */
  readonly remembersDamage?: boolean;
  /** How the trainers' AI sees it: it only gives a status, it sets up, or it is worth using against any type. */
  readonly role?: 'status' | 'setup' | 'reliable';
}

type Filled<T> = { readonly [key in keyof T]-?: Exclude<T[key], undefined> | null };

export interface Move extends Filled<Omit<Effect, 'needs'>> {
  readonly number: number;
  readonly id: string;
  readonly effect: string;
  readonly cause: Cause;
  readonly type: number;
  /** Special against Special, or Attack against Defense, as its type decides. */
  readonly attackStat: Stat;
  readonly defenseStat: Stat;
  /** The screen that doubles the defending stat. */
  readonly screen: Has;
  readonly power: number;
  readonly accuracy: number;
  /** Its accuracy again, or 0 if its effect or a pack has a say in whether it hits. */
  readonly plainAccuracy: number;
  readonly pp: number;
  readonly priority: number;
  readonly highCrit: boolean;
  readonly hm: boolean;
  readonly loaded: Loaded;
  readonly chance: number;
  /** A mask of the status byte. */
  readonly status: number;
  readonly stat: Stat;
  readonly amount: number;
}

export interface Species {
  readonly type1: number;
  /** The same as the first, if it has only one. */
  readonly type2: number;
  /** HP, then each `Stat`. */
  readonly baseStats: readonly number[];
  /** Its base Speed again, at hand for every attack. */
  readonly speed: number;
  readonly catchRate: number;
  readonly baseExp: number;
  /** The experience that each level needs. */
  readonly experience: readonly number[];
  /** The move that each level teaches, or 0. */
  readonly levelMoves: readonly number[];
  /** One of those `remembersDamage`. */
  readonly learnsToRemember: boolean;
}

/** One use of an item, on the party member at `mon` and one of its move slots, where it takes them. */
type ItemStep<Result> = (b: Gen1Machine, side: Battler, item: Item, mon: number, moveSlot: number) => Result;

/** What one kind of item does. */
export interface ItemUse {
  /** The kind as the dex tells it. */
  readonly kind: string;
  /** What the player must pick besides the item. */
  readonly takes?: 'member' | 'move';
  /** Whether the game lets the player use it. By default it does. */
  readonly accepts?: ItemStep<boolean>;
  /** Absent for an item that works by being in the bag. */
  readonly use?: ItemStep<void>;
  readonly reusable?: boolean;
  /** The game's trainers can use it too. */
  readonly forTrainers?: boolean;
}

export interface Item extends ItemUse {
  readonly number: number;
  readonly id: string;
  readonly cause: Cause;
  /** The word that counts it in the player's bag. */
  readonly at: number;
  /** 0 for no limit. */
  readonly amount: number;
  readonly hpFactor: number;
  /** A mask of the status byte. */
  readonly status: number;
  readonly stat: Stat;
}

/** Adjusts the scores, one for each of the trainer's moves. The lowest are its candidates. */
export type ScoringRule = (b: Gen1Machine, scores: number[]) => void;

export interface TrainerAction {
  /** Null to switch. */
  readonly item: Item | null;
  /** The least answer to `Trainer.luck` that allows it. */
  readonly luck: number;
  readonly hpBelow: number;
  readonly ailing: boolean;
}

export interface Trainer {
  readonly scoring: readonly ScoringRule[];
  readonly actions: readonly TrainerAction[];
  /** How many of the actions' chances a draw is below. */
  readonly luck: DrawTable;
  readonly itemUses: number;
  /** With this species out, it rates a move's type as neutral so many times in 256. The species is 0 if there is none. */
  readonly lapse: { readonly species: number; readonly chance: number };
  readonly baseMoney: number;
}

/** One of the checks before a move. It runs if the mask meets the user's status or flags, and says whether to go on. */
export interface MoveCheck {
  readonly name: string;
  readonly mask: number;
  readonly run: (b: Gen1Machine, user: Battler) => boolean;
}

export interface Gen1Rules extends Rules {
  readonly dex: Gen1Dex;
  readonly switches: Gen1Switches;
  readonly chart: TypeChart;
  /** The types that particular rules name. */
  readonly types: Readonly<Record<'fire' | 'grass' | 'ground' | 'electric' | 'poison', number>>;
  readonly species: readonly Species[];
  readonly moves: readonly Move[];
  /** Each move's priority again, at hand for every turn. */
  readonly priorities: Int8Array;
  readonly struggle: Move;
  /** A confused Pokémon's attack on itself. Having no effect, it also stands in for Bide's and Wrap's later hits. */
  readonly plainHit: Move;
  /** Answers with a move's number. Null if there is none to call. */
  readonly metronome: DrawTable | null;
  /** By the dex's row number; null for an item with no use in battle. */
  readonly items: readonly (Item | null)[];
  /** The words of the bag that count an Exp. All. */
  readonly expAlls: readonly number[];
  readonly trainers: readonly Trainer[];
  readonly damageMemo: Memo;
  readonly aiMemo: Memo;
  /** Whether the player's traded Pokémon goes on to use its selected move, which this may change. */
  readonly obeys: (b: Gen1Machine) => boolean;
  readonly hooks: Readonly<PackHooks>;
  /** Where packs' counters begin: a word for each place in both parties, counter after counter. */
  readonly countersAt: number;
  readonly checks: readonly MoveCheck[];
  /** The union of their masks. */
  readonly checkMask: number;
}

export interface Gen1Dex extends Dex {
  readonly species: Table<SpeciesInfo>;
  readonly moves: Table<MoveInfo>;
  readonly types: Table<TypeInfo>;
  readonly items: Table<ItemInfo>;
  readonly trainers: Trainers<TrainerInfo>;
}
