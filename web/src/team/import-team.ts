import { signal } from '@preact/signals';
import { gameInfo, usualGame, type GameId } from 'tallgrass';
import { detectGames, listTeams, readTeam, type Team } from 'tallgrass/formats';
import { adoptRead, game, packsFor } from '../state/workspace.js';

/** A backup of several teams, waiting for one of them to be picked. */
export const backup = signal<{ teams: ReturnType<typeof listTeams>; take: (pick: string) => void } | null>(null);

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
