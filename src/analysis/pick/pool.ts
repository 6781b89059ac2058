// Who can be picked, and what they can be taught and given.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import { quote } from '../../core/errors.js';
import type { PokemonSet } from '../../core/setup.js';
import { findInTeam, healParty, teamMembers, type Roster } from '../../formats/party.js';
import type { Team } from '../../formats/team.js';
import { raiseToCap } from '../between/levels.js';
import { edited, nameOf } from '../between/member.js';
import { isHmMove, learnableMoves } from '../between/moves.js';

/** What a team is picked from: a save or a paste, or just a party and boxes. */
export type Collection = Roster & Partial<Pick<Team, 'owned'>>;

/** Who may be picked. A Pokémon is given as `pickParty` takes it: a nickname, a species, or a place such as `box2:5`. */
export interface PoolOptions {
  /** Those who must come. */
  readonly include?: readonly string[] | undefined;
  /** Those who cannot. */
  readonly exclude?: readonly string[] | undefined;
  /** Boxes, from 1, whose Pokémon cannot come unless they are in `include`. */
  readonly excludeBoxes?: readonly number[] | undefined;
  /** Everyone below this level is raised to it. */
  readonly cap?: number | undefined;
  /** Whether they evolve on the way. Default true. */
  readonly evolve?: boolean | undefined;
}

export const POOL_FIELDS = ['include', 'exclude', 'excludeBoxes', 'cap', 'evolve'] as const;

/** A move that a Pokémon could bring, and how it would come by it. `growing` is on its way to the cap. */
export interface Lesson {
  readonly move: string;
  readonly source: 'known' | 'growing' | 'relearnt' | 'hm' | 'tm';
  /** The TM or the HM. */
  readonly machine?: string;
  /** It is an HM move that it knows, and so cannot forget. */
  readonly isFixed?: boolean;
}

export interface Candidate {
  readonly place: string;
  /** As it is now. */
  readonly given: PokemonSet;
  /** Healed, and at the cap. */
  readonly set: PokemonSet;
  readonly lessons: readonly Lesson[];
  readonly isInParty: boolean;
  readonly isRequired: boolean;
}

export interface Pool {
  readonly candidates: readonly Candidate[];
  /** How many there are of each TM and each item to hold, those being held included. */
  readonly stock: Readonly<Record<string, number>>;
}

const MOST_POKEMON = 1000;
const LONGEST_NAME = 100;

function prepare(
  given: PokemonSet,
  stock: Pool['stock'],
  canRelearn: boolean,
  options: PoolOptions,
  dex: Dex,
): Pick<Candidate, 'set' | 'lessons'> {
  const offered: string[] = [];
  const forget = (_: PokemonSet, move: string): null => (offered.push(move), null);
  const { cap, evolve = true } = options;
  const [raised] = cap === undefined ? [given] : raiseToCap([given], cap, dex, { evolve, forget });
  const idOf = (move: string): string => dex.moves.get(move).id;
  const [set] = healParty([edited(raised, { moves: raised.moves.map(idOf) })]);
  const { level, machines } = learnableMoves(set, dex);
  const owned = machines.filter(({ item }) => stock[item] > 0);
  const all: Lesson[] = [
    ...given.moves.map((move): Lesson => ({ move: idOf(move), source: 'known', isFixed: isHmMove(move, dex) })),
    ...[...set.moves, ...offered].map((move): Lesson => ({ move, source: 'growing' })),
    ...owned.flatMap(({ move, item, reusable }): Lesson[] => (reusable ? [{ move, source: 'hm', machine: item }] : [])),
    ...(canRelearn ? level : []).map((move): Lesson => ({ move, source: 'relearnt' })),
    ...owned.map(({ move, item }): Lesson => ({ move, source: 'tm', machine: item })),
  ];
  return { set, lessons: all.filter((lesson, index) => all.findIndex(({ move }) => move === lesson.move) === index) };
}

export function placesOf(team: Collection, names: readonly string[] | undefined, where: string, dex: Dex): Set<string> {
  const typed = check.list(names ?? [], where, 0, MOST_POKEMON).map((name) => check.text(name, where, LONGEST_NAME));
  return new Set(typed.map((name) => findInTeam(team, name, dex, where).place));
}

/** `bag` stands for what is owned where the team does not say. `size` is how many can be brought. */
export function readPool(team: Collection, bag: Pool['stock'], size: number, options: PoolOptions, dex: Dex): Pool {
  check.record(team, 'team');
  check.list(team.boxes, 'team.boxes', 0, MOST_POKEMON);
  const members = teamMembers(team);
  check.list(members, 'team', 1, MOST_POKEMON);
  const required = placesOf(team, options.include, 'include', dex);
  const barred = placesOf(team, options.exclude, 'exclude', dex);
  const boxes = check.list(options.excludeBoxes ?? [], 'excludeBoxes', 0, MOST_POKEMON).map((box) => {
    if (team.boxes.length === 0) check.fail('excludeBoxes', 'This team has no boxes.');
    return team.boxes[check.integer(box, 'excludeBoxes', 1, team.boxes.length) - 1];
  });
  if (required.size > size) check.fail('include', `Only ${size} can be brought, not ${required.size}.`);
  const both = members.find(({ place }) => required.has(place) && barred.has(place));
  if (both) check.fail('exclude', `${quote(nameOf(both.set, dex))} cannot be both included and excluded.`);

  const stock: Record<string, number> = {};
  const held = members.flatMap(({ set }) => (set.item ? [[set.item, 1] as const] : []));
  for (const [name, count] of [...Object.entries(team.owned ?? bag), ...held]) {
    const item = dex.items.find(name);
    if (item) stock[item.id] = (stock[item.id] ?? 0) + count;
  }
  // The first generation has no Move Reminder, so what a save's Pokémon has forgotten is gone.
  const canRelearn = team.source !== 'save' || dex.generation > 1;
  const candidates = members.flatMap(({ set: given, place }, index): Candidate[] => {
    const isRequired = required.has(place);
    const isBarred =
      barred.has(place) ||
      given.disobedient === true ||
      (index >= team.party.length && boxes.some((box) => box.includes(given)));
    if (isBarred && !isRequired) return [];
    return [
      {
        place,
        given,
        ...prepare(given, stock, canRelearn, options, dex),
        isInParty: index < team.party.length,
        isRequired,
      },
    ];
  });
  if (candidates.length === 0) check.fail('exclude', 'Nobody is left to pick.');
  return { candidates, stock };
}
