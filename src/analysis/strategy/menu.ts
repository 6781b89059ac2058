import { Action, actionOf, itemOf, type Choice } from '../../core/choice.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { botOptions } from '../players/player.js';
import type { Stakes } from './stakes.js';

/** Room for the moves, the switches and a full bag. */
export const MOST_OPTIONS = 160;

export function serves(use: string | null, { goal }: Stakes): boolean {
  return use === 'ball' ? goal === 'catch' : use !== 'escape';
}

/** Writes what a strategy may choose, and returns how many: 0 if the position is not asked. */
export function listOptions(b: Machine, position: number, partner: Choice, stakes: Stakes, out: Int32Array): number {
  let count = botOptions(b, position, out, partner);
  if (!stakes.useBag || count === 0 || b.live[Head.Stop] !== Stop.Turn) return count;
  const { engine, rules } = b;
  for (const choice of engine.listBagChoices(b, position)) {
    if (count === MOST_OPTIONS || !serves(rules.dex.items.rows[itemOf(choice)].battleUse, stakes)) continue;
    if (actionOf(partner) !== Action.Item || !engine.refusePair?.(b, partner, choice)) out[count++] = choice;
  }
  return count;
}
