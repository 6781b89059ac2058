import { getDex, type GameId } from 'tallgrass';
import { readTeam, storyFights, trainerTeam } from 'tallgrass/formats';
import type { ReadyFight } from './fight-setup.js';
import { FRESH_WORKSPACE, shelfOf } from './storage.js';

const PASTE = 'Squirtle\nLevel: 12\n- Tackle\n- Bubble\n\nPidgey\nLevel: 9\n- Gust';

/** A Squirtle and a Pidgey against the game's first gym leader. */
export function sampleFight(game: GameId): ReadyFight {
  const foe = trainerTeam(storyFights({}, getDex(game)).filter(({ role }) => role === 'leader')[0].id, getDex(game));
  return { ...shelfOf(FRESH_WORKSPACE, game).fight, team: { ...readTeam(PASTE, game), notices: [] }, foe };
}
