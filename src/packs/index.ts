// `tallgrass/packs`: change any game's data and rules.
export type * from './rule-types.js';
export { BUILT_IN_PACKS } from './built-in/index.js';
export type * from './data/types.js';
export { definePack, type PackDefinition } from './define.js';
export { readPack, type ReadPackOptions } from './read.js';
export { builtInPack } from './switches.js';
export type { EmeraldMoveData, EmeraldMoveFlag, EmeraldMoveTarget } from '../gen3/data/types.js';
