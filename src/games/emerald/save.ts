// The layouts of pret's `include/global.h`.
import type { Gen3SaveLayout } from '../../core/save-layout.js';

/** Ruby and Sapphire write nothing in this stretch of `SaveBlock2`. */
function isEmeraldsLength(block: Uint8Array): boolean {
  return block.subarray(0x890, 0xf2c).some((byte) => byte !== 0);
}

export const EMERALD_SAVE: Gen3SaveLayout = {
  generation: 3,
  cartridge: 'Emerald',
  version: 3,
  key: 0xac,
  party: 0x234,
  pc: [0x498, 50],
  pockets: [
    [0x560, 30],
    [0x650, 16],
    [0x690, 64],
    [0x790, 46],
  ],
  flags: 0x1270,
  variables: 0x139c,
  firstBadgeFlag: 0x867,
  dayCare: [
    [0x3030, 0x30b8],
    [0x30bc, 0x3144],
  ],
  recognises: isEmeraldsLength,
};

export const RUBY_SAVE: Gen3SaveLayout = {
  generation: 3,
  cartridge: 'Ruby/Sapphire',
  isStandIn: true,
  version: 2,
  key: null,
  party: 0x234,
  pc: [0x498, 50],
  pockets: [
    [0x560, 20],
    [0x600, 16],
    [0x640, 64],
    [0x740, 46],
  ],
  flags: 0x1220,
  variables: 0x1340,
  firstBadgeFlag: 0x807,
  dayCare: [
    [0x2f9c, 0x30ac],
    [0x2fec, 0x30b0],
  ],
  recognises: (block) => !isEmeraldsLength(block),
};
