// The player `search` against the game: the solver's values, checked by a look at the next turn.
import type { Battle } from '../../core/battle.js';
import { Action, type Choice } from '../../core/choice.js';
import { machineOf } from '../../core/live-battle.js';
import { copyOf, Head, resume, runToStop, Stop, type Machine, type Rules } from '../../core/machine.js';
import { concealed, redraw } from '../knowledge/index.js';
import type { Dice } from '../players/dice.js';
import { learnPosition } from '../strategy/learn-position.js';
import { listOptions, MOST_OPTIONS } from '../strategy/menu.js';
import { readStakes } from '../strategy/read-stakes.js';
import { discountOf, isOutOfReach, isWon, standingIn, type Goal } from '../strategy/stakes.js';
import type { ValuePlayer } from '../strategy/value-player.js';

const TRAINING_TURNS = 150_000;
/** How many of the best options are tried, and how often each. */
const CANDIDATES = 3;
const TRIES = 32;
/** A try is followed through at most this many stops that offer no choice. */
const FORCED_STOPS = 8;
const FIGHTS_REMEMBERED = 4;

const learnt = new WeakMap<Rules, Map<string, ValuePlayer>>();

/** The values for a battle's fight. They are learnt from how it began, so every battle of the fight shares them. */
function valuesFor(battle: Battle, goal: Goal): ValuePlayer {
  const start = battle.clone();
  start.restart(0);
  const { rules, s } = concealed(machineOf(start));
  const fights = learnt.get(rules) ?? new Map<string, ValuePlayer>();
  const key = `${goal} ${rules.layout.hash(s)}`;
  const allowance = { turns: TRAINING_TURNS, deadline: Infinity };
  const player = fights.get(key) ?? learnPosition(start, readStakes(start, { goal }, goal), allowance, 0).player;
  learnt.set(rules, new Map([...fights, [key, player] as const].slice(-FIGHTS_REMEMBERED)));
  return player;
}

export class LookAhead {
  private readonly player: ValuePlayer;
  private readonly next: Machine;
  private readonly options = new Int32Array(MOST_OPTIONS);
  private readonly values = new Float64Array(MOST_OPTIONS);

  constructor(
    battle: Battle,
    goal: Goal,
    private readonly dice: Dice,
  ) {
    this.player = valuesFor(battle, goal);
    this.next = copyOf(machineOf(battle));
  }

  choose(b: Machine, position: number, partner: Choice): Choice {
    const { player, options, values } = this;
    const count = listOptions(b, position, partner, player.stakes, options);
    if (count <= 1 || isOutOfReach(b, player.stakes, standingIn(b, player.members)))
      return player.chooseIn(b, position, partner);
    player.rate(b, position, partner, options, count, values);
    const best = [...values.subarray(0, count).keys()].sort((x, y) => values[y] - values[x]).slice(0, CANDIDATES);
    const lucks = Array.from({ length: TRIES }, () => this.dice.next());
    // The tries are few, so the learnt value counts as much as all of them.
    const scores = best.map((option) => {
      const [first, second] =
        position === 0 ? [options[option], player.chooseIn(b, 2, options[option])] : [partner, options[option]];
      return values[option] + lucks.reduce((sum, luck) => sum + this.attempt(b, first, second, luck), 0) / TRIES;
    });
    return options[best[scores.indexOf(Math.max(...scores))]];
  }

  /** What the position is worth after these choices, with one kind of luck. */
  private attempt(from: Machine, first: Choice, second: Choice, luck: number): number {
    const { next: b, player } = this;
    const { stakes, members } = player;
    b.live.set(from.live);
    redraw(b, luck);
    let discount = 1;
    for (let stops = 0; stops < FORCED_STOPS; stops++) {
      if (b.live[Head.Stop] === Stop.Turn) discount *= discountOf(stakes);
      resume(b, first, Action.None, second, Action.None);
      runToStop(b);
      if (b.live[Head.Stop] === Stop.End) return isWon(b, stakes) ? discount * stakes.worth[standingIn(b, members)] : 0;
      const worth = player.worthOf(b);
      if (!Number.isNaN(worth)) return discount * worth;
      first = player.chooseIn(b, 0, Action.None);
      second = player.chooseIn(b, 2, first);
    }
    return 0;
  }
}
