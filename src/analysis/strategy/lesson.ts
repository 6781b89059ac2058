// One thread's part of a round of training: a lesson, and perhaps a trial of what has been learnt.
import { seedFor } from '../../core/generator.js';
import { machineOf } from '../../core/live-battle.js';
import { Head, Stop } from '../../core/machine.js';
import type { Pack } from '../../core/pack.js';
import { bestLead, learn, type Learnt, type Lesson } from './learner.js';
import { openingsOf, playStop, type Problem } from './problem.js';
import { isOutOfReach, scoreOf, standingIn } from './stakes.js';
import { ValuePlayer } from './value-player.js';

export interface Assignment {
  readonly problem: Problem;
  /** Its table is changed. */
  readonly learnt: Learnt;
  readonly lesson: Lesson;
  /** `score` measures the strategy, and `perfection` asks only whether there is anything left to learn. */
  readonly trial: { readonly kind: 'score' | 'perfection'; readonly seed: number } | null;
}

export interface Report extends Learnt {
  /** The mean worth of the trial's battles. */
  readonly score: number;
  readonly isPerfect: boolean;
}

const SCORE_TURNS = 20_000;
/** A strategy that has lost nothing in this many battles has no losses to learn from. */
const PERFECT_BATTLES = 6000;
const LONGEST_BATTLE = 400;

/** The worth of one battle after another, played without exploring, with the stops that each took. */
function* trialBattles(
  problem: Problem,
  learnt: Learnt,
  seed: number,
  packs: readonly Pack[],
): Generator<[number, number]> {
  const { stakes, orders } = problem;
  const values = new ValuePlayer(learnt.table, stakes, []);
  const openings = openingsOf(problem, orders[bestLead(learnt)], values, packs);
  for (let index = 0; ; index++) {
    const { start, player } = openings[index % openings.length];
    const { battle, members } = start;
    const b = machineOf(battle);
    values.members = members;
    start.restart(seedFor(seed, index));
    player.restart(index);
    const firstTurn = b.live[Head.Turn];
    let stops = 0;
    while (
      b.live[Head.Stop] !== Stop.End &&
      stops < LONGEST_BATTLE &&
      !isOutOfReach(b, stakes, standingIn(b, members))
    ) {
      playStop(battle, player);
      stops++;
    }
    yield [scoreOf(b, members, stakes, b.live[Head.Turn] - firstTurn), stops + 1];
  }
}

export function takeLesson({ problem, learnt: before, lesson, trial }: Assignment, packs: readonly Pack[]): Report {
  const { table, leads } = learn(problem, before, lesson, packs);
  let [battles, sum, turns] = [0, 0, 0];
  for (const [score, stops] of trial ? trialBattles(problem, { table, leads }, trial.seed, packs) : []) {
    battles++;
    sum += score;
    turns += stops;
    if (trial?.kind === 'score' ? turns > SCORE_TURNS : sum < battles || battles === PERFECT_BATTLES) break;
  }
  return { table, leads, score: battles && sum / battles, isPerfect: sum === PERFECT_BATTLES && battles === sum };
}
