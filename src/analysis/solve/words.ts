// How a solution is put in words, for the command and the page alike.
import { percent } from '../../formats/labels.js';
import type { Tally } from '../sim/tally.js';
import type { Goal } from '../strategy/stakes.js';
import type { ExactOdds } from './exact.js';

/** For each goal: what it aims at, and what an adviser's figure for it means. */
export const GOAL_WORDS: Readonly<Record<Goal, { readonly aim: string; readonly figure: string }>> = {
  survivors: { aim: 'lose as few Pokémon as possible', figure: 'The share of the party that comes through' },
  flawless: { aim: 'win with nobody fainting', figure: 'The chance to win with nobody fainting' },
  win: { aim: 'win at any price', figure: 'The chance to win' },
  fastest: { aim: 'win in the fewest turns', figure: 'The chance to win, less 2% for each turn' },
  catch: { aim: 'catch it', figure: 'The chance to catch it' },
};

/** How many of p1's Pokémon faint in an average battle. */
export function meanFaints({ party, battles }: Tally): number {
  return party.reduce((sum, { faints }) => sum + faints, 0) / battles;
}

/** One sentence on a strategy's exact odds. */
export function describeExact({ isSafe, win, flawless }: ExactOdds): string {
  if (isSafe) return 'No luck at all can cost a Pokémon: every way that this fight can go was followed.';
  return `Exactly, from every way that this fight can go: ${percent(win, 2)} to win, and ${percent(flawless, 2)} with nobody fainting.`;
}
