import type { Battle } from '../../core/battle.js';
import { Action, type Choice } from '../../core/choice.js';
import type { Machine } from '../../core/machine.js';
import type { Side } from '../../core/vocabulary.js';
import { concealed } from '../knowledge/index.js';
import { Bot } from '../players/player.js';
import { readStakes } from '../strategy/read-stakes.js';
import type { Goal } from '../strategy/stakes.js';
import { Evaluator } from './evaluator.js';
import { LookAhead } from './look-ahead.js';
import { Searcher } from './searcher.js';
import type { Node } from './tree.js';

const ITERATIONS = 1000;

/**
 * Against the game it looks ahead over the solver's values, and in a link battle it searches a tree for 1,000
 * iterations a decision. It sees the foe's team, but no hidden counter and no luck to come.
 */
export class SearchPlayer extends Bot {
  /** The last search, which also serves the partner who chooses next. */
  private root: Node | null = null;
  /** A battle's copies and restarts share its names, and so its look ahead. */
  private fight: { readonly names: Battle['names']; readonly lookAhead: LookAhead } | null = null;

  constructor(
    side: Side,
    private readonly goal?: Goal,
  ) {
    super(side);
  }

  protected decide(b: Machine, position: number, count: number, partner: Choice, battle: Battle): Choice {
    if (b.engine.kind(b) !== 'link') return this.lookAheadIn(battle).choose(b, position, partner);
    if (partner === Action.None) this.root = null;
    if (count === 1) return this.options[0];
    const stakes = readStakes(battle, { goal: this.goal }, 'win', this.side);
    this.root ??= new Searcher(b, new Evaluator(concealed(b), this.sideIndex, stakes), this.dice).search(ITERATIONS);
    return this.root.favourite(position, this.options, count);
  }

  private lookAheadIn(battle: Battle): LookAhead {
    const { names } = battle;
    if (this.fight?.names !== names)
      this.fight = { names, lookAhead: new LookAhead(battle, this.goal ?? 'survivors', this.dice) };
    return this.fight.lookAhead;
  }
}
