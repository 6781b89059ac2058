// The public types that a pack's code is written with.
import type { GameId } from '../core/vocabulary.js';
import type { RedBuilder } from '../gen1/pack-api/index.js';
import type { EmeraldBuilder } from '../gen3/pack-api/index.js';
import type { PackData } from './data/types.js';

export type { Arena, Counter, Fighter, Hooks, Member, MoveEffect, RuleBuilder } from '../core/rule-api.js';
export type {
  Condition,
  ConditionDefinition,
  EmeraldArena,
  EmeraldBuilder,
  EmeraldFighter,
  EmeraldHooks,
  EmeraldMove,
  EmeraldMoveEffect,
  EmeraldSettings,
  Hit,
  MoveChecks,
  TurnOrder,
  StatusDefinition,
  Steps,
  Trait,
} from '../gen3/pack-api/types.js';
export type { RedAttack, RedBuilder, RedFighter, RedHooks, RedMatchup } from '../gen1/pack-api/index.js';

/** One rule of a built-in pack. */
export interface BuiltInRule {
  /** Its switch. */
  readonly id: string;
  readonly name: string;
  /** One line. */
  readonly description: string;
  /** For a rule whose switch takes a list, as in `id=a+b`, the list that it has by default. */
  readonly defaults?: readonly string[];
  readonly data?: PackData;
  red?(rules: RedBuilder): void;
  emerald?(rules: EmeraldBuilder, list: readonly string[]): void;
}

/** A pack that comes with Tallgrass, and whose rules can be switched one by one. */
export interface BuiltInPack {
  readonly name: string;
  readonly description: string;
  readonly games: readonly GameId[];
  readonly rules: readonly BuiltInRule[];
}
