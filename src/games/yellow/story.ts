// Red's story with another rival, whose Eevee evolves by how the first two meetings went.
import { against, type Story, type StoryOpponent } from '../../core/story.js';
import { kantoFights, RIVAL_STARTER, STORY as RED_STORY } from '../red/story.js';

/** As `wRivalStarter` numbers them, from 1. */
const EVOLUTIONS = ['jolteon', 'flareon', 'vaporeon'];
const FOUGHT_IN_LAB = 0x23;
const WON_ON_ROUTE_22 = 0x525;
const BEAT_BROCK = 0x77;

function teams(group: number, first: number): StoryOpponent[] {
  return EVOLUTIONS.map((evolution, i) => ({ trainer: `rival${group}-${first + i}`, evolution }));
}

export const STORY: Story = {
  starters: ['pikachu'],
  fights: kantoFights({
    lab: against('rival1-1'),
    route22: against('rival1-2'),
    cerulean: against('rival1-3'),
    ssAnne: against('rival2-1'),
    tower: teams(2, 2),
    silph: teams(2, 5),
    route22Again: teams(2, 8),
    champion: teams(3, 1),
  }),
  // A loss in the lab means Vaporeon. A win means Flareon, until a win on Route 22 makes it Jolteon.
  branchOf({ flag, value }) {
    const evolution = EVOLUTIONS[value(RIVAL_STARTER) - 1];
    const isSettled = flag(WON_ON_ROUTE_22) || flag(BEAT_BROCK) || (flag(FOUGHT_IN_LAB) && evolution === 'vaporeon');
    return { starter: 'pikachu', ...(isSettled && evolution && { evolution }) };
  },
  isFinished: RED_STORY.isFinished,
};
