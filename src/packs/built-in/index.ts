import type { BuiltInPack } from '../rule-types.js';
import { CLAUSES } from './clauses.js';
import { LATER } from './later/index.js';
import { RED_FIXES } from './red-fixes.js';

/** The packs that come with Tallgrass, with their rules. `builtInPack` makes one ready for use. */
export const BUILT_IN_PACKS: readonly BuiltInPack[] = [LATER, RED_FIXES, CLAUSES];
