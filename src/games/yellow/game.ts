import { gen1Game } from '../../gen1/build/engine.js';
import { CLASS_CHANGES, SPECIES_CHANGES } from './changes.generated.js';
import { STORY } from './story.js';
import { TRAINERS } from './trainers.generated.js';

export const game = gen1Game({
  id: 'yellow',
  name: 'Yellow',
  story: STORY,
  trainers: TRAINERS,
  speciesChanges: SPECIES_CHANGES,
  classChanges: CLASS_CHANGES,
  switches: {
    linkFlinchEndsRecharge: true,
    ppUpsPreventStruggle: false,
    aiActsWhileLockedIn: false,
    ppItemsWorkAfterTransform: false,
    aiIgnoresTypes: { class: 'lorelei', species: 'dewgong', chance: 102 },
  },
  // The game takes any Pikachu that was not traded for the starter.
  blocksEvolution: ({ traded }, { species }) =>
    species === 'raichu' && !traded ? "The player's own Pikachu refuses to evolve." : null,
});
