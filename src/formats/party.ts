// Changes to a party before a battle.
import { argumentCheck as check } from '../core/check.js';
import type { Dex } from '../core/dex.js';
import { quote } from '../core/errors.js';
import { suggest, toId } from '../core/names.js';
import type { PokemonSet } from '../core/setup.js';
import { PARTY_SIZE } from '../core/vocabulary.js';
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

/** One of a team's Pokémon, and where it is kept. */
export interface TeamMember {
  readonly set: PokemonSet;
  /** `3`, `box2:5` or `daycare:1`, as `pickParty` takes it. */
  readonly place: string;
}

/** The parts of a team that hold Pokémon. */
export type Roster = Pick<Team, 'party' | 'boxes' | 'dayCare'> & Partial<Pick<Team, 'source'>>;

/** Is this a paste of more than six? */
export function isNumberedOn({ source, boxes }: Roster): boolean {
  return source === 'paste' && boxes.length === 1;
}

/** Everyone in a team: its party, its boxes and its Day Care. A paste's are numbered straight on from its party. */
export function teamMembers(team: Roster): TeamMember[] {
  const { party, boxes, dayCare = [] } = team;
  const placed = (prefix: string, sets: readonly PokemonSet[]): TeamMember[] =>
    sets.map((set, i) => ({ set, place: `${prefix}${i + 1}` }));
  if (isNumberedOn(team)) return placed('', [...party, ...boxes[0]]);
  return [
    ...placed('', party),
    ...boxes.flatMap((box, i) => placed(`box${i + 1}:`, box)),
    ...placed('daycare:', dayCare),
  ];
}

function matches(pick: string, free: readonly TeamMember[], team: Roster, dex: Dex): TeamMember[] {
  const [, box, slot] = /^box ?(\d+) ?[:./-] ?(\d+)$/i.exec(pick) ?? [];
  const inBox = box === '1' && isNumberedOn(team) ? String(team.party.length + Number(slot)) : `box${box}:${slot}`;
  const isDayCare = /^day[ -]?care([ :]*\d+)?$/i.test(pick);
  const same = (name = ''): boolean => (toId(name) || name) === (toId(pick) || pick);
  const species = dex.species.find(pick)?.id;
  const tests: ((member: TeamMember) => boolean)[] = [
    ({ place }) => place === (box ? inBox : pick),
    ({ place }) => isDayCare && toId(place).startsWith(toId(pick)),
    ({ set }) => same(set.nickname) || (species !== undefined && dex.species.find(set.species)?.id === species),
  ];
  return tests.map((test) => free.filter(test)).find((found) => found.length > 0) ?? [];
}

function refuseMany(pick: string, found: readonly TeamMember[], where: string): never {
  const listing = found.map(({ place, set }) => `${place} (level ${set.level})`).join(', ');
  return check.fail(where, `${quote(pick)} could be any of ${listing}.`);
}

function refuseUnknown(pick: string, members: readonly TeamMember[], dex: Dex, where: string): never {
  const names = members.flatMap(({ set }) => [dex.species.get(set.species).name, set.nickname ?? '']);
  return check.fail(where, `The team has no ${quote(pick)}.`, suggest(pick, names));
}

/** The one member that a pick means, spelt as for `pickParty`. */
export function findInTeam(team: Roster, pick: string, dex: Dex, where: string): TeamMember {
  const members = teamMembers(team);
  const found = matches(pick, members, team, dex);
  if (found.length > 1) refuseMany(pick, found, where);
  return found.at(0) ?? refuseUnknown(pick, members, dex, where);
}

function find(pick: string, free: readonly TeamMember[], team: Roster, dex: Dex): TeamMember | undefined {
  const [first, ...others] = matches(pick, free, team, dex);
  // In the party, a name that is repeated goes through its holders in order.
  if (others.length === 0 || Number(first.place) <= team.party.length) return first;
  return refuseMany(pick, [first, ...others], '');
}

/**
 * A party chosen from a team's members, in the order given. A pick is a party slot (`3`), a place in a box (`box2:5`)
 * or the Day Care (`daycare:1`), a nickname or a species.
 */
export function pickParty(team: Roster, picks: readonly string[], dex: Dex): PokemonSet[] {
  check.list(picks, '', 1, PARTY_SIZE);
  const members = teamMembers(team);
  let free = members;
  return picks.map((pick) => {
    const member = find(pick, free, team, dex);
    free = free.filter((other) => other !== member);
    if (member) return member.set;
    if (find(pick, members, team, dex)) return check.fail('', `${quote(pick)} is picked twice.`);
    return refuseUnknown(pick, members, dex, '');
  });
}
