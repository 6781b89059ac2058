// Who takes part in a round robin.
import { reviseSet } from '../../analysis/index.js';
import { basename } from 'node:path';
import { getDex, TallgrassError, type GameId, type Pack, type PokemonSet } from '../../index.js';
import { inEachGame } from '../refusals.js';
import type { GameFlags } from '../options.js';
import { packsOf } from '../packs.js';
import { loadTeams, wildFighter } from '../teams.js';
import type { Terminal } from '../terminal.js';

const MOST_ENTRANTS = 64;
const DEFAULT_LEVEL = 50;

interface Roster {
  readonly game: GameId;
  readonly packs: readonly Pack[];
  readonly entrants: readonly { readonly name: string; readonly party: readonly PokemonSet[] }[];
  readonly notices: readonly string[];
}

type RosterFlags = GameFlags & { readonly level?: number };

/** Each species that the packs add, with the moves that it would know in the wild. */
async function newSpecies(flags: RosterFlags): Promise<Roster> {
  const packs = await packsOf(flags);
  const [dex, ...others] = await inEachGame(flags.game, packs, (game) => getDex(game, packs));
  if (others.length > 0) throw new TallgrassError('bad-argument', 'Add --game red or --game emerald.');
  const { level = DEFAULT_LEVEL } = flags;
  const entrants = dex.species.all
    .filter(({ id }) => !getDex(dex.game).species.find(id))
    .map(({ id, name }) => ({ name, party: wildFighter(id, level, dex).party }));
  const notices = [`Each species is at level ${level}, with the last moves that it learns by then.`];
  return { game: dex.game, packs, entrants, notices };
}

/** Several teams meet as teams. One team's Pokémon meet one against one. */
async function givenTeams(args: readonly string[], flags: RosterFlags, terminal: Terminal): Promise<Roster> {
  const { game, packs, dex, teams, notices } = await loadTeams(args, flags, terminal);
  const { level } = flags;
  const parties = teams.map(({ party, boxes, source }) =>
    // One paste's Pokémon all enter, however many there are.
    (teams.length === 1 && source === 'paste' ? [...party, ...boxes.flat()] : party).map((set) =>
      level ? reviseSet(set, { level }, { game, packs }) : set,
    ),
  );
  const entrants =
    parties.length > 1
      ? parties.map((party, index) => ({ name: basename(args[index]), party }))
      : parties[0].map((set) => ({ name: set.nickname ?? dex.species.get(set.species).name, party: [set] }));
  return { game, packs, entrants, notices };
}

export async function loadRoster(args: readonly string[], flags: RosterFlags, terminal: Terminal): Promise<Roster> {
  if (args.length === 0 && !flags.pack)
    throw new TallgrassError(
      'bad-argument',
      'A round robin needs a TEAM, several TEAMs, or a --pack with new species.',
    );
  const roster = await (args.length === 0 ? newSpecies(flags) : givenTeams(args, flags, terminal));
  const { length } = roster.entrants;
  if (length >= 2 && length <= MOST_ENTRANTS) return roster;
  throw new TallgrassError('bad-argument', `A round robin takes 2 to ${MOST_ENTRANTS} entrants, not ${length}.`);
}
