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

/** Scratch for one choice. */
const scores = new Int32Array(MOVE_SLOTS);

/** Applies the class's rules, then any of the packs'. */
function scoreMoves(b: Gen1Machine, count: number): void {
  const { trainers, moves, hooks } = b.rules;
  const { scoring } = trainers[b.s[Field.Trainer]];
  for (let i = 0; i < scoring.length; i++) scoring[i](b, scores, count);
  if (hooks.moveScore === null) return;
  // A pack's code may play another battle, with the same scratch.
  const own = [scores[0], scores[1], scores[2], scores[3]];
  for (let slot = 0; slot < count; slot++) {
    own[slot] = hooks.moveScore(b, Battler.P2, moves[b.s[Battler.P2 + Active.Moves + slot]], own[slot]);
  }
  scores.set(own);
}

/** The mask of the slots with the lowest score, the disabled one aside. */
function bestSlots(count: number, disabled: number): number {
  let best = 0;
  let lowest = ABOVE_ANY_SCORE;
  for (let slot = 0; slot < count; slot++) {
    if (slot === disabled || scores[slot] > lowest) continue;
    if (scores[slot] < lowest) best = 0;
    lowest = scores[slot];
    best |= 1 << slot;
  }
  return best;
}

/** Scores the moves, and returns the mask of the candidates: 0 if its one move is disabled. */
function scoreAndNarrow(b: Gen1Machine): number {
  const count = countMoves(b, Battler.P2 + Active.Moves);
  const disabled = b.s[Battler.P2 + Active.DisabledSlot] - 1;
  if (count === 1 && disabled >= 0) return 0;
  for (let slot = 0; slot < count; slot++) scores[slot] = slot === disabled ? DISABLED_SCORE : STARTING_SCORE;
  if (b.s[Field.Kind] === Kind.Trainer) scoreMoves(b, count);
  return bestSlots(count, disabled);
}

/** The candidates, and above them the `Loaded` of the last move that the scoring looked at. It changes nothing. */
function candidatesAndLoaded(b: Gen1Machine): number {
  const at = Battler.P2 + SideField.Loaded;
  const before = b.s[at];
  b.s[at] = NOTHING_LOADED;
  const candidates = scoreAndNarrow(b);
  const loaded = b.s[at];
  b.s[at] = before;
  return candidates | (loaded << MOVE_SLOTS);
}

/** `scoreAndNarrow`, under a key of all that the scoring rules read. */
function keptCandidates(b: Gen1Machine): number {
  const s = b.s;
  const moves = Battler.P2 + Active.Moves;
  const memo = b.rules.aiMemo;
  const hasStatus = statusOf(b, Battler.P1) === Status.None ? 0 : 1;
  const isSecondMove = s[Field.TrainerMoves] === 1 ? 2 : 0;
  const kept = memo.get(
    (s[moves] << 16) | s[moves + 1],
    (s[moves + 2] << 16) | s[moves + 3],
    (s[Field.Trainer] << 16) | typePair(b, Battler.P1),
    (s[Battler.P2 + Active.DisabledSlot] << 2) | isSecondMove | hasStatus,
  );
  const found = kept === NOT_KEPT ? memo.keep(candidatesAndLoaded(b)) : kept;
  if (found >> MOVE_SLOTS !== NOTHING_LOADED) s[Battler.P2 + SideField.Loaded] = found >> MOVE_SLOTS;
  return found & ((1 << MOVE_SLOTS) - 1);
}

function reportMove(b: Gen1Machine, slot: number): void {
  const { trainers, hooks } = b.rules;
  const hasRules = trainers[b.s[Field.Trainer]].scoring.length > 0 || hooks.moveScore !== null;
  const count = countMoves(b, Battler.P2 + Active.Moves);
  const shown = b.s[Field.Kind] === Kind.Trainer && hasRules ? Array.from(scores.subarray(0, count)) : undefined;
  b.events?.push({ type: 'decision', position: 'p2a', choice: `move ${slot + 1}`, scores: shown });
}

/** It never runs out of PP, so it struggles only when its one move is disabled. */
export function chooseComputerMove(b: Gen1Machine): void {
  const { s, rules } = b;
  // A listener is told the scores, a pack's scoring can read anything, and a lapse takes draws.
  const isFresh = b.events !== null || rules.hooks.moveScore !== null || hasTypeLapse(b);
  const candidates = isFresh ? scoreAndNarrow(b) : keptCandidates(b);
  if (candidates === 0) return struggle(b);
  const slot = pickFrom(b, 'aiMove', SLOT_DRAWS[candidates - 1]);
  s[Battler.P2 + SideField.Cursor] = slot;
  s[Battler.P2 + SideField.Selected] = s[Battler.P2 + Active.Moves + slot];
  if (b.events !== null) reportMove(b, slot);
}

function struggle(b: Gen1Machine): void {
  b.s[Battler.P2 + SideField.Selected] = b.rules.struggle.number;
  b.events?.push({ type: 'decision', position: 'p2a', choice: 'fight' });
}
