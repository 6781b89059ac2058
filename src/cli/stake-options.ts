// The flags that say what to play for, and for how long to think.
import { InvalidArgumentError, type Command } from 'commander';
import { GOALS, type Goal, type StakeOptions } from '../analysis/index.js';
import { commaList, wordFrom } from './options.js';

export function parseSeconds(text: string): number {
  const [, amount, unit = 's'] = /^(\d*\.?\d+)\s*(ms|s|m)?$/i.exec(text.trim()) ?? [];
  const seconds = Number(amount) * ({ ms: 0.001, m: 60 }[unit.toLowerCase()] ?? 1);
  if (seconds > 0) return seconds;
  throw new InvalidArgumentError('Expected a time, such as 5, 0.5s, 200ms or 2m.');
}

/** Adds the flags of `StakeOptions`. */
export function stakeOptions(command: Command, usualGoal: Goal): Command {
  return command
    .option('--goal <goal>', `what to play for: ${GOALS.join(', ')} (default: ${usualGoal})`, wordFrom(GOALS))
    .option('--keep <list>', 'Pokémon that must not faint', commaList)
    .option('--expendable <list>', 'Pokémon that may faint', commaList)
    .option('--use-bag', 'allow items from the bag');
}

export function stakesFrom({ goal, keep, expendable, useBag }: StakeOptions): StakeOptions {
  return { goal, keep, expendable, useBag };
}
