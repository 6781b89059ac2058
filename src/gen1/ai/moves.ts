// How a wild Pokémon or a trainer picks its move. `SelectEnemyMove`, `AIEnemyTrainerChooseMoves`.
import { drawTable, pickFrom, REDRAW } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { countMoves, has, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Field, Has, Kind, SideField } from '../state/offsets.js';

const STARTING_SCORE = 10;
const DISABLED_SCORE = 80;

/** The quarters of a draw are uneven: the second slot has 64 and the fourth 66, the others 63. */
const SLOT_LIMITS = [63, 127, 190, 256];

/** For each mask of candidate slots. */
const SLOT_DRAWS = Array.from({ length: 15 }, (_, index) =>
  drawTable(256, 256, (draw) => {
    const slot = SLOT_LIMITS.findIndex((limit) => draw < limit);
    return (index + 1) & (1 << slot) ? slot : REDRAW;
  }),
);

/** Scratch for one choice. */
const scores = new Int32Array(MOVE_SLOTS);

/** Applies the class's rules, then any of the packs', and says whether there were any. */
function scoreMoves(b: Gen1Machine, count: number): boolean {
  const { trainers, moves, hooks } = b.rules;
  const { scoring } = trainers[b.s[Field.Trainer]];
  for (let i = 0; i < scoring.length; i++) scoring[i](b, scores, count);
  if (hooks.moveScore === null) return scoring.length > 0;
  for (let slot = 0; slot < count; slot++) {
    scores[slot] = hooks.moveScore(b, Battler.P2, moves[b.s[Battler.P2 + Active.Moves + slot]], scores[slot]);
  }
  return true;
}

/** The mask of the slots with the lowest score, the disabled one aside. */
function bestSlots(count: number, disabled: number): number {
  let best = 0;
  let lowest = Infinity;
  for (let slot = 0; slot < count; slot++) {
    if (slot === disabled || scores[slot] > lowest) continue;
    if (scores[slot] < lowest) best = 0;
    lowest = scores[slot];
    best |= 1 << slot;
  }
  return best;
}

/** It never runs out of PP, so it struggles only when its one move is disabled. */
export function chooseComputerMove(b: Gen1Machine): void {
  const s = b.s;
  const count = countMoves(b, Battler.P2 + Active.Moves);
  if (count === 1 && has(b, Battler.P2, Has.Disable)) {
    s[Battler.P2 + SideField.Selected] = b.rules.struggle.number;
    b.events?.push({ type: 'decision', position: 'p2a', choice: 'fight' });
    return;
  }
  const disabled = s[Battler.P2 + Active.DisabledSlot] - 1;
  for (let slot = 0; slot < count; slot++) scores[slot] = slot === disabled ? DISABLED_SCORE : STARTING_SCORE;
  const isScored = s[Field.Kind] === Kind.Trainer && scoreMoves(b, count);

  const slot = pickFrom(b, 'aiMove', SLOT_DRAWS[bestSlots(count, disabled) - 1]);
  s[Battler.P2 + SideField.Cursor] = slot;
  s[Battler.P2 + SideField.Selected] = s[Battler.P2 + Active.Moves + slot];
  b.events?.push({
    type: 'decision',
    position: 'p2a',
    choice: `move ${slot + 1}`,
    scores: isScored ? Array.from(scores.subarray(0, count)) : undefined,
  });
}
