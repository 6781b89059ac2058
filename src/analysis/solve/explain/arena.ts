// Plays numbered battles, so that plans can be compared on the same luck.
import type { Battle } from '../../../core/battle.js';
import { Action } from '../../../core/choice.js';
import { seedFor } from '../../../core/generator.js';
import { machineOf } from '../../../core/live-battle.js';
import { Head, Stop, type Machine } from '../../../core/machine.js';
import { redraw } from '../../knowledge/index.js';
import type { Player } from '../../players/player.js';
import type { Samples } from './samples.js';

/** What a plan is to achieve. */
export interface Aim {
  /** From 0 to 1, for a battle that is over, decided or given up as too long. */
  score(b: Machine): number;
  /** The share of the score that a usual mishap takes: 1 where a battle is all or nothing. */
  readonly mishap: number;
  /** Is the score settled, though the battle goes on? */
  isDecided(b: Machine): boolean;
}

/** One way for the fight to begin. */
export interface Beginning {
  readonly battle: Battle;
  restart(seed: number): void;
}

export class Arena {
  /** The stops played so far. */
  stops = 0;
  /** The turn by which all the battles that were not given up had ended. */
  latestTurn = 0;
  /** A battle is given up at this turn. */
  lastTurn = 500;

  constructor(
    private readonly starts: readonly Beginning[],
    private readonly aim: Aim,
    private readonly seed: number,
  ) {}

  /** Plays battle number `index` and returns its score. Its decisions go into `samples`, if that is given. */
  play(player: Player, index: number, samples?: Samples): number {
    const seed = seedFor(this.seed, index);
    const start = this.starts[index % this.starts.length];
    start.restart(seed);
    return this.finish(start.battle, player, seed, samples);
  }

  /** Plays on from a state, with the luck of battle number `index`. */
  resume(player: Player, index: number, state: Int32Array): number {
    const [{ battle }] = this.starts;
    const b = machineOf(battle);
    const seed = seedFor(this.seed, index);
    b.live.set(state);
    redraw(b, seed);
    return this.finish(battle, player, seed);
  }

  private finish(battle: Battle, player: Player, seed: number, samples?: Samples): number {
    const { aim } = this;
    const b = machineOf(battle);
    player.restart(seed);
    for (
      this.stops++;
      b.live[Head.Stop] !== Stop.End && b.live[Head.Turn] < this.lastTurn && !aim.isDecided(b);
      this.stops++
    ) {
      const first = player.fastChoose(battle, 0);
      const second = player.fastChoose(battle, 2, first);
      if (first !== Action.None) samples?.record(b, 0, Action.None, first);
      if (second !== Action.None) samples?.record(b, 2, first, second);
      battle.fastStep(first, Action.None, second, Action.None);
    }
    if (b.live[Head.Turn] < this.lastTurn) this.latestTurn = Math.max(this.latestTurn, b.live[Head.Turn]);
    samples?.endBattle();
    return aim.score(b);
  }
}
