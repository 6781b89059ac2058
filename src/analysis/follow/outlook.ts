// The AI's odds and the advice for a followed battle. A foe's HP is known only within a range, and one point of it can
// decide whether a trainer heals or attacks, so the likeliest position alone would mislead.
import type { Battle } from '../../core/battle.js';
import type { Position } from '../../core/vocabulary.js';
import { aiOdds, type AiOdds } from '../odds/ai.js';
import { advise, type Advice, type AdviceOptions } from '../search/advise.js';
import type { Follower } from './follower.js';

const MOST_POSITIONS = 16;
const MOST_SEARCHES = 3;
const AI_EFFORT = { budget: 20_000, samples: 1000 };

/** What the game's AI will do in one position, over the HP that the foes can have. */
export interface ExpectedChoices {
  readonly position: Position;
  /** Likeliest first, spelt as in `AiOdds`. */
  readonly choices: readonly { readonly choice: string | null; readonly chance: number }[];
}

interface Weighted {
  readonly chance: number;
}

/** The first item of each key with the chance of them all: the likeliest `most`, scaled to add up to 1. */
function merged<T extends Weighted>(items: readonly T[], keyOf: (item: T) => unknown, most = Infinity): T[] {
  const groups = new Map<string, T>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    const first = groups.get(key);
    groups.set(key, first ? { ...first, chance: first.chance + item.chance } : item);
  }
  const kept = [...groups.values()].sort((a, b) => b.chance - a.chance).slice(0, most);
  const total = kept.reduce((sum, { chance }) => sum + chance, 0);
  return kept.map((item) => ({ ...item, chance: item.chance / total }));
}

function casesOf(follower: Follower): (Weighted & { battle: Battle; ai: AiOdds[] })[] {
  const foeHp = ({ battle }: { battle: Battle }): number[] => battle.view().sides[1].party.map(({ hp }) => hp);
  return merged(follower.positions(), foeHp, MOST_POSITIONS).map((one) => ({
    ...one,
    ai: aiOdds(one.battle, AI_EFFORT),
  }));
}

/** As `aiOdds`, over the 16 likeliest figures for the foes' HP. */
export function expectedChoices(follower: Follower): ExpectedChoices[] {
  const cases = casesOf(follower);
  return cases[0].ai.map(({ position }, index) => {
    const all = cases.flatMap(({ ai, chance: weight }) =>
      (ai.at(index)?.choices ?? []).map(({ choice, chance }) => ({ choice, chance: weight * chance })),
    );
    return { position, choices: merged(all, ({ choice }) => choice) };
  });
}

/** As `advise`, with one search for each of up to three ways in which the AI may act, weighed by their chances. */
export function adviseFollower(follower: Follower, options: AdviceOptions = {}): Advice {
  const conduct = ({ ai }: { ai: AiOdds[] }): unknown =>
    ai.map(({ choices }) => choices.map(({ choice }) => String(choice)).sort());
  const searches = merged(casesOf(follower), conduct, MOST_SEARCHES).map(({ battle, chance }) => ({
    chance,
    advice: advise(battle, options),
  }));
  const [{ advice: first }] = searches;
  if (searches.length === 1) return first;
  const ranking = first.ranking.map((ranked) => {
    const mean = (figure: 'rate' | 'low' | 'high'): number =>
      searches.reduce((sum, { chance, advice }) => {
        const same = advice.ranking.find(({ choices }) => JSON.stringify(choices) === JSON.stringify(ranked.choices));
        return sum + chance * (same ?? ranked)[figure];
      }, 0);
    return { choices: ranked.choices, rate: mean('rate'), low: mean('low'), high: mean('high') };
  });
  const iterations = searches.reduce((sum, { advice }) => sum + advice.iterations, 0);
  return { ...first, method: 'search', iterations, ranking: ranking.sort((a, b) => b.rate - a.rate) };
}
