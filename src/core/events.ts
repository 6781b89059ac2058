import type { BoostId, Position, Result, Side, Stats, Status, Weather } from './vocabulary.js';

/**
 * Why something happened, where it was not simply the move in progress: `ability:static`, `item:leftovers`,
 * `move:bellydrum`, `status:psn`, `weather:hail`, `type:ghost`, or `effect:` and an id such as `leechseed` or `recoil`.
 */
export type Cause = `${'move' | 'ability' | 'item' | 'status' | 'weather' | 'type' | 'effect'}:${string}`;

/** The messages that judge a move, each reported exactly where the game prints it. */
export type Verdict = 'crit' | 'supereffective' | 'resisted' | 'noeffect' | 'miss' | 'fail';

/** A point at which the cartridge would go wrong, and the engine does one defined thing instead. */
export type Glitch = 'desync' | 'division-by-zero' | 'endless-loop' | 'out-of-bounds';

/** The Pokémon in a position. */
export interface AtPosition {
  readonly position: Position;
}

/** A party member, who may be on the bench: then `position` is its side's first, and `slot` tells who it is. */
export interface AtMember extends AtPosition {
  readonly slot: number;
}

/** Why an event happened. */
export interface Caused {
  readonly cause?: Cause | undefined;
  /** Whose move, ability or item the cause is, when not the subject's own. */
  readonly source?: Position | undefined;
}

/**
 * The fields of each type of event. Things are named by id, and slots count from 1. A verdict's `position` is the
 * move's target, or its user if it has none.
 */
export interface EventFields extends Record<Verdict, AtPosition> {
  turn: { readonly turn: number };
  /** A send-out. Its cause is `move:batonpass` or `effect:drag` when it was not an ordinary one. */
  switch: AtMember &
    Caused & {
      readonly species: string;
      readonly level: number;
      readonly hp: number;
      readonly maxHp: number;
      readonly status: Status | null;
    };
  /** A move is announced. Its cause is the move that called or reflected it. */
  move: AtPosition & Caused & { readonly move: string; readonly target: Position | null };
  /** The first turn of a two-turn move. */
  prepare: AtPosition & { readonly move: string };
  /** It loses its move: `status:slp`, `effect:flinch`, `effect:recharge`, `ability:truant`, `effect:disobedience`. */
  cant: AtPosition & { readonly cause: Cause; readonly move?: string | undefined };
  /** A move or effect was stopped at `position`, with a message other than a verdict's: `move:protect`, `ability:levitate`. */
  blocked: AtPosition & Caused;
  /** HP is lost or gained. Every change of HP is one of these. */
  damage: AtMember & Caused & { readonly before: number; readonly after: number; readonly maxHp: number };
  heal: EventFields['damage'];
  hitcount: AtPosition & { readonly hits: number };
  status: AtMember & Caused & { readonly status: Status };
  cure: EventFields['status'];
  /** A stage moved by `change`, which is 0 at the limit, and now stands at `stage`. Haze, Transform and the like report each one. */
  boost: AtPosition & Caused & { readonly stat: BoostId; readonly change: number; readonly stage: number };
  /** A volatile effect begins, does something, or ends. `detail` is the move or type that it concerns, or its count. */
  start: AtPosition & Caused & { readonly effect: string; readonly detail?: string | number | undefined };
  /** `amount` is the PP that Spite takes. */
  activate: EventFields['start'] & { readonly amount?: number | undefined };
  end: EventFields['start'];
  /** An effect on one side, or with a null `side` on the whole field, begins or ends. */
  fieldstart: Caused & { readonly side: Side | null; readonly effect: string };
  fieldend: EventFields['fieldstart'];
  weather: Caused & { readonly weather: Weather; readonly change: 'start' | 'continue' | 'end' };
  /** An ability announces itself, or with a cause, is gained. */
  ability: AtPosition & Caused & { readonly ability: string };
  item: AtMember & Caused & { readonly item: string; readonly change: 'gain' | 'use' | 'lose' };
  transform: AtPosition & { readonly target: Position; readonly species: string };
  typechange: AtPosition & Caused & { readonly types: readonly string[] };
  faint: AtMember;
  /** A bag item is used by the trainer of `position`, on the party `slot` if it takes one. */
  bag: AtPosition & { readonly item: string; readonly slot: number | null };
  ball: { readonly item: string; readonly shakes: number; readonly caught: boolean };
  /** An attempt to run, which in a link battle is a forfeit. */
  flee: AtPosition & Caused & { readonly escaped: boolean };
  exp: AtMember & { readonly gained: number };
  levelup: AtMember & { readonly level: number; readonly hp: number; readonly stats: Stats };
  /** A level-up move is learnt, declined, or offered to the player in place of another. */
  learn: AtMember & {
    readonly move: string;
    readonly outcome: 'learnt' | 'declined' | 'offered';
    readonly forgot?: string | undefined;
  };
  /** Below 0, what a loss costs if the player has that much. */
  money: { readonly amount: number };
  /** A pack's own words, to be shown as plain text. `{name}` in them stands for the Pokémon at `position`. */
  message: AtPosition & { readonly cause: Cause; readonly text: string };
  /** The game's AI has settled on a choice. `scores` rates its move slots, where it rated them. Players see none of this. */
  decision: AtPosition & { readonly choice: string; readonly scores?: readonly number[] | undefined };
  glitch: AtPosition & { readonly glitch: Glitch; readonly detail: string };
  result: { readonly result: Result };
}

/** Something that happened, in the game's order. Later releases may add types, so ignore those that you don't know. */
export type BattleEvent = {
  [Type in keyof EventFields]: { readonly type: Type } & EventFields[Type];
}[keyof EventFields];

/** One line of a damage calculation, written by the rule that performs it. */
export interface Working {
  /** `attack`, `defense`, `power`, `base`, `stab`, `chart`, `crit`, `roll`, or the name of another modifier. */
  readonly step: string;
  /** The stat, power or damage after this step. */
  readonly value: number;
  /** How it came about, in a few words and figures: `Ice on Water: × 5 / 10`. */
  readonly detail: string;
}
