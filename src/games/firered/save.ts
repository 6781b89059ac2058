// The layout of pret/pokefirered's `include/global.h`.
import type { Gen3SaveLayout } from '../../core/save-layout.js';

export const FIRERED_SAVE: Gen3SaveLayout = {
  generation: 3,
  cartridge: 'FireRed/LeafGreen',
  version: 4,
  key: 0xf20,
  party: 0x34,
  pc: [0x298, 30],
  pockets: [
    [0x310, 42],
    [0x430, 13],
    [0x464, 58],
    [0x54c, 43],
  ],
  flags: 0xee0,
  variables: 0x1000,
  firstBadgeFlag: 0x820,
  // Route 5, then Four Island.
  dayCare: [
    [0x3c98, 0x3d20],
    [0x2f80, 0x3008],
    [0x300c, 0x3094],
  ],
  // A new game sets this byte and nothing reads it, so a save plays just as well without it.
  recognises: (block) => block[0xac] === 1,
  hasOwnDeoxys: ({ atk, def }) => atk > 4 * def,
};
