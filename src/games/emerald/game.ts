import { gen3Game } from '../../gen3/build/engine.js';
import type { Gen3Definition } from '../../gen3/data/definition.js';
import { STORY } from './story.js';
import { PICKUP, TUTORS, WILD_ITEMS } from './tables.generated.js';
import * as trainers from './trainers.generated.js';

export const EMERALD: Gen3Definition = {
  id: 'emerald',
  name: 'Emerald',
  badges: ['stone', 'knuckle', 'dynamo', 'heat', 'balance', 'feather', 'mind', 'rain'],
  story: STORY,
  trainers,
  pickup: PICKUP,
  tutors: TUTORS,
  wildItems: WILD_ITEMS,
};

export const game = gen3Game(EMERALD);
