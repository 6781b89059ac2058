import { Action, type Choice } from '../../core/choice.js';
import type { Machine } from '../../core/machine.js';
import { concealed } from '../knowledge/index.js';
import { Bot } from '../players/player.js';
import { Evaluator } from './goal.js';
import { Searcher } from './searcher.js';
import type { Node } from './tree.js';

const ITERATIONS = 1000;

/** Searches for 1,000 iterations a decision. It sees the foe's team, but no hidden counter and no luck to come. */
export class SearchPlayer extends Bot {
  /** The last search, which also serves the partner who chooses next. */
  private root: Node | null = null;

  protected decide(b: Machine, position: number, count: number, partner: Choice): Choice {
    if (partner === Action.None) this.root = null;
    if (count === 1) return this.options[0];
    this.root ??= new Searcher(b, new Evaluator(concealed(b), this.sideIndex, 'win'), this.dice).search(ITERATIONS);
    return this.root.favourite(position, this.options, count);
  }
}
