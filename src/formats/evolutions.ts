import type { Dex } from '../core/dex.js';
import type { Evolution } from '../core/party-rules.js';

/** An evolution in words, such as `Umbreon by friendship, at night`. */
export function describeEvolution({ method, parameter, species }: Evolution, dex: Dex): string {
  const item = typeof parameter === 'string' ? (dex.items.find(parameter)?.name ?? parameter) : '';
  const level = `at level ${parameter}`;
  const ways = {
    level,
    levelninjask: level,
    levelshedinja: `${level}, into a free place in the party`,
    levelsilcoon: `${level}, for half of them`,
    levelcascoon: `${level}, for half of them`,
    levelatkabovedef: `${level}, with Attack above Defense`,
    levelatkequalsdef: `${level}, with Attack equal to Defense`,
    levelatkbelowdef: `${level}, with Attack below Defense`,
    item: `with the ${item}`,
    trade: 'by trade',
    tradeitem: `by trade, holding the ${item}`,
    friendship: 'by friendship',
    friendshipday: 'by friendship, in the day',
    friendshipnight: 'by friendship, at night',
    beauty: `with a beauty of ${parameter}`,
  };
  return `${dex.species.find(species)?.name ?? species} ${ways[method]}`;
}
