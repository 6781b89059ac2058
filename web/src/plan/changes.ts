// What differs between two versions of a fight, in words.
import type { Dex, PokemonSet } from 'tallgrass';
import type { ReadyFight } from '../state/fight-setup.js';
import { packs } from '../state/workspace.js';
import { isWorn } from '../team/sets.js';
import { levelOf, nameIn, nameOf } from '../words.js';

function differs(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}

function memberChanges(before: PokemonSet, after: PokemonSet, dex: Dex): string[] {
  const onlyIn = (set: PokemonSet, other: PokemonSet): string =>
    set.moves
      .filter((move) => !other.moves.includes(move))
      .map((move) => nameIn(dex.moves, move))
      .join(', ');
  const [learnt, forgotten] = [onlyIn(after, before), onlyIn(before, after)];
  const changed = (...keys: (keyof PokemonSet)[]): boolean => keys.some((key) => differs(before[key], after[key]));
  const isRelevelled = levelOf(before) !== levelOf(after);
  const isHurt = (set: PokemonSet): boolean => isWorn(set, { game: dex.game, kind: 'wild', packs: packs.value });
  const isTreated = changed('hp', 'pp', 'status') && [before, after].some(isHurt);
  const changes = [
    isRelevelled && `at level ${levelOf(after)}, not ${levelOf(before)}`,
    learnt && `knows ${learnt}`,
    forgotten && `forgets ${forgotten}`,
    changed('item') && `holds ${after.item ? nameIn(dex.items, after.item) : 'nothing'}`,
    changed('ability', 'nature', 'ivs', 'evs', 'dvs', 'statExp', 'friendship', 'traded') && 'is trained differently',
    !isRelevelled && changed('stats') && 'has different stats',
    !isRelevelled && isTreated && (isHurt(after) ? 'starts in a different condition' : 'is healed'),
  ];
  return changes.flatMap((change) => (change ? `${nameOf(after, dex)} ${change}` : []));
}

function partyChanges(before: readonly PokemonSet[], after: readonly PokemonSet[], dex: Dex): string[] {
  const unmatched = new Set(before.keys());
  const claim = (test: (old: PokemonSet) => boolean): number | undefined => {
    const slot = [...unmatched].find((free) => test(before[free]));
    if (slot !== undefined) unmatched.delete(slot);
    return slot;
  };
  // Untouched members are paired off first, so that twins are not mistaken for one another.
  const origins = after
    .map((set) => claim((old) => !differs(old, set)))
    .map((slot, i) => slot ?? claim((old) => old.species === after[i].species));
  const kept = origins.filter((slot) => slot !== undefined);
  const isReordered = differs(kept, kept.toSorted());
  return [
    ...(isReordered ? [origins[0] === 0 ? 'a new order' : `${nameOf(after[0], dex)} is first`] : []),
    ...origins.flatMap((slot, i) =>
      slot === undefined ? `${nameOf(after[i], dex)} joins` : memberChanges(before[slot], after[i], dex),
    ),
    ...[...unmatched].map((slot) => `${nameOf(before[slot], dex)} leaves`),
  ];
}

export function changesBetween(before: ReadyFight, after: ReadyFight, dex: Dex): string[] {
  const others = [
    before.plan.trim() !== after.plan.trim() && 'a different plan',
    differs(before.team.badges, after.team.badges) && 'different badges',
    differs(before.team.bag, after.team.bag) && 'a different bag',
    differs(before.cap, after.cap) && (after.cap ? 'raised to the level cap' : 'no level cap'),
    !before.useBag !== !after.useBag && (after.useBag ? 'the bag may be used' : 'no items'),
    (differs(before.goal, after.goal) || differs(before.marks ?? {}, after.marks ?? {})) && 'a different goal',
    (before.weather !== after.weather || before.terrain !== after.terrain) && 'different weather or ground',
    before.between !== after.between && 'different care between fights',
    (before.shift !== after.shift || before.doubles !== after.doubles) && 'a different battle style',
  ];
  return [...partyChanges(before.team.party, after.team.party, dex), ...others.filter((change) => change !== false)];
}
