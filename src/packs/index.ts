// `tallgrass/packs`: change any game's data and rules.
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
  MoveChecks,
  TurnOrder,
  Hit,
  StatusDefinition,
  Steps,
  Trait,
} from '../gen3/pack-api/types.js';
export type { RedAttack, RedBuilder, RedFighter, RedHooks, RedMatchup } from '../gen1/pack-api/index.js';
export { BUILT_IN_PACKS } from './built-in/index.js';
export type * from './data/types.js';
export { definePack, type PackDefinition } from './define.js';
export { readPack, type ReadPackOptions } from './read.js';
export { builtInPack, type BuiltInPack, type BuiltInRule } from './switches.js';
export type { EmeraldMoveData, EmeraldMoveFlag, EmeraldMoveTarget } from '../gen3/data/types.js';
