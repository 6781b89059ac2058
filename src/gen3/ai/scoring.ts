// Scores the four moves against one target, a strategy and a move at a time, and picks among the best.
import { drawLater, pick } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { Thought } from '../state/ai-offsets.js';
import { moveIn, ppIn } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { areFoes } from '../state/positions.js';
import { Appraisal, type ScoringRule } from './appraisal.js';
import { badAttack } from './bad-moves.js';
import { rememberLastMove } from './memory.js';
import { tryToFaint } from './minor-strategies.js';
import type { Playbook } from './strategies.js';

const PAR_SCORE = 100;
const TOP_SCORE = 255;

const appraisal = new Appraisal();

/** Two rules make up most of the calls. Naming them lets V8 call them directly, which is far cheaper. */
function apply(rule: ScoringRule): number {
  if (rule === tryToFaint) return tryToFaint(appraisal);
  return rule === badAttack ? badAttack(appraisal) : rule(appraisal);
}

/** `BattleAI_SetupAIData`. Every usable move starts at par, and each slot draws its imagined roll. */
export function beginScoring(b: Gen3Machine, user: number, target: number, unusable: number): void {
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    b.s[Thought.Scores + slot] = unusable & (1 << slot) ? 0 : PAR_SCORE;
    drawLater(b, Thought.Rolls + slot);
  }
  if (areFoes(user, target) && !b.rules.switches.aiAssumesEveryMove) rememberLastMove(b, target);
}

/**
 * Applies the rules that are left, and says whether it got to the end. The enumerator gets one rule a phase, so that it
 * can merge equal scores in between. A move that cannot be chosen is still scored, draws and all, if it has PP.
 */
export function continueScoring(b: Gen3Machine, playbook: Playbook, user: number, target: number): boolean {
  const s = b.s;
  const rules = playbook.rulesFor(b, areFoes(user, target));
  const { moves } = b.rules;
  appraisal.aim(b, user, target);
  const count = moves.length;
  let cursor = s[Thought.Cursor];
  for (let row = (cursor >> 2) * count; row < rules.length; row += count) {
    do {
      const slot = cursor++ & 3;
      const move = moveIn(b, user, slot);
      const rule = rules[row + move];
      if (rule === null || ppIn(b, user, slot) === 0) continue;
      appraisal.consider(slot, moves[move]);
      const score = apply(rule) + s[Thought.Scores + slot];
      s[Thought.Scores + slot] = score < 0 ? 0 : score > TOP_SCORE ? TOP_SCORE : score;
      if (b.oracle === null) continue;
      s[Thought.Cursor] = cursor;
      return false;
    } while (cursor & 3);
  }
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
export function pickHighest(b: Gen3Machine, tag: string, at: number, excluded: number, isWeighted = false): number {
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
export function packedScores({ s }: Gen3Machine): number {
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

export function endScoring({ s }: Gen3Machine): void {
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
