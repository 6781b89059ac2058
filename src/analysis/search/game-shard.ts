// Advice against the game: the solver's values are learnt from the position, and each choice is played out by them.
import type { Battle } from '../../core/battle.js';
import { Action } from '../../core/choice.js';
import { machineOf } from '../../core/live-battle.js';
import { copyOf, Head, resume, runToStop, Stop } from '../../core/machine.js';
import type { Pair } from '../joint.js';
import { concealed, redraw } from '../knowledge/index.js';
import { Dice } from '../players/dice.js';
import { learnPosition } from '../strategy/learn-position.js';
import { isOutOfReach, scoreOf, standingIn } from '../strategy/stakes.js';
import { Evaluator } from './evaluator.js';
import { playRounds, type Findings, type Playout, type Shard } from './shard.js';

/** An iteration is a unit of work: here, this many turns of play. */
const TURNS_AN_ITERATION = 60;
const LEARNING_SHARE = 0.75;
/** A battle that goes on for this many more stops counts as not won. */
const LONGEST_PLAYOUT = 500;

export function searchGame(battle: Battle, shard: Shard): Findings {
  const { stakes, strategy, seed, iterations, deadline } = shard;
  const now = Date.now();
  const budget = iterations * TURNS_AN_ITERATION;
  const allowance = { turns: LEARNING_SHARE * budget, deadline: now + LEARNING_SHARE * (deadline - now) };
  const { player, turns: learning } = learnPosition(battle, stakes, allowance, seed, strategy);

  const start = concealed(machineOf(battle));
  const evaluator = new Evaluator(start, 0, stakes);
  const b = copyOf(start);
  let turns = learning;
  const playOut = ([first, second]: Pair, luck: number): Playout => {
    b.s.set(machineOf(battle).s);
    redraw(b, luck);
    let everStanding = -1;
    for (let stops = 1; ; stops++, turns++) {
      resume(b, first, Action.None, second, Action.None);
      runToStop(b);
      everStanding &= standingIn(b, player.members);
      if (b.live[Head.Stop] === Stop.End || stops === LONGEST_PLAYOUT || isOutOfReach(b, player.stakes, everStanding))
        break;
      first = player.chooseIn(b, 0, Action.None);
      second = player.chooseIn(b, 2, first);
    }
    turns++;
    const isOpen = player.stakes.worth[everStanding] > 0;
    const met = isOpen ? scoreOf(b, player.members, player.stakes, b.live[Head.Turn] - start.live[Head.Turn]) : 0;
    return { met, reward: evaluator.reward(b) };
  };
  const dice = new Dice().reset(seed, 1);
  const found = playRounds(
    shard,
    () => dice.next(),
    playOut,
    (rounds) => rounds === 0 || turns < budget,
  );
  return { iterations: Math.min(iterations, Math.ceil(turns / TURNS_AN_ITERATION)), ...found };
}
