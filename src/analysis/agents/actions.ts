// A fixed numbering of choices, for agents whose output has a fixed size.
import { Action, actionOf, detailOf, MAX_CHOICES, slotOf, type Choice } from '../../core/choice.js';
import { isAsked, type Machine } from '../../core/machine.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';

const enum First {
  Wait = 0,
  Move = 1,
  Switch = Move + MOVE_SLOTS,
  Fight = Switch + PARTY_SIZE,
  Stay = Fight + 1,
  MoveAtSecondFoe = Stay + 1,
  MoveAtAlly = MoveAtSecondFoe + MOVE_SLOTS,
}

function numbered(count: number, name: (slot: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => name(index + 1));
}

/**
 * What each action number means. `wait` is for a position that is not asked. A plain move aims at the first foe where
 * there is a choice, and also names the slot for Mimic or for a move to forget. Running and the bag have no number.
 */
export const ACTIONS: readonly string[] = [
  'wait',
  ...numbered(MOVE_SLOTS, (slot) => `move ${slot}`),
  ...numbered(PARTY_SIZE, (slot) => `switch ${slot}`),
  'fight',
  'stay',
  ...numbered(MOVE_SLOTS, (slot) => `move ${slot} at second foe`),
  ...numbered(MOVE_SLOTS, (slot) => `move ${slot} at ally`),
];

function actionFor(choice: Choice, position: number): number {
  switch (actionOf(choice)) {
    case Action.Move: {
      const target = detailOf(choice);
      if (target >= 0 && (target & 1) === (position & 1)) return First.MoveAtAlly + slotOf(choice);
      return (target >= 2 ? First.MoveAtSecondFoe : First.Move) + slotOf(choice);
    }
    case Action.Forget:
      return First.Move + slotOf(choice);
    case Action.Switch:
      return First.Switch + slotOf(choice);
    case Action.Fight:
      return First.Fight;
    case Action.Stay:
      return First.Stay;
    default:
      return -1;
  }
}

const options = new Int32Array(MAX_CHOICES);

/** Writes 1 for each action that a position may take, and 0 for the others. Returns the same as bits. */
export function writeMask(b: Machine, position: number, out: Uint8Array, offset: number): number {
  const count = isAsked(b, position) ? b.engine.listChoices(b, position, options) : 0;
  let bits = count === 0 ? 1 << First.Wait : 0;
  for (let i = 0; i < count; i++) {
    const action = actionFor(options[i], position);
    if (action >= 0) bits |= 1 << action;
  }
  for (let action = 0; action < ACTIONS.length; action++) out[offset + action] = (bits >> action) & 1;
  return bits;
}

/**
 * The choice that an action stands for, or null if the mask forbids it. A mask cannot say that partners may not
 * switch to the same Pokémon, so the second of such a pair gets its first other choice.
 */
export function choiceFor(b: Machine, position: number, action: number, partner: Choice): Choice | null {
  if (!isAsked(b, position)) return action === First.Wait ? Action.None : null;
  const count = action < 0 ? 0 : b.engine.listChoices(b, position, options);
  for (let i = 0; i < count; i++) {
    const choice = options[i];
    if (actionFor(choice, position) !== action) continue;
    return choice === partner && actionOf(choice) === Action.Switch ? options[i === 0 ? 1 : 0] : choice;
  }
  return null;
}
