import { gameInfo, TallgrassError, usualGame, type GameId } from 'tallgrass';
import { detectGames, listTeams, readTeam, textIfAny, type Team } from 'tallgrass/formats';
import { game } from '../state/desk.js';
import { adoptRead, packsFor } from '../state/workspace.js';
import { backup } from './backup-dialog.js';

/** A paste that points only to a generation stays in the game that is chosen, if that is of the generation. */
function gameFor(input: string | Uint8Array, pick: string | undefined): GameId {
  const games = detectGames(input, pick) ?? [game.value];
  const isVague = games[0] === usualGame(gameInfo(game.value).generation).id && games.includes(game.value);
  return isVague ? game.value : games[0];
}

/** Reads a save or a paste, at once unless it has several teams. Throws if the engine refuses it. */
export function chooseTeam(input: string | Uint8Array, onTeam: (team: Team) => void, only?: GameId): void {
  const take = (pick?: string): void => {
    const target = only ?? gameFor(input, pick);
    onTeam(readTeam(input, target, { pick, packs: packsFor(target) }));
  };
  const teams = listTeams(input);
  if (teams.length > 1) backup.value = { teams, take };
  else take();
}

/** Makes a save or a paste the player's team, in whichever game it is for. */
export function importTeam(input: string | Uint8Array, onDone: () => void): void {
  chooseTeam(input, (team) => {
    adoptRead(team);
    onDone();
  });
}

/** Refuses a file that is no battery save. Without `only`, it is read for its own game. */
export function teamOfSave(bytes: Uint8Array, only?: GameId): Team {
  if (textIfAny(bytes) !== '') throw new TallgrassError('bad-file', 'It is not a battery save.');
  const target = only ?? gameFor(bytes, undefined);
  return readTeam(bytes, target, { packs: packsFor(target) });
}
