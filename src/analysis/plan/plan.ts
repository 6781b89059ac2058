// A plan as plain data, after its names have been checked. Slots and fights count from 0, and things are named by id.
import type { BoostId, Weather } from '../../core/vocabulary.js';

/** Foes of one species: all of them, or with `nth` only the first, the second and so on, in their party's order. */
export interface PlanFoe {
  readonly species: string;
  readonly nth?: number | undefined;
}

/** Whom a condition or a step is about. `self` is the Pokémon that is choosing, and `foe` the one that it faces. */
export type PlanSubject =
  | { readonly kind: 'self' | 'partner' | 'foe' }
  | { readonly kind: 'member'; readonly slot: number }
  | { readonly kind: 'named-foe'; readonly foe: PlanFoe };

/** How a figure must stand to its limit. */
export type PlanComparison = 'below' | 'at most' | 'at least' | 'above';

/** What a player can see that a Pokémon is. `healthy` is to have no status. */
export type PlanState =
  | 'healthy'
  | 'asleep'
  | 'poisoned'
  | 'burned'
  | 'frozen'
  | 'paralyzed'
  | 'confused'
  | 'seeded'
  | 'behind a substitute'
  | 'drowsy'
  | 'cursed'
  | 'recharging'
  | 'loafing'
  | 'out'
  | 'fainted';

/** Something that must hold for a rule to apply. `hp` is a percentage, `points` the HP itself, and `pp` having some for a move. */
export type PlanCondition =
  | {
      readonly kind: 'hp' | 'points';
      readonly subject: PlanSubject;
      readonly comparison: PlanComparison;
      readonly limit: number;
    }
  | {
      readonly kind: 'stage';
      readonly subject: PlanSubject;
      readonly stat: BoostId;
      readonly comparison: PlanComparison;
      readonly limit: number;
    }
  | { readonly kind: 'state'; readonly subject: PlanSubject; readonly state: PlanState; readonly is: boolean }
  | { readonly kind: 'pp'; readonly subject: PlanSubject; readonly move: string; readonly is: boolean }
  | { readonly kind: 'weather'; readonly weather: Weather; readonly is: boolean };

/** One thing to do with a turn, `times` times over. */
export type PlanStep = { readonly times: number } & (
  | {
      readonly kind: 'move';
      /** Null for the attack that can be expected to deal the most. */
      readonly move: string | null;
      /** Who must use it, and is first switched in if need be. */
      readonly user?: number | undefined;
      readonly target?: PlanFoe | 'partner' | undefined;
    }
  | { readonly kind: 'switch'; readonly slot: number }
  | { readonly kind: 'item'; readonly item: string; readonly slot?: number | undefined }
);

/** Steps that are taken in order, `times` times over. */
export interface PlanLoop {
  readonly kind: 'loop';
  readonly steps: readonly PlanStep[];
  readonly times: number;
}

/** What to do while `who` is out against `foe` and every condition holds. The last step or loop repeats. */
export interface TurnRule {
  readonly kind: 'turn';
  readonly who: number | null;
  readonly foe: PlanFoe | 'any' | null;
  readonly when: readonly PlanCondition[];
  readonly steps: readonly (PlanStep | PlanLoop)[];
}

/** One rule. A null `who` is anyone; no `items` are the strongest medicine, and no `slots` are the whole party. */
export type PlanRule =
  | TurnRule
  | { readonly kind: 'lead'; readonly slots: readonly number[] }
  | { readonly kind: 'open'; readonly steps: readonly (PlanStep | PlanLoop)[] }
  | { readonly kind: 'heal'; readonly who: number | null; readonly below: number; readonly items: readonly string[] }
  | { readonly kind: 'cure'; readonly who: number | null; readonly items: readonly string[] }
  | { readonly kind: 'switch'; readonly who: number | null; readonly below: number; readonly slots: readonly number[] }
  | { readonly kind: 'next'; readonly foe: PlanFoe | null; readonly slots: readonly number[] };

/** The rules for one fight of a gauntlet. */
export interface PlanSection {
  readonly fight: number;
  readonly rules: readonly PlanRule[];
}

/** A plan for p1, which `parsePlan` reads and `formatPlan` prints. */
export interface Plan {
  /** For every fight. */
  readonly rules: readonly PlanRule[];
  readonly sections: readonly PlanSection[];
}
