import { getDex, type GameId } from 'tallgrass';
import { readTeam, storyFights, trainerTeam } from 'tallgrass/formats';
import type { ReadyFight } from './fight-setup.js';

const PASTE = 'Squirtle\nLevel: 12\n- Tackle\n- Bubble\n\nPidgey\nLevel: 9\n- Gust';

/** A Squirtle and a Pidgey against the game's first gym leader. */
export function sampleFight(game: GameId): ReadyFight {
  const foe = trainerTeam(storyFights({}, getDex(game)).filter(({ role }) => role === 'leader')[0].id, getDex(game));
  return {
    doubles: false,
    shift: false,
    plan: '',
    seed: 1,
    battles: 10_000,
    team: { ...readTeam(PASTE, game), notices: [] },
    foe,
  };
}
