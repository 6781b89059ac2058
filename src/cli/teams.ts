// Turns TEAM arguments into teams, and works out which game they are for.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { detectGame, GAME_NAMES, readTeam, trainerTeam, wildTeam, type Team } from '../formats/index.js';
import { GAMES, getDex, TallgrassError, withGames, type Dex, type GameId, type Pack } from '../index.js';
import { readWholeFile } from '../node/files.js';
import { inputName } from './input.js';
import { blame, inEachGame } from './refusals.js';
import type { GameFlags } from './options.js';
import { packsOf } from './packs.js';
import type { Terminal } from './terminal.js';

/** A TEAM argument that has been fetched, and can be read for either game. */
export interface Source {
  readonly label: string;
  /** The game that its content points to. */
  readonly game: GameId | null;
  read(dex: Dex, packs: readonly Pack[]): Team;
}

export interface LoadedTeams {
  readonly game: GameId;
  readonly packs: Pack[];
  readonly dex: Dex;
  readonly teams: Team[];
  /** All that was ignored or assumed, each with the argument that it concerns. */
  readonly notices: string[];
}

function readWild(text: string, dex: Dex): Team {
  const [, species, level] = /^(.+):\s*(\d+)\s*$/.exec(text) ?? [];
  if (!species) throw new TallgrassError('bad-argument', 'Expected wild:SPECIES:LEVEL, such as wild:pidgey:5.');
  return wildTeam(species, Number(level), dex);
}

/** Refuses a trainer's name that lacks its `trainer:`, rather than have it reported as a missing file. */
async function refuseBareTrainer(word: string): Promise<void> {
  const isTrainer = (game: GameId): boolean => [word, `${word}1`].some((id) => getDex(game).trainers.find(id));
  if (!(await withGames(() => GAMES.some(({ id }) => isTrainer(id))))) return;
  throw new TallgrassError('bad-file', 'There is no such file.', { where: word, suggestion: `trainer:${word}` });
}

async function fetchSource(argument: string | Source, stdin: () => Promise<Uint8Array>): Promise<Source> {
  if (typeof argument !== 'string') return argument;
  const [, kind, rest] = /^(trainer|wild):(.*)$/is.exec(argument) ?? [];
  if (kind) {
    const read = kind.toLowerCase() === 'wild' ? readWild : trainerTeam;
    return { label: argument, game: null, read: (dex) => read(rest, dex) };
  }
  // A file's name and a team's can both hold a #.
  const cuts = [argument.length, ...Array.from(argument.matchAll(/#/g), ({ index }) => index)];
  const cut = cuts.find((end) => argument.slice(0, end) === '-' || existsSync(argument.slice(0, end))) ?? cuts[0];
  const [path, pick] = [argument.slice(0, cut), argument.slice(cut + 1) || undefined];
  const label = inputName(path);
  if (/^\w+$/.test(argument) && !existsSync(argument)) await refuseBareTrainer(argument);
  const bytes = await (path === '-' ? stdin() : readWholeFile(path));
  return {
    label,
    game: await withGames(() => blame(label, () => detectGame(bytes, pick))),
    read: (dex, packs) => readTeam(bytes, dex.game, { pick, packs }),
  };
}

/** Reads TEAM arguments. Without `--game`, the game is the one that they point to, or the only one that they fit. */
export async function loadTeams(
  args: readonly (string | Source)[],
  flags: GameFlags,
  terminal: Terminal,
): Promise<LoadedTeams> {
  const packs = await packsOf(flags);
  let input: Promise<Uint8Array> | undefined;
  const sources: Source[] = [];
  for (const argument of args)
    sources.push(await fetchSource(argument, () => (input ??= readWholeFile(terminal.stdin))));

  const pointers = new Set(sources.flatMap((source) => source.game ?? []));
  const settled = flags.game ?? (pointers.size === 1 ? [...pointers][0] : undefined);
  const readings = await inEachGame(settled, (game) => {
    const dex = getDex(game, packs);
    return { game, dex, teams: sources.map(({ label, read }) => blame(label, () => read(dex, packs))) };
  });
  if (readings.length > 1) {
    throw new TallgrassError('bad-argument', 'This fits both games: add --game red or --game emerald.');
  }

  const [{ game, dex, teams }] = readings;
  const notices = teams.flatMap((team, i) => team.notices.map((notice) => `${basename(sources[i].label)}: ${notice}`));
  const isGuess = !flags.game && teams.every(({ source }) => source !== 'save' && source !== 'trainer');
  if (isGuess) notices.unshift(`The game is taken to be ${GAME_NAMES[game]}; --game chooses.`);
  return { game, packs, dex, teams, notices: [...new Set(notices)] };
}
