// Everything that a concealed state can stand for, with exact chances.
import { copyOf, type Machine } from '../../core/machine.js';
import { dealCounts, hasUnseenWild, highestCount, weightOf, type Trait } from '../../core/unseen.js';
import { AnswerWalk } from '../answer-walk.js';
import { Fraction } from '../fraction.js';

/** Each way to fill in the hidden counters. `withCounts` writes one into a state. */
export function* countsBehind(b: Machine): Generator<[counts: number[], chance: Fraction]> {
  const weights = b.engine.unseen.counters.flatMap(({ oddsAt }) => {
    const odds = b.live[oddsAt];
    return odds === 0 ? [] : [Array.from({ length: highestCount(odds) }, (_, i) => weightOf(odds, i + 1))];
  });
  const walk = new AnswerWalk();
  do {
    const counts = weights.map((ofCounter) => 1 + walk.choose('count', ofCounter));
    yield [counts, walk.chance];
  } while (walk.next());
}

export function withCounts(b: Machine, counts: readonly number[]): void {
  let next = 0;
  dealCounts(b, { count: () => counts[next++] });
}

/** Each wild Pokémon that this one can be, as far as these traits go. Those with the same `keyOf` count as one. */
export function wildsBehind(start: Machine, traits: Trait, keyOf: (b: Machine) => string): [Machine, Fraction][] {
  if (!hasUnseenWild(start)) return [[start, Fraction.ONE]];
  const b = copyOf(start);
  const walk = new AnswerWalk();
  const found = new Map<string, [Machine, Fraction]>();
  const trait = (count: number, bearsOn: Trait): number =>
    bearsOn & traits ? walk.choose('wild', new Array<number>(count).fill(1)) : 0;
  do {
    b.live.set(start.live);
    b.engine.unseen.dealWild(b, { count: highestCount, trait });
    b.s[b.engine.unseen.wildAt] = 0;
    const key = keyOf(b);
    const [first, chance] = found.get(key) ?? [copyOf(b), Fraction.ZERO];
    found.set(key, [first, chance.plus(walk.chance)]);
  } while (walk.next());
  return [...found.values()];
}
