// Monte Carlo tree search over the real rules. Each iteration plays a copy with fresh luck and fresh hidden
// counters, so it never sees the battle's.
import { Action, MAX_CHOICES, type Choice } from '../../core/choice.js';
import { copyOf, Head, resume, runToStop, type Machine } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import type { Pair } from '../joint.js';
import { redraw } from '../knowledge/index.js';
import type { Dice } from '../players/dice.js';
import { botOptions } from '../players/player.js';
import type { Evaluator } from './evaluator.js';
import { RolloutPolicy, mix } from './rollout-policy.js';
import type { Playout } from './shard.js';
import { Node, type Arm } from './tree.js';

/** How many stops an iteration plays before the position is rated by HP. Twice as many cost twice the time, for little gain. */
const HORIZON = 14;
const EXPLORATION = 0.2;
/** From a node with fewer visits than this, play is greedy. */
const VISITS_TO_EXPAND = 20;
/** With fewer visits than this, a node's favourite is mostly noise. */
const VISITS_TO_TRUST = 80;
/** The foe searches for one choice in this many, and otherwise hits as hard as it can. */
const FOE_SEARCHES = 6;
/** A battle that is played out for this many more stops counts as not won. */
const LONGEST_PLAYOUT = 400;
const CLOCK_EVERY = 16;

export class Searcher {
  private readonly root = new Node();
  private readonly b: Machine;
  private readonly policy: RolloutPolicy;
  private readonly options = new Int32Array(MAX_CHOICES);
  private readonly joint = new Int32Array(POSITIONS.length);
  private readonly trail: Arm[] = [];

  constructor(
    private readonly start: Machine,
    private readonly evaluator: Evaluator,
    private readonly dice: Dice,
  ) {
    this.b = copyOf(start);
    this.policy = new RolloutPolicy(dice);
  }

  /** Grows the tree, and returns its root. It stops short at the `deadline`. */
  search(iterations: number, deadline = Infinity): Node {
    const { b, evaluator, trail } = this;
    for (let iteration = 0; iteration < iterations; iteration++) {
      if (iteration % CLOCK_EVERY === CLOCK_EVERY - 1 && Date.now() > deadline) break;
      this.restart(this.dice.next());
      let stops = 0;
      let node = this.root;
      for (; evaluator.verdict(b) < 0 && (node.visits++ >= VISITS_TO_EXPAND || node === this.root); stops++) {
        this.explore(node);
        node = node.child(this.step());
      }
      this.playGreedily(HORIZON - stops);
      const reward = evaluator.reward(b);
      for (let arm = trail.pop(); arm; arm = trail.pop()) {
        arm.visits++;
        arm.total += (arm.position & 1) === evaluator.side ? reward : 1 - reward;
      }
    }
    return this.root;
  }

  /** Plays one battle out: these choices first, then the tree's favourites while it has any, then as `greedy`. */
  playOut(first: Pair, seed: number): Playout {
    const { b, evaluator, joint } = this;
    this.restart(seed);
    this.follow(this.root);
    [joint[evaluator.side], joint[evaluator.side + 2]] = first;
    let node = this.root.child(this.step());
    while (evaluator.verdict(b) < 0 && node.visits >= VISITS_TO_TRUST) {
      this.follow(node);
      node = node.child(this.step());
    }
    this.playGreedily(LONGEST_PLAYOUT);
    return { met: Math.max(evaluator.verdict(b), 0), reward: evaluator.reward(b) };
  }

  private restart(seed: number): void {
    this.b.live.set(this.start.live);
    redraw(this.b, seed, this.evaluator.side);
  }

  private partnerOf(position: number): Choice {
    return position < 2 ? Action.None : this.joint[position - 2];
  }

  private isGreedy(position: number): boolean {
    return (position & 1) !== this.evaluator.side && this.dice.below(FOE_SEARCHES) !== 0;
  }

  private explore(node: Node): void {
    const { b, options, joint } = this;
    for (let position = 0; position < joint.length; position++) {
      const count = botOptions(b, position, options, this.partnerOf(position));
      if (count <= 1) {
        joint[position] = count === 0 ? Action.None : options[0];
        continue;
      }
      joint[position] = this.isGreedy(position)
        ? this.policy.choose(b, position, this.partnerOf(position))
        : node.explore(position, options, count, EXPLORATION);
      this.trail.push(node.arm(position, joint[position]));
    }
  }

  private follow(node: Node): void {
    const { b, options, joint } = this;
    for (let position = 0; position < joint.length; position++) {
      const count = botOptions(b, position, options, this.partnerOf(position));
      joint[position] = count === 0 ? Action.None : node.favourite(position, options, count);
    }
  }

  /** Plays the joint choice, and returns the key of the node that it leads to. */
  private step(): number {
    const { b, joint } = this;
    resume(b, joint[0], joint[1], joint[2], joint[3]);
    runToStop(b);
    let key = b.live[Head.Stop] * 16 + b.live[Head.Asked];
    for (let position = 0; position < joint.length; position++) {
      key = mix(key, joint[position] * 8 + b.engine.activeSlot(b, position) + 1);
    }
    return key >> 2;
  }

  private playGreedily(stops: number): void {
    const { b, policy, evaluator } = this;
    for (let stop = 0; stop < stops && evaluator.verdict(b) < 0; stop++) {
      const p1a = policy.choose(b, 0, Action.None);
      const p2a = policy.choose(b, 1, Action.None);
      resume(b, p1a, p2a, policy.choose(b, 2, p1a), policy.choose(b, 3, p2a));
      runToStop(b);
    }
  }
}
