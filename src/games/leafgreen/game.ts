// LeafGreen is FireRed with another form of Deoxys, and with Dugtrio's first moves in another order.
import { gen3Game } from '../../gen3/build/engine.js';
import { FIRE_RED } from '../firered/game.js';
import { SPECIES } from './tables.generated.js';

export const game = gen3Game({
  ...FIRE_RED,
  id: 'leafgreen',
  name: 'LeafGreen',
  species: { ...FIRE_RED.species, ...SPECIES },
});
