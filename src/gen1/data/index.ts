import { CHART, TYPES } from './chart.generated.js';
import { ITEMS } from './items.generated.js';
import { MOVES } from './moves.generated.js';
import { SPECIES } from './species.generated.js';
import { TRAINER_CLASSES, TRAINERS } from './trainers.generated.js';
import type { RedData } from './types.js';

/** The cartridge's own data. Rules read `b.rules`, which is this after any packs. */
export const CARTRIDGE: RedData = {
  types: TYPES,
  chart: CHART,
  species: SPECIES,
  moves: MOVES,
  items: ITEMS,
  trainerClasses: TRAINER_CLASSES,
  trainers: TRAINERS,
};
