import type { Battle } from '../../core/battle.js';
import { machineOf, withState } from '../../core/live-battle.js';
import { concealed } from '../knowledge/index.js';
import { learn, nothingLearnt, type Lesson } from './learner.js';
import type { Problem } from './problem.js';
import type { Stakes } from './stakes.js';
import { membersIn, type Strategy } from './strategy.js';
import type { Allowance } from './training.js';
import { ValuePlayer } from './value-player.js';

/** Training that goes on from a solved strategy counts as this far along. */
const HEAD_START = 0.7;

/** `stakes`, which go by party slot, for a party whose slots hold these members. */
function byMember(stakes: Stakes, members: readonly number[]): Stakes {
  const slotsOf = (mask: number): number =>
    members.reduce((slots, member, slot) => slots | (((mask >> member) & 1) << slot), 0);
  return { ...stakes, worth: stakes.worth.map((_, mask) => stakes.worth[slotsOf(mask)]) };
}

/** Learns a battle in progress on this thread, from nothing or from a strategy that was solved for its fight. */
export function learnPosition(
  battle: Battle,
  slotStakes: Stakes,
  { turns, deadline }: Allowance,
  seed: number,
  strategy?: Strategy,
): { player: ValuePlayer; turns: number } {
  const b = machineOf(battle);
  const members = strategy ? membersIn(strategy, battle) : [...battle.view().sides[0].party.keys()];
  const stakes = byMember(slotStakes, members);
  const position = withState(battle, concealed(b).s).toJSON();
  const problem: Problem = {
    beginnings: [{ position }],
    orders: [members],
    stakes,
    rules: [],
    wear: 0,
    triesAll: true,
  };
  const known = nothingLearnt(problem, strategy?.fights[0].table.slice());
  const lesson: Lesson = {
    seed,
    turns,
    milliseconds: Math.max(deadline - Date.now(), 1),
    progress: [strategy ? HEAD_START : 0, 1],
  };
  const learnt = learn(problem, known, lesson, b.rules.packs);
  return { player: new ValuePlayer(learnt.table, stakes, members), turns: learnt.turns };
}
