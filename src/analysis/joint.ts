// Choices for several positions at once.
import type { Battle } from '../core/battle.js';
import { Action, type Choice } from '../core/choice.js';
import type { Choices, JointChoice } from '../core/legal.js';
import type { Machine } from '../core/machine.js';
import { POSITIONS } from '../core/vocabulary.js';
import type { Dice } from './players/dice.js';
import { greedyChoice } from './players/greedy.js';
import { botOptions } from './players/player.js';
import { MOST_OPTIONS } from './strategy/menu.js';

/** The choices of a side's two positions. */
export type Pair = readonly [Choice, Choice];

const buffer = new Int32Array(MOST_OPTIONS);

/** What `greedy` would choose, or 0 if the position is not asked. */
function greedyAt(b: Machine, position: number, partner: Choice, dice: Dice): Choice {
  const count = botOptions(b, position, buffer, partner);
  return count === 0 ? Action.None : greedyChoice(b, position, buffer, count, dice);
}

/** `given`, with `greedy` choosing for whoever is asked and has no choice in it. */
export function completed(b: Machine, given: readonly Choice[], dice: Dice): JointChoice {
  const joint = POSITIONS.map((_, position) => given[position] ?? Action.None);
  joint.forEach((_, position) => (joint[position] ||= greedyAt(b, position, joint[position ^ 2], dice)));
  return [joint[0], joint[1], joint[2], joint[3]];
}

/** Everything that `list`, by default a bot's menu, allows a side. A side that is not asked has the one pair of zeros. */
export function pairsOf(b: Machine, side: number, list: typeof botOptions = botOptions): Pair[] {
  const optionsOrNone = (position: number, partner: Choice): Choice[] => {
    const count = list(b, position, buffer, partner);
    return count === 0 ? [Action.None] : Array.from(buffer.subarray(0, count));
  };
  return optionsOrNone(side, Action.None).flatMap((first) =>
    optionsOrNone(side + 2, first).map((second): Pair => [first, second]),
  );
}

export function joined(side: number, own: Pair, foe: Pair): JointChoice {
  const [p1, p2] = side === 0 ? [own, foe] : [foe, own];
  return [p1[0], p2[0], p1[1], p2[1]];
}

/** Choices by position number, spelt for `Battle.step`. */
export function spelt(battle: Battle, joint: readonly Choice[]): Choices {
  const entries = joint.flatMap((choice, position) =>
    choice ? [[POSITIONS[position], battle.choiceText(choice)]] : [],
  );
  return Object.fromEntries(entries);
}
