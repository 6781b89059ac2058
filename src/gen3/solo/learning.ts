// The moves that come with a new level.
import { Action, actionOf, forgetChoice, slotOf, type Choice } from '../../core/choice.js';
import { ask, Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { isOwnMove } from '../move/pp.js';
import { slotOfMove } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Party, Stride } from '../state/offsets.js';
import { Player, PlayerFlag, Reward } from '../state/solo-offsets.js';
import { positionOf, speciesOf, whoIs } from './members.js';

const HIDDEN_MACHINES = ['cut', 'fly', 'surf', 'strength', 'flash', 'rocksmash', 'waterfall', 'dive'];

function knownMove(b: Gen3Machine, slot: number, moveSlot: number): number {
  return b.s[Party.Moves + moveSlot * Stride.Party + slot];
}

/** Move 0 finds an empty slot. */
function whereKnown(b: Gen3Machine, slot: number, move: number): number {
  for (let moveSlot = 0; moveSlot < MOVE_SLOTS; moveSlot++) if (knownMove(b, slot, moveSlot) === move) return moveSlot;
  return -1;
}

function report(
  b: Gen3Machine,
  slot: number,
  move: number,
  outcome: 'learnt' | 'declined' | 'offered',
  forgot = 0,
): void {
  const { moves } = b.rules;
  b.events?.push({
    type: 'learn',
    ...whoIs(b, slot),
    move: moves[move].id,
    outcome,
    ...(forgot !== 0 && { forgot: moves[forgot].id }),
  });
}

function learn(b: Gen3Machine, slot: number, moveSlot: number, move: number): void {
  const s = b.s;
  const { pp } = b.rules.moves[move];
  report(b, slot, move, 'learnt', knownMove(b, slot, moveSlot));
  s[Party.Moves + moveSlot * Stride.Party + slot] = move;
  s[Party.Pp + moveSlot * Stride.Party + slot] = pp;
  s[Party.PpUps + slot] &= ~(3 << (2 * moveSlot));
  const p = positionOf(b, slot);
  if (p < 0 || !isOwnMove(b, p, moveSlot)) return;
  s[Active.Moves + moveSlot * Stride.Active + p] = move;
  s[Active.Pp + moveSlot * Stride.Active + p] = pp;
  if (slotOfMove(b, p, s[Active.ChoiceMove + p]) < 0) s[Active.ChoiceMove + p] = 0;
}

/** The move of the learnset entry at the cursor if it is new to this Pokémon and belongs to its level, and otherwise 0. */
export function moveOnOffer(b: Gen3Machine, slot: number): number {
  const entry = speciesOf(b, slot).learnset[b.s[Reward.Lesson] - 1];
  // A pack may have hidden the move.
  if (entry?.[0] !== b.s[Party.Level + slot] || !b.rules.dex.moves.find(entry[1])) return 0;
  const move = b.rules.dex.moves.numberOf(entry[1]);
  return whereKnown(b, slot, move) < 0 ? move : 0;
}

export function beginLessons(b: Gen3Machine): void {
  b.s[Reward.Lesson] = 1;
}

/** Goes through the rest of the learnset. Returns false if it has stopped to ask which move to forget. */
export function continueLessons(b: Gen3Machine, slot: number): boolean {
  const s = b.s;
  for (; s[Reward.Lesson] <= speciesOf(b, slot).learnset.length; s[Reward.Lesson]++) {
    const move = moveOnOffer(b, slot);
    if (move === 0) continue;
    const free = whereKnown(b, slot, 0);
    if (free >= 0) learn(b, slot, free, move);
    else if ((s[Player.Flags] & PlayerFlag.AskToForget) === 0) report(b, slot, move, 'declined');
    else {
      report(b, slot, move, 'offered');
      ask(b, Stop.Forget, 1);
      return false;
    }
  }
  s[Reward.Lesson] = 0;
  return true;
}

/** The move of a Hidden Machine cannot be forgotten. */
export function listForgettable(b: Gen3Machine, out: Int32Array): number {
  let count = 0;
  for (let moveSlot = 0; moveSlot < MOVE_SLOTS; moveSlot++) {
    const { id } = b.rules.moves[knownMove(b, b.s[Reward.Slot] - 1, moveSlot)];
    if (!HIDDEN_MACHINES.includes(id)) out[count++] = forgetChoice(moveSlot);
  }
  return count;
}

export function acceptForget(b: Gen3Machine, choice: Choice): void {
  const slot = b.s[Reward.Slot] - 1;
  const move = moveOnOffer(b, slot);
  if (actionOf(choice) === Action.Forget) learn(b, slot, slotOf(choice), move);
  else report(b, slot, move, 'declined');
  b.s[Reward.Lesson]++;
}
