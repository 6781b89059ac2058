// How trainer classes score their moves. A lower score is better.
import { drawBelow } from '../../core/chance.js';
import { chartRows } from '../damage/chart.js';
import { statusOf, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Field, Kind, SideField, Status } from '../state/offsets.js';
import type { Move, ScoringRule } from '../state/rows.js';
import { earlierRow, lastRow, Tenths } from '../state/type-chart.js';

/** The AI reads a move by loading it, so the last one that it looked at is what the player's Counter sees. */
function lookAt(b: Gen1Machine, slot: number): Move {
  const move = b.rules.moves[b.s[Battler.P2 + Active.Moves + slot]];
  b.s[Battler.P2 + SideField.Loaded] = move.loaded;
  return move;
}

/** `AIMoveChoiceModification1`. Marks down a move that only gives a status, if the player has one. */
function avoidSecondStatus(b: Gen1Machine, scores: number[]): void {
  if (statusOf(b, Battler.P1) === Status.None) return;
  for (let slot = 0; slot < scores.length; slot++) if (lookAt(b, slot).role === 'status') scores[slot] += 5;
}

/** `AIMoveChoiceModification2`. Favours setting up on the trainer's second move, not its first. */
function setUpOnSecondTurn(b: Gen1Machine, scores: number[]): void {
  if (b.s[Field.TrainerMoves] !== 1) return;
  for (let slot = 0; slot < scores.length; slot++) if (lookAt(b, slot).role === 'setup') scores[slot]--;
}

/** Whether the trainer may ignore types with the Pokémon that it has out. */
export function hasTypeLapse(b: Gen1Machine): boolean {
  return (
    b.s[Field.Kind] === Kind.Trainer &&
    b.rules.trainers[b.s[Field.Trainer]].lapse.species === b.s[Battler.P2 + Active.Species]
  );
}

function ignoresTypes(b: Gen1Machine): boolean {
  return hasTypeLapse(b) && drawBelow(b, 'aiIgnoresType', b.rules.trainers[b.s[Field.Trainer]].lapse.chance);
}

/** `AIGetTypeEffectiveness`: the first row that applies, never the product of two. */
function rateType(b: Gen1Machine, move: Move): number {
  const { chart, hooks } = b.rules;
  const rows = chartRows(b, Battler.P1, move);
  if (rows !== 0 && ignoresTypes(b)) return Tenths.Neutral;
  const tenths = chart.tenths[earlierRow(rows) || lastRow(rows)];
  return hooks.aiTenths?.(chart, rows, tenths) ?? tenths;
}

/** Any attack of another type counts as better, whatever its own effectiveness. */
function knowsBetterThan(b: Gen1Machine, type: number, count: number): boolean {
  for (let slot = 0; slot < count; slot++) {
    const other = lookAt(b, slot);
    if (other.role === 'reliable' || (other.type !== type && other.power > 0)) return true;
  }
  return false;
}

/** `AIMoveChoiceModification3`. It rates moves that do no damage too, so Agility looks good against a Poison type. */
function preferEffectiveTypes(b: Gen1Machine, scores: number[]): void {
  for (let slot = 0; slot < scores.length; slot++) {
    const move = lookAt(b, slot);
    const tenths = rateType(b, move);
    if (tenths > Tenths.Neutral) scores[slot]--;
    else if (tenths < Tenths.Neutral && knowsBetterThan(b, move.type, scores.length)) scores[slot]++;
  }
}

export const SCORING_RULES: Readonly<Record<string, ScoringRule>> = {
  avoidSecondStatus,
  setUpOnSecondTurn,
  preferEffectiveTypes,
};
