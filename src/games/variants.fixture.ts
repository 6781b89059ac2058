// A made-up game of each generation, with one trainer of its own and one rule switched.
import { gen1Game } from '../gen1/build/engine.js';
import { gen3Game } from '../gen3/build/engine.js';
import { EMERALD } from './emerald/game.js';
import { listGame } from './index.js';
import { RED } from './red/game.js';

const [SPEAROW, PECK] = [21, 64];

const teal = () =>
  gen1Game({
    ...RED,
    id: 'teal',
    name: 'Teal',
    trainers: [{ id: 'wren', name: 'Wren', class: 'birdkeeper', party: [{ species: 'spearow', level: 9 }] }],
    switches: { ...RED.switches, linkFlinchEndsRecharge: true },
  });

const amber = () =>
  gen3Game({
    ...EMERALD,
    id: 'amber',
    name: 'Amber',
    trainers: {
      CLASSES: [['birdkeeper', 'Bird Keeper', 8]],
      AI_FLAG_SETS: [['checkbadmove']],
      PLACES: [['The Marsh', ['grass'], [null]]],
      TRAINERS: [['wren', 'Wren', 0, 0, 0, 0, [[SPEAROW, 9, 0, 0, 0, PECK]]]],
      PAIRS: [],
      PARTNERS: [],
      LESSONS: [],
    },
    switches: { addedEffectBonus: 20 },
  });

/** Puts both on the list, and returns a function that takes them off. */
export function listVariants(): () => void {
  const removers = [
    listGame({ id: 'teal', name: 'Teal', generation: 1, load: async () => ({ game: teal() }) }),
    listGame({ id: 'amber', name: 'Amber', generation: 3, load: async () => ({ game: amber() }) }),
  ];
  return () => removers.forEach((remove) => remove());
}
