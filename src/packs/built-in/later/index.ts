import type { BuiltInPack } from '../../rule-types.js';
import { ABILITIES } from './abilities.js';
import { FIELD_EFFECTS } from './field-effects.js';
import { MECHANICS } from './mechanics.js';
import { MOVES } from './moves.js';
import { ORDERS } from './orders.js';
import { gamesOf } from '../generations.js';

export const LATER: BuiltInPack = {
  name: 'later',
  description: 'Rules of later generations, and of a widely read description of Emerald that mixes them in.',
  games: gamesOf(3),
  // The orders come last, because they place the field effects' steps.
  rules: [...MOVES, ...FIELD_EFFECTS, ...ABILITIES, ...MECHANICS, ...ORDERS],
};
