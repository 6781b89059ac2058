import type { Engine } from '../../core/engine.js';
import { Machine } from '../../core/machine.js';
import { Runner } from '../../core/runner.js';
import type { Gen3Rules } from './rows.js';

/** How many values a draw can have. */
export const DRAW_RANGE = 0x10000;

const RUNNER = new Runner();

/** An Emerald battle as its rules see it. The fields here are scratch, which never outlives a phase. */
export class Gen3Machine extends Machine<Gen3Rules> {
  /** Whether King's Rock and Shell Bell get their turn as the move ends: see `armHitItems`. */
  hitItemsArmed = false;
  /** What a pack's code is handed, made when it is first needed. */
  handles: object | null = null;

  constructor(engine: Engine, rules: Gen3Rules) {
    super(engine, rules, RUNNER, 16);
  }
}
