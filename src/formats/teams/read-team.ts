import { argumentCheck as check } from '../../core/check.js';
import { TallgrassError } from '../../core/errors.js';
import type { Pack } from '../../core/pack.js';
import type { PokemonSet } from '../../core/setup.js';
import type { GameId } from '../../core/vocabulary.js';
import { isBinary } from '../saves/file-kinds.js';
import { gamesOfPaste } from '../pastes/detect-game.js';
import { readPaste } from '../pastes/read-paste.js';
import { gameOfFormat, sectionsOf } from '../pastes/sections.js';
import { openSave, readSave } from '../saves/read-save.js';
import { textOf } from '../text.js';
import { isNumberedOn } from '../party.js';
import { makeTeam, type Team } from '../team.js';

function isSave(input: string | Uint8Array): input is Uint8Array {
  return input instanceof Uint8Array && isBinary(input);
}

/** How to read a team. */
export interface ReadTeamOptions {
  /** Which of a backup's teams: its number from 1, or its name. Default the only one for the game. */
  readonly pick?: string | undefined;
  readonly packs?: readonly Pack[] | undefined;
}

/**
 * Reads a Showdown paste, backup or packed team, a JSON party, or a save file's bytes. Every name in the result is an
 * id, and the game has checked the party.
 */
export function readTeam(input: string | Uint8Array, game: GameId, options: ReadTeamOptions = {}): Team {
  check.fields(options, 'options', ['pick', 'packs']);
  const { pick, packs = [] } = options;
  if (!isSave(input)) return readPaste(textOf(input, 'bad-team'), game, packs, pick);
  const { trainer, ...save } = readSave(input, { game, packs });
  if (pick !== undefined) throw new TallgrassError('bad-argument', 'A save has only one team to choose from.');
  return makeTeam({ ...save, source: 'save', name: trainer });
}

/** The party of `readTeam`, for when the notices are not wanted. A paste of more than six is refused. */
export function parseTeam(input: string | Uint8Array, game: GameId, options?: ReadTeamOptions): PokemonSet[] {
  const team = readTeam(input, game, options);
  const { party, boxes } = team;
  if (isNumberedOn(team)) {
    const count = party.length + boxes[0].length;
    throw new TallgrassError('bad-team', `There are ${count} Pokémon here, and a party holds at most ${party.length}.`);
  }
  return [...party];
}

/**
 * The teams of a paste or backup, in the order that `pick` numbers them; none for a save. `game` is what a header
 * names, if it does.
 */
export function listTeams(input: string | Uint8Array): { name: string | null; game: GameId | null }[] {
  const sections = isSave(input) ? [] : sectionsOf(textOf(input, 'bad-team'));
  return sections.map((section) => ({ name: section.name, game: gameOfFormat(section) }));
}

/** The games that a save or a paste can be for, the likeliest first; null if nothing tells. No game need be loaded. */
export function detectGames(input: string | Uint8Array, pick?: string): GameId[] | null {
  return isSave(input) ? [openSave(input).game.id] : gamesOfPaste(textOf(input, 'bad-team'), pick);
}

/** The game that a save is from, or that a paste's header or fields point to; null if nothing tells. */
export function detectGame(input: string | Uint8Array, pick?: string): GameId | null {
  return detectGames(input, pick)?.[0] ?? null;
}
