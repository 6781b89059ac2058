// The AI's decisions in a double battle, by sampling. It scores each move against three targets with a roll of its own,
// which makes far too many paths to walk, though they lead to only a few decisions.
import { seedFor } from '../../core/generator.js';
import type { JointChoice } from '../../core/legal.js';
import type { Machine } from '../../core/machine.js';
import { BranchSet } from '../branches.js';
import { Inquirer, type Inquiry, type Start } from '../enumerate.js';
import { Fraction } from '../fraction.js';
import { conceal, redeal } from '../knowledge/index.js';
import type { Belief } from './belief.js';

/** For each unit of effort, the most plays to make. They stop sooner once this share of them have fitted the report. */
const PLAYS = 16;
const ENOUGH = 1 / 8;
/** A state gets at least this many, and no more than the effort. */
const FEWEST_PLAYS = 160;

/**
 * The states in which the turn's first phase leaves a belief. Every state meets the same luck, so those that the AI
 * treats alike keep their proportions.
 */
export function decided(
  like: Machine,
  belief: Belief,
  choices: JointChoice,
  inquiry: Inquiry,
  { fits, effort }: { readonly fits: (note: string) => boolean; readonly effort: number },
): Start[] {
  const inquirer = new Inquirer(like, inquiry);
  const { b } = inquirer;
  const most = Math.min(effort, Math.max(FEWEST_PLAYS, (PLAYS * effort) / belief.length));
  return belief.flatMap(({ state, chance }) => {
    const found = new BranchSet();
    let plays = 0;
    for (let fitting = 0; fitting < ENOUGH * most && plays < most; plays++) {
      b.s.set(state);
      redeal(b, seedFor(0, plays));
      const note = inquirer.runPhase(inquirer.resume(choices, ''), null);
      if (inquirer.isAnswered(note)) continue;
      if (fits(note)) fitting++;
      conceal(b);
      found.add(b, note, Fraction.ONE);
    }
    return found.branches.map((branch) => ({
      ...branch,
      chance: Fraction.near((chance * branch.chance.toNumber()) / plays),
    }));
  });
}
