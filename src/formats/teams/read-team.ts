import { argumentCheck as check } from '../../core/check.js';
import { TallgrassError } from '../../core/errors.js';
import type { Pack } from '../../core/pack.js';
import type { PokemonSet } from '../../core/setup.js';
import type { GameId } from '../../core/vocabulary.js';
import { gameOfPaste, readPaste } from '../pastes/read-paste.js';
import { gameOfFormat, sectionsOf } from '../pastes/sections.js';
import { isSave, readSave } from '../saves/read-save.js';
import { textOf } from '../text.js';
import { makeTeam, type Team } from './team.js';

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
  if (!(input instanceof Uint8Array && isSave(input))) return readPaste(textOf(input, 'bad-team'), game, packs, pick);
  const { cartridge, trainer, ...save } = readSave(input);
  if (save.game !== game)
    throw new TallgrassError('bad-save', `This save is from ${cartridge}, so its game is ${save.game}, not ${game}.`);
  if (pick !== undefined) throw new TallgrassError('bad-argument', 'A save has only one team to choose from.');
  return makeTeam({ ...save, source: 'save', name: trainer });
}

/** The party of `readTeam`, for when the notices are not wanted. */
export function parseTeam(input: string | Uint8Array, game: GameId, options?: ReadTeamOptions): PokemonSet[] {
  return [...readTeam(input, game, options).party];
}

/** The teams of a paste or backup, in the order that `pick` numbers them. `game` is what a header names, if it does. */
export function listTeams(text: string): { name: string | null; game: GameId | null }[] {
  return sectionsOf(text).map((section) => ({ name: section.name, game: gameOfFormat(section) }));
}

/** The game that a save is from, or that a paste's header or fields point to; null if nothing tells. */
export function detectGame(input: string | Uint8Array, pick?: string): GameId | null {
  return input instanceof Uint8Array && isSave(input)
    ? readSave(input).game
    : gameOfPaste(textOf(input, 'bad-team'), pick);
}
