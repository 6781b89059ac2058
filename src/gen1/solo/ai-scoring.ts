// How trainer classes score their moves. A lower score is better.
import { chartRows } from '../moves/damage.js';
import { earlierRow, lastRow, Tenths } from '../rules/chart.js';
import type { Move, ScoringRule } from '../rules/rows.js';
import { statusOf, type RedMachine } from '../state/machine.js';
import { At, Own, Side, Status } from '../state/words.js';

/** The AI reads a move by loading it, so the last one that it looked at is what the player's Counter sees. */
function lookAt(b: RedMachine, slot: number): Move {
  const move = b.rules.moves[b.s[Side.P2 + Own.Moves + slot]];
  b.s[Side.P2 + Own.Loaded] = move.loaded;
  return move;
}

/** `AIMoveChoiceModification1`. Marks down a move that only gives a status, if the player has one. */
function avoidSecondStatus(b: RedMachine, scores: Int32Array, count: number): void {
  if (statusOf(b, Side.P1) === Status.None) return;
  for (let slot = 0; slot < count; slot++) if (lookAt(b, slot).role === 'status') scores[slot] += 5;
}

/** `AIMoveChoiceModification2`. Favours setting up on the trainer's second move, not its first. */
function setUpOnSecondTurn(b: RedMachine, scores: Int32Array, count: number): void {
  if (b.s[At.TrainerMoves] !== 1) return;
  for (let slot = 0; slot < count; slot++) if (lookAt(b, slot).role === 'setup') scores[slot]--;
}

/** `AIGetTypeEffectiveness`: the first row that applies, never the product of two. */
function rateType(b: RedMachine, move: Move): number {
  const { chart, hooks } = b.rules;
  const rows = chartRows(b, Side.P1, move);
  const tenths = chart.tenths[earlierRow(rows) || lastRow(rows)];
  return hooks.aiTenths?.(chart, rows, tenths) ?? tenths;
}

/** Any attack of another type passes for better, however it would fare. */
function knowsBetterThan(b: RedMachine, type: number, count: number): boolean {
  for (let slot = 0; slot < count; slot++) {
    const other = lookAt(b, slot);
    if (other.role === 'reliable' || (other.type !== type && other.power > 0)) return true;
  }
  return false;
}

/** `AIMoveChoiceModification3`. It rates moves that do no damage too, so Agility looks good against a Poison type. */
function preferEffectiveTypes(b: RedMachine, scores: Int32Array, count: number): void {
  for (let slot = 0; slot < count; slot++) {
    const move = lookAt(b, slot);
    const tenths = rateType(b, move);
    if (tenths > Tenths.Neutral) scores[slot]--;
    else if (tenths < Tenths.Neutral && knowsBetterThan(b, move.type, count)) scores[slot]++;
  }
}

export const SCORING_RULES: Readonly<Record<string, ScoringRule>> = {
  avoidSecondStatus,
  setUpOnSecondTurn,
  preferEffectiveTypes,
};
