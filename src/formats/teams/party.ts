// Changes to a party before a battle.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import { suggest, toId } from '../../core/names.js';
import type { PokemonSet } from '../../core/setup.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import type { Team } from './team.js';

const WEAR: readonly string[] = ['hp', 'pp', 'status', 'sleepTurns'];

/** The party with full HP and PP, and no status. */
export function healParty(party: readonly PokemonSet[]): PokemonSet[] {
  return party.map((set) => ({
    ...Object.fromEntries(Object.entries(set).filter(([key]) => !WEAR.includes(key))),
    species: set.species,
    moves: set.moves,
  }));
}

/** The game's own Pokémon have no Stat Exp, even in a link battle, where Red's default is the most. */
export function untrained(set: PokemonSet, dex: Dex): PokemonSet {
  return dex.features.dvs ? { statExp: Object.fromEntries(dex.stats.map((stat) => [stat, 0])), ...set } : set;
}

interface Member {
  readonly set: PokemonSet;
  /** `3` or `box2:5`. */
  readonly place: string;
}

function find(pick: string, free: readonly Member[], dex: Dex): Member | undefined {
  const place = pick.toLowerCase().replace(/^box ?(\d+) ?[:./-] ?/, 'box$1:');
  const same = (name = ''): boolean => (toId(name) || name) === (toId(pick) || pick);
  const species = dex.species.find(pick)?.id;
  const tests: ((member: Member) => boolean)[] = [
    (member) => member.place === place,
    ({ set }) => same(set.nickname) || (species !== undefined && dex.species.find(set.species)?.id === species),
  ];
  const [first, ...others] = tests.map((test) => free.filter(test)).find((found) => found.length > 0) ?? [];
  // In the party, a name that is repeated goes through its holders in order.
  if (others.length === 0 || !first.place.startsWith('box')) return first;
  const listing = [first, ...others].map(({ place, set }) => `${place} (level ${set.level})`).join(', ');
  return check.fail('', `${quote(pick)} could be any of ${listing}.`);
}

/**
 * A party chosen from a team's party and boxes, in the order given. A pick is a party slot (`3`), a place in a box
 * (`box2:5`), a nickname or a species.
 */
export function pickParty(team: Pick<Team, 'party' | 'boxes'>, picks: readonly string[], dex: Dex): PokemonSet[] {
  check.list(picks, '', 1, PARTY_SIZE);
  const members: Member[] = [
    ...team.party.map((set, i) => ({ set, place: `${i + 1}` })),
    ...team.boxes.flatMap((box, number) => box.map((set, i) => ({ set, place: `box${number + 1}:${i + 1}` }))),
  ];
  let free = members;
  return picks.map((pick) => {
    const member = find(pick, free, dex);
    free = free.filter((other) => other !== member);
    if (member) return member.set;
    if (find(pick, members, dex)) return check.fail('', `${quote(pick)} is picked twice.`);
    const names = members.flatMap(({ set }) => [dex.species.get(set.species).name, set.nickname ?? '']);
    return check.fail('', `The team has no ${quote(pick)}.`, suggest(pick, names));
  });
}
