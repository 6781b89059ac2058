import { getDex, type GameId } from 'tallgrass';
import { readTeam, trainerTeam } from 'tallgrass/formats';
import type { ReadyFight } from './fight-setup.js';
import { FRESH_WORKSPACE } from './storage.js';

const PASTE = 'Squirtle\nLevel: 12\n- Tackle\n- Bubble\n\nPidgey\nLevel: 9\n- Gust';

/** A Squirtle and a Pidgey against the game's first gym leader. */
export function sampleFight(game: GameId): ReadyFight {
  const foe = trainerTeam(game === 'red' ? 'brock-1' : 'roxanne1', getDex(game));
  return { ...FRESH_WORKSPACE.shelves[game].fight, team: { ...readTeam(PASTE, game), notices: [] }, foe };
}
