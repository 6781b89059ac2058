// How well `search` plays link battles. docs/odds.md gives the method.
import { simulate, type PlayerName } from 'tallgrass/analysis';
import type { BattleSetup } from 'tallgrass';
import type { Bench, Figures } from './sections.js';

const DUELS = 400;

/** The share of battles that `search` wins, playing each team of a pair in turn. A draw is not a win. */
function winRate({ game, pairs }: Bench, foe: PlayerName): number {
  let wins = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    const [first, second] = pairs[(duel >> 1) % pairs.length];
    const setup: BattleSetup = { game, seed: duel >> 1, sides: [{ party: first }, { party: second }] };
    const [own, other] = duel % 2 === 0 ? (['p1', 'p2'] as const) : (['p2', 'p1'] as const);
    wins += simulate({ setup, [own]: 'search', [other]: foe }, 1).wins[own];
  }
  return wins / DUELS;
}

export function versusRandom(bench: Bench): Figures {
  return { searchBeatsRandom: winRate(bench, 'random') };
}

export function versusGreedy(bench: Bench): Figures {
  return { searchBeatsGreedy: winRate(bench, 'greedy') };
}
