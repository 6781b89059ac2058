// Everything that the person has set up, and the ways to change it.
import { computed, signal } from '@preact/signals';
import type { GameId, Pack } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import { packOf } from './packs.js';
import type { Fight, Settings, Shelf } from './schema.js';
import { FRESH_WORKSPACE, shelfOf } from './storage.js';

const MOST_EARLIER_TEAMS = 8;

export const workspace = signal(FRESH_WORKSPACE);
export const game = computed(() => workspace.value.game);
export const settings = computed(() => workspace.value.settings);
export const shelf = computed(() => shelfOf(workspace.value, game.value));
export const fight = computed(() => shelf.value.fight);
export const packSpecs = computed(() => shelf.value.packs);

export function packsFor(game: GameId): Pack[] {
  return shelfOf(workspace.value, game).packs.map(packOf);
}

export function chooseGame(game: GameId): void {
  workspace.value = { ...workspace.value, game };
}

export function changeSettings(change: Partial<Settings>): void {
  workspace.value = { ...workspace.value, settings: { ...settings.value, ...change } };
}

export function changeShelf(change: Partial<Shelf>): void {
  const shelves = { ...workspace.value.shelves, [game.value]: { ...shelf.value, ...change } };
  workspace.value = { ...workspace.value, shelves };
}

export function changeFight(change: Partial<Fight>): void {
  changeShelf({ fight: { ...fight.value, ...change } });
}

export function changeTeam(change: Partial<Team>): void {
  const { team } = fight.value;
  if (team) changeFight({ team: { ...team, ...change } });
}

/** Counts the teams that have been taken up, as against edited. */
export const teamsAdopted = signal(0);

/** Takes up another team, in its own game. The one that it replaces is kept among the earlier teams. */
export function adoptTeam(team: Team): void {
  chooseGame(team.game);
  const current = fight.value.team;
  const known = [team, ...(current?.party.length ? [current] : []), ...shelf.value.earlierTeams];
  const distinct = [...new Map(known.map((entry) => [JSON.stringify(entry), entry])).values()];
  const shift = team.style ? team.style === 'shift' : fight.value.shift;
  changeShelf({ fight: { ...fight.value, team, shift }, earlierTeams: distinct.slice(1, 1 + MOST_EARLIER_TEAMS) });
  teamsAdopted.value++;
}
