import type { Engine } from '../../core/engine.js';
import { Machine } from '../../core/machine.js';
import type { Gen3Rules } from './rows.js';

/** How many values a draw can have. */
export const DRAW_RANGE = 0x10000;

/** An Emerald battle as its rules see it. The fields here are scratch, which never outlives a phase. */
export class Gen3Machine extends Machine<Gen3Rules> {
  /** The damage that the move last worked out. */
  damage = 0;
  /** The HP that the last hit took, from a Pokémon or its Substitute. */
  dealt = 0;
  critical = false;
  /** How often Conversion 2 has drawn in vain. */
  tries = 0;
  /** What a pack's code is handed, made when it is first needed. */
  handles: object | null = null;

  constructor(engine: Engine, rules: Gen3Rules) {
    super(engine, rules, 16);
  }
}
