import type { Gen1SaveLayout } from '../../core/save-layout.js';

/** `wPlayerStarter`, and the number of the one starter that Red and Blue do not offer. */
const STARTER = 0x29c3;
const PIKACHU = 0x54;

export const RED_SAVE: Gen1SaveLayout = {
  generation: 1,
  cartridge: 'Red/Blue',
  recognises: (save) => save[STARTER] !== PIKACHU,
};
