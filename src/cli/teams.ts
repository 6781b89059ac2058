// Turns TEAM arguments into teams, and works out which game they are for.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { randomTeam } from '../analysis/index.js';
import {
  detectGames,
  foldNotices,
  GAME_NAMES,
  readTeam,
  trainerTeam,
  trainerTeams,
  wildTeam,
  type Team,
} from '../formats/index.js';
import {
  gameInfo,
  GAMES,
  getDex,
  getGame,
  loadGame,
  TallgrassError,
  withGames,
  type Dex,
  type ErrorCode,
  type GameId,
  type Pack,
} from '../index.js';
import { readWholeFile } from '../node/index.js';
import { inputName } from './input.js';
import { blame, gamesFor, inEachGame, refuse } from './refusals.js';
import type { GameFlags } from './options.js';
import { packsOf } from './packs.js';
import type { Terminal } from './terminal.js';

/** A TEAM argument that has been fetched, and can be read for any game. */
export interface Source {
  readonly label: string;
  /** The games that its content allows, the likeliest first. Absent if it does not tell. */
  readonly games?: readonly GameId[] | null;
  /** What follows `trainer:`. */
  readonly trainer?: string;
  /** `player` is the first argument's team. Only `trainer:league` gives several. */
  read(dex: Dex, packs: readonly Pack[], player?: Team): Team | Team[];
}

export interface LoadedTeams {
  readonly game: GameId;
  readonly packs: Pack[];
  readonly dex: Dex;
  readonly teams: Team[];
  /** What to call each team: its file, or `trainer:ID`. */
  readonly labels: string[];
  /** All that was ignored or assumed, each with the argument that it concerns. */
  readonly notices: string[];
}

/** A wild Pokémon that can fight. A pack's species may have learnt no move by its level. */
export function wildFighter(species: string, level: number, dex: Dex): Team {
  const team = wildTeam(species, level, dex);
  const [{ species: id, moves }] = team.party;
  if (moves.length === 0) refuse(`${dex.species.get(id).name} learns no move by level ${level}, so it cannot battle.`);
  return team;
}

function readWild(text: string, dex: Dex): Team {
  const [, species, level] = /^(.+):\s*(\d+)\s*$/.exec(text) ?? [];
  if (!species) throw new TallgrassError('bad-argument', 'Expected wild:SPECIES:LEVEL, such as wild:pidgey:5.');
  return wildFighter(species, Number(level), dex);
}

function readRandom(text: string, dex: Dex): Team {
  const [, seed, level = '100', size = '6'] = /^(\d+)(?::(\d+))?(?::(\d+))?$/.exec(text.replace(/\s/g, '')) ?? [];
  if (!seed) refuse('Expected random:SEED, perhaps with a level and a size, such as random:7 or random:7:50:3.');
  const party = randomTeam(dex, Number(seed), { level: Number(level), size: Number(size) });
  const nothing = { name: null, trainer: null, boxes: [], badges: [], bag: {}, caught: [], notices: [] };
  return { game: dex.game, source: 'paste', party, ...nothing };
}

/** Refuses a trainer's name that lacks its `trainer:`, rather than have it reported as a missing file. */
async function refuseBareTrainer(word: string): Promise<void> {
  const isTrainer = (game: GameId): boolean => [word, `${word}1`].some((id) => getDex(game).trainers.find(id));
  if (!(await withGames(() => GAMES.some(({ id }) => isTrainer(id))))) return;
  throw new TallgrassError('bad-file', 'There is no such file.', { where: word, suggestion: `trainer:${word}` });
}

async function fetchSource(argument: string | Source, stdin: () => Promise<Uint8Array>): Promise<Source> {
  if (typeof argument !== 'string') return argument;
  const [, kind, rest] = /^(trainer|wild|random):(.*)$/is.exec(argument) ?? [];
  if (kind?.toLowerCase() === 'wild') return { label: argument, read: (dex) => readWild(rest, dex) };
  if (kind?.toLowerCase() === 'random') return { label: argument, read: (dex) => readRandom(rest, dex) };
  if (kind) return { label: argument, trainer: rest, read: (dex, _, player) => trainerTeams(rest, dex, player) };
  // A file's name and a team's can both hold a #.
  const cuts = [argument.length, ...Array.from(argument.matchAll(/#/g), ({ index }) => index)];
  const cut = cuts.find((end) => argument.slice(0, end) === '-' || existsSync(argument.slice(0, end))) ?? cuts[0];
  const [path, pick] = [argument.slice(0, cut), argument.slice(cut + 1) || undefined];
  const label = inputName(path);
  if (/^\w+$/.test(argument) && !existsSync(argument)) await refuseBareTrainer(argument);
  const bytes = await (path === '-' ? stdin() : readWholeFile(path));
  return {
    label,
    games: blame(label, () => detectGames(bytes, pick)),
    read: (dex, packs) => readTeam(bytes, dex.game, { pick, packs }),
  };
}

/** The code of the refusal that `attempt` meets, if it does. */
function refusalOf(attempt: () => unknown): ErrorCode | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof TallgrassError) return error.code;
    throw error;
  }
}

/**
 * The likeliest game that the files and the packs allow or, if that lacks a trainer who is named, the likeliest that has
 * them and that the files fit. Undefined if no file points to any.
 */
async function gameOfSources(sources: readonly Source[], packs: readonly Pack[]): Promise<GameId | undefined> {
  const lists = sources.flatMap(({ games }) => (games ? [games] : [])).sort((a, b) => a.length - b.length);
  if (lists.length === 0) return undefined;
  lists.push(gamesFor(packs).map(({ id }) => id));
  const allowed = lists[0].filter((game) => lists.every((list) => list.includes(game)));
  const likeliest = allowed[0] ?? lists[0][0];
  let blamed = likeliest;
  for (const game of allowed) {
    const dex = getDex((await loadGame(game)).id, packs);
    const isUnknown = ({ trainer }: Source): boolean =>
      trainer !== undefined && refusalOf(() => trainerTeam(trainer, dex)) === 'unknown-name';
    if (sources.some(isUnknown)) continue;
    if (game === likeliest || !sources.some(({ games, read }) => games && refusalOf(() => read(dex, packs))))
      return game;
    if (blamed === likeliest && dex.generation === gameInfo(likeliest).generation) blamed = game;
  }
  return blamed;
}

/** Ruby's trainers share their names with Emerald's, but not their teams. */
function refuseStandIn(teams: readonly Team[], labels: readonly string[]): void {
  const [{ source, progress, cartridge, game }] = teams;
  if (source !== 'save' || progress || !teams.some(({ trainer }) => trainer)) return;
  const name = GAME_NAMES[game];
  refuse(
    `This is a ${cartridge} save, and its trainers have other teams than ${name}'s. To fight ${name}'s anyway, add --game ${game}.`,
    labels[0],
  );
}

/** Says which game was taken, unless a save settled it or no other game has the fight. */
function gameNotices(game: GameId, teams: readonly Team[], packs: readonly Pack[]): string[] {
  if (teams.some(({ source }) => source === 'save')) return [];
  const { name, region } = gameInfo(game);
  const foe = teams.find(({ trainer }) => trainer);
  if (!foe) return [`The game is taken to be ${name}; --game chooses.`];
  const others = gamesFor(packs)
    .filter((other) => gameInfo(other.id).region === region && other.id !== game)
    .map((other) => other.name);
  if (others.length === 0) return [];
  const isInStory = getGame(game).story.fights.some(({ opponents }) =>
    opponents.some(({ trainer }) => trainer === foe.trainer),
  );
  const listed = others.length > 1 ? `${others.slice(0, -1).join(', ')} and ${others.at(-1)}` : others[0];
  return [`This is ${name}'s ${foe.name}. ${listed} ${isInStory ? 'have' : 'may have'} one too; --game chooses.`];
}

/**
 * Reads TEAM arguments. Without `--game`, the game is the one that they point to, or the only one that they fit.
 * `equip` gives the first team what the flags add, before the story is asked whom that team meets.
 */
export async function loadTeams(
  args: readonly (string | Source)[],
  flags: GameFlags,
  terminal: Terminal,
  equip: (player: Team, dex: Dex) => Team = (player) => player,
): Promise<LoadedTeams> {
  const packs = await packsOf(flags);
  let input: Promise<Uint8Array> | undefined;
  const sources: Source[] = [];
  for (const argument of args)
    sources.push(await fetchSource(argument, () => (input ??= readWholeFile(terminal.stdin))));

  const readings = await inEachGame(flags.game ?? (await gameOfSources(sources, packs)), packs, (game) => {
    const dex = getDex(game, packs);
    const read: { team: Team; label: string; source: string }[] = [];
    for (const source of sources) {
      for (const team of [blame(source.label, () => source.read(dex, packs, read[0]?.team))].flat()) {
        const label = team.trainer ? `trainer:${team.trainer}` : source.label;
        read.push({ team: read.length === 0 ? equip(team, dex) : team, label, source: basename(source.label) });
      }
    }
    return { game, dex, read };
  });
  if (readings.length > 1) {
    refuse(`This fits several games: add ${readings.map(({ game }) => `--game ${game}`).join(' or ')}.`);
  }

  const [{ game, dex, read }] = readings;
  const teams = read.map(({ team }) => team);
  const labels = read.map(({ label }) => label);
  if (!flags.game) refuseStandIn(teams, labels);
  const notices = read.flatMap(({ team, source }) => team.notices.map((notice) => `${source}: ${notice}`));
  return {
    game,
    packs,
    dex,
    teams,
    labels,
    notices: foldNotices([...(flags.game ? [] : gameNotices(game, teams, packs)), ...notices]),
  };
}
