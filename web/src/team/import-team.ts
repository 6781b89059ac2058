import { signal } from '@preact/signals';
import type { GameId } from 'tallgrass';
import { detectGame, listTeams, readTeam, type Team } from 'tallgrass/formats';
import { adoptTeam, game, packsFor } from '../state/workspace.js';

/** A backup of several teams, waiting for one of them to be picked. */
export const backup = signal<{ teams: ReturnType<typeof listTeams>; take: (pick: string) => void } | null>(null);

/** Reads a save or a paste, at once unless it has several teams. Throws if the engine refuses it. */
export function chooseTeam(input: string | Uint8Array, onTeam: (team: Team) => void, only?: GameId): void {
  const take = (pick?: string): void => {
    const target = only ?? detectGame(input, pick) ?? game.value;
    onTeam(readTeam(input, target, { pick, packs: packsFor(target) }));
  };
  const teams = listTeams(input);
  if (teams.length > 1) backup.value = { teams, take };
  else take();
}

/** Makes a save or a paste the player's team, in whichever game it is for. */
export function importTeam(input: string | Uint8Array, onDone: () => void): void {
  chooseTeam(input, (team) => {
    adoptTeam(team);
    onDone();
  });
}
