import type { Choice } from '../../core/choice.js';
import type { Machine } from '../../core/machine.js';
import { Bot } from './player.js';

/** Picks evenly among its moves and switches. */
export class RandomPlayer extends Bot {
  protected decide(_b: Machine, _position: number, count: number): Choice {
    return this.options[this.dice.below(count)];
  }
}
