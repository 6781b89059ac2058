// Whose work this tab shows: the person's own in one game, or that of a link, which is kept beside it.
import { computed } from '@preact/signals';
import { GAMES, type GameId } from 'tallgrass';
import { readText, writeText } from './storage.js';

/** A game's id, or `LINK_DESK`. */
export type Desk = string;

export const LINK_DESK: Desk = 'link';

const FIRST_GAME = 'emerald';
/** In a tab's own storage, the desk that it shows. In shared storage, the game that a new tab starts with. */
const DESK_KEY = 'tallgrass:desk';
export const LINK_GAME_KEY = 'tallgrass:link:game';

function listed(id: string | null): GameId | undefined {
  return GAMES.find((game) => game.id === id)?.id;
}

/** The game of the link that was opened last, if one was. */
export const linkGame = computed(() => listed(readText(LINK_GAME_KEY)));

/** The game that was last chosen in any tab. */
export function lastGame(): GameId {
  return listed(readText(DESK_KEY)) ?? FIRST_GAME;
}

export const desk = computed((): Desk => {
  const shown = readText(DESK_KEY, 'own');
  return shown === LINK_DESK && linkGame.value ? shown : (listed(shown) ?? lastGame());
});

export const game = computed(() => listed(desk.value) ?? linkGame.value ?? FIRST_GAME);

/** Shows another desk in this tab, and leaves the other tabs where they are. */
export function showDesk(next: Desk): void {
  writeText(DESK_KEY, next, 'own');
  if (next !== LINK_DESK) writeText(DESK_KEY, next);
}
