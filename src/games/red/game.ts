// Red and Blue, which battle alike.
import { gen1Game } from '../../gen1/build/engine.js';
import type { Gen1Definition } from '../../gen1/data/definition.js';
import { STORY } from './story.js';
import { TRAINERS } from './trainers.generated.js';

export const RED: Gen1Definition = {
  id: 'red',
  name: 'Red',
  story: STORY,
  trainers: TRAINERS,
  switches: {
    linkFlinchEndsRecharge: false,
    ppUpsPreventStruggle: true,
    aiActsWhileLockedIn: true,
    ppItemsWorkAfterTransform: true,
    aiIgnoresTypes: null,
  },
};

export const game = gen1Game(RED);
