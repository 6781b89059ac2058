// How a wild Pokémon or a trainer picks its move. `SelectEnemyMove`, `AIEnemyTrainerChooseMoves`.
import { drawTable, pickFrom, REDRAW } from '../../core/chance.js';
import { NOT_KEPT } from '../../core/memo.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { countMoves, statusOf, typePair, type Gen1Machine } from '../state/machine.js';
import { Active, Battler, Field, Kind, Loaded, SideField, Status } from '../state/offsets.js';
import { hasTypeLapse } from './scoring.js';

const STARTING_SCORE = 10;
const DISABLED_SCORE = 80;
const ABOVE_ANY_SCORE = 1 << 20;
const NOTHING_LOADED = Loaded.SelfHit + 1;

/** The quarters of a draw are uneven: the second slot has 64 and the fourth 66, the others 63. */
const SLOT_LIMITS = [63, 127, 190, 256];

/** For each mask of candidate slots. */
const SLOT_DRAWS = Array.from({ length: 15 }, (_, index) =>
  drawTable(256, 256, (draw) => {
    const slot = SLOT_LIMITS.findIndex((limit) => draw < limit);
    return (index + 1) & (1 << slot) ? slot : REDRAW;
  }),
);

const disabledSlot = (b: Gen1Machine): number => b.s[Battler.P2 + Active.DisabledSlot] - 1;

/** It never runs out of PP, so it struggles only when its one move is disabled. */
const mustStruggle = (count: number, disabled: number): boolean => count === 1 && disabled >= 0;

/** A score for each move: by the class's rules, then any of the packs'. */
function scoreMoves(b: Gen1Machine): number[] {
  const { trainers, moves, hooks } = b.rules;
  const count = countMoves(b, Battler.P2 + Active.Moves);
  const disabled = disabledSlot(b);
  const scores: number[] = [];
  for (let slot = 0; slot < count; slot++) scores.push(slot === disabled ? DISABLED_SCORE : STARTING_SCORE);
  if (b.s[Field.Kind] !== Kind.Trainer || mustStruggle(count, disabled)) return scores;
  for (const rule of trainers[b.s[Field.Trainer]].scoring) rule(b, scores);
  if (hooks.moveScore === null) return scores;
  for (let slot = 0; slot < count; slot++) {
    scores[slot] = hooks.moveScore(b, Battler.P2, moves[b.s[Battler.P2 + Active.Moves + slot]], scores[slot]);
  }
  return scores;
}

/** The mask of the slots with the lowest score, the disabled one aside: 0 if it must struggle. */
function bestSlots(scores: readonly number[], disabled: number): number {
  if (mustStruggle(scores.length, disabled)) return 0;
  let best = 0;
  let lowest = ABOVE_ANY_SCORE;
  for (let slot = 0; slot < scores.length; slot++) {
    if (slot === disabled || scores[slot] > lowest) continue;
    if (scores[slot] < lowest) best = 0;
    lowest = scores[slot];
    best |= 1 << slot;
  }
  return best;
}

/** The best slots, and above them the `Loaded` of the last move that the scoring looked at. It changes nothing. */
function candidatesAndLoaded(b: Gen1Machine): number {
  const at = Battler.P2 + SideField.Loaded;
  const before = b.s[at];
  b.s[at] = NOTHING_LOADED;
  const candidates = bestSlots(scoreMoves(b), disabledSlot(b));
  const loaded = b.s[at];
  b.s[at] = before;
  return candidates | (loaded << MOVE_SLOTS);
}

/** The best slots, under a key of all that the scoring rules read. */
function keptCandidates(b: Gen1Machine): number {
  const s = b.s;
  const moves = Battler.P2 + Active.Moves;
  const memo = b.rules.aiMemo;
  const hasStatus = statusOf(b, Battler.P1) === Status.None ? 0 : 1;
  const isSecondMove = s[Field.TrainerMoves] === 1 ? 2 : 0;
  const firstTwo = (s[moves] << 16) | s[moves + 1];
  const lastTwo = (s[moves + 2] << 16) | s[moves + 3];
  const pairing = (s[Field.Trainer] << 16) | typePair(b, Battler.P1);
  const moment = (s[Battler.P2 + Active.DisabledSlot] << 2) | isSecondMove | hasStatus;
  const kept = memo.get(firstTwo, lastTwo, pairing, moment);
  const found = kept === NOT_KEPT ? memo.keep(firstTwo, lastTwo, pairing, moment, candidatesAndLoaded(b)) : kept;
  if (found >> MOVE_SLOTS !== NOTHING_LOADED) s[Battler.P2 + SideField.Loaded] = found >> MOVE_SLOTS;
  return found & ((1 << MOVE_SLOTS) - 1);
}

function reportMove(b: Gen1Machine, slot: number, scores: number[]): void {
  const { trainers, hooks } = b.rules;
  const hasRules = trainers[b.s[Field.Trainer]].scoring.length > 0 || hooks.moveScore !== null;
  const shown = b.s[Field.Kind] === Kind.Trainer && hasRules ? scores : undefined;
  b.events?.push({ type: 'decision', position: 'p2a', choice: `move ${slot + 1}`, scores: shown });
}

export function chooseComputerMove(b: Gen1Machine): void {
  const { s, rules } = b;
  // A listener is told the scores, a pack's scoring can read anything, and a lapse takes draws.
  const scores = b.events !== null || rules.hooks.moveScore !== null || hasTypeLapse(b) ? scoreMoves(b) : null;
  const candidates = scores === null ? keptCandidates(b) : bestSlots(scores, disabledSlot(b));
  if (candidates === 0) return struggle(b);
  const slot = pickFrom(b, 'aiMove', SLOT_DRAWS[candidates - 1]);
  s[Battler.P2 + SideField.Cursor] = slot;
  s[Battler.P2 + SideField.Selected] = s[Battler.P2 + Active.Moves + slot];
  if (scores !== null && b.events !== null) reportMove(b, slot, scores);
}

function struggle(b: Gen1Machine): void {
  b.s[Battler.P2 + SideField.Selected] = b.rules.struggle.number;
  b.events?.push({ type: 'decision', position: 'p2a', choice: 'fight' });
}
