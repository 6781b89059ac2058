// Scores the four moves against one target, a strategy and a move at a time, and picks among the best.
import { drawLater, pick } from '../../core/chance.js';
import { ALL_SLOTS } from '../../core/menu.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { matchupOf } from '../damage/matchup.js';
import { slotsWithoutPp } from '../move/limits.js';
import { Thought } from '../state/ai-offsets.js';
import { moveIn } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { areFoes } from '../state/positions.js';
import { Appraisal, TOP_SCORE } from './appraisal.js';
import { rememberLastMove } from './memory.js';
import type { Playbook } from './strategies.js';
import type { Strategy } from './strategy.js';

const PAR_SCORE = 100;

const appraisal = new Appraisal();

/** `BattleAI_SetupAIData`. Every usable move starts at par, and each slot draws its imagined roll. */
export function beginScoring(b: Gen3Machine, user: number, target: number, unusable: number): void {
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    b.s[Thought.Scores + slot] = unusable & (1 << slot) ? 0 : PAR_SCORE;
    drawLater(b, Thought.Rolls + slot);
  }
  if (areFoes(user, target) && !b.rules.switches.aiAssumesEveryMove) rememberLastMove(b, target);
}

/** Applies the next rule, and says whether there was one. */
function scoreNext(b: Gen3Machine, strategies: readonly Strategy[], slots: number): boolean {
  for (let cursor = b.s[Thought.Cursor]; cursor < MOVE_SLOTS * strategies.length; cursor++) {
    const strategy = strategies[cursor >> 2];
    const slot = cursor & 3;
    if ((slots & (1 << slot)) === 0 || !strategy.concerns(moveIn(b, appraisal.user.position, slot))) continue;
    strategy.score(appraisal, 1 << slot);
    b.s[Thought.Cursor] = cursor + 1;
    return true;
  }
  return false;
}

/**
 * Applies the rules that are left, and says whether it got to the end. The enumerator gets one rule a phase, so that it
 * can merge equal scores in between. A move that cannot be chosen is still scored, draws and all, if it has PP.
 */
export function continueScoring(b: Gen3Machine, playbook: Playbook, user: number, target: number): boolean {
  const strategies = playbook.strategiesFor(b, areFoes(user, target));
  const slots = ALL_SLOTS ^ slotsWithoutPp(b, user);
  appraisal.aim(b, user, target, matchupOf(b, user, target));
  if (b.oracle === null && b.s[Thought.Cursor] === 0) {
    for (let i = 0; i < strategies.length; i++) strategies[i].score(appraisal, slots);
    return true;
  }
  while (scoreNext(b, strategies, slots)) if (b.oracle !== null) return false;
  return true;
}

/** By a mask of four places: each place in two bits, and how many there are from bit 8. */
const TIES = Int32Array.from({ length: 16 }, (_, mask) => {
  const places = [0, 1, 2, 3].filter((place) => mask & (1 << place));
  return places.reduce((packed, place, i) => packed | (place << (2 * i)), places.length << 8);
});

function entry(b: Gen3Machine, at: number, excluded: number, place: number): number {
  return excluded & (1 << place) ? -1 : b.s[at + place];
}

/** `Math.max` with no branch, since no processor can foresee which score is higher. */
function larger(x: number, y: number): number {
  return x - ((x - y) & ((x - y) >> 31));
}

/**
 * Takes a draw to pick one of the highest of four words, leaving out those in the mask. If `isWeighted`, one that
 * displaces an earlier best is entered twice.
 */
export function pickHighest(b: Gen3Machine, tag: string, at: number, excluded: number, isWeighted: boolean): number {
  const first = entry(b, at, excluded, 0);
  const second = entry(b, at, excluded, 1);
  const third = entry(b, at, excluded, 2);
  const fourth = entry(b, at, excluded, 3);
  const highest = larger(larger(first, second), larger(third, fourth));
  const below =
    ((first - highest) >>> 31) |
    (((second - highest) >>> 31) << 1) |
    (((third - highest) >>> 31) << 2) |
    (((fourth - highest) >>> 31) << 3);
  const tied = TIES[below ^ 15];
  const twice = isWeighted ? below & 1 : 0;
  const picked = pick(b, tag, (tied >> 8) + twice);
  return (tied >> (2 * (picked === 0 ? 0 : picked - twice))) & 3;
}

/** Takes a draw to pick one of the best moves against the target just scored. */
export function pickBestMove(b: Gen3Machine, unusable: number): number {
  return pickHighest(b, 'aiMove', Thought.Scores, unusable, b.rules.switches.aiWeightsTies);
}

/** The four scores, a byte each. */
export function packedScores(b: Gen3Machine): number {
  const s = b.s;
  return (
    s[Thought.Scores] | (s[Thought.Scores + 1] << 8) | (s[Thought.Scores + 2] << 16) | (s[Thought.Scores + 3] << 24)
  );
}

/** Notes the best move against one of several targets. */
export function noteBestMove(b: Gen3Machine, user: number, target: number, slot: number): void {
  const s = b.s;
  const score = s[Thought.Scores + slot];
  s[Thought.BestSlot + target] = slot;
  s[Thought.BestScore + target] = areFoes(user, target) || score >= PAR_SCORE ? score + 1 : 0;
  if (b.events !== null) s[Thought.Report + target] = packedScores(b);
}

export function endScoring(b: Gen3Machine): void {
  const s = b.s;
  s[Thought.Cursor] = s[Thought.Residue] = 0;
  s[Thought.Scores] = s[Thought.Scores + 1] = s[Thought.Scores + 2] = s[Thought.Scores + 3] = 0;
  s[Thought.Rolls] = s[Thought.Rolls + 1] = s[Thought.Rolls + 2] = s[Thought.Rolls + 3] = 0;
}

/** For a listener: the score of each move that the user knows, out of `packedScores`. */
export function reportedScores(b: Gen3Machine, user: number, packed: number): number[] {
  const scores: number[] = [];
  for (let slot = 0; slot < MOVE_SLOTS && moveIn(b, user, slot) !== 0; slot++)
    scores.push((packed >> (8 * slot)) & TOP_SCORE);
  return scores;
}
