import { getDex, getGame, type GameId } from 'tallgrass';
import { readTeam, trainerTeam } from 'tallgrass/formats';
import type { ReadyFight } from './fight-setup.js';
import { FRESH_WORKSPACE, shelfOf } from './storage.js';

const PASTE = 'Squirtle\nLevel: 12\n- Tackle\n- Bubble\n\nPidgey\nLevel: 9\n- Gust';

/** A Squirtle and a Pidgey against the game's first gym leader. */
export function sampleFight(game: GameId): ReadyFight {
  const foe = trainerTeam(
    getGame(game)
      .story.chapters({ starter: 0 })[0]
      .fights.filter(([, place]) => place.endsWith('Gym'))[0][0],
    getDex(game),
  );
  return { ...shelfOf(FRESH_WORKSPACE, game).fight, team: { ...readTeam(PASTE, game), notices: [] }, foe };
}
