// Where a team stands in its game's story.
import type { Dex } from '../core/dex.js';
import type { Chapter } from '../core/story.js';
import { getGame } from '../games/index.js';
import type { Team } from './teams/team.js';

const STAGES_OF_A_STARTER = 3;

/** Which starter the player chose, if the team tells: it has one family of them, trades apart. */
export function starterOf({ party, boxes }: Team, dex: Dex): number | undefined {
  const { starters } = getGame(dex.game).story;
  const numberOf = (species: string): number => dex.species.find(species)?.number ?? NaN;
  const families = [...party, ...boxes.flat()]
    .filter(({ traded }) => !traded)
    .map(({ species }) => Math.floor((numberOf(species) - numberOf(starters[0])) / STAGES_OF_A_STARTER));
  const owned = [...starters.keys()].filter((starter) => families.includes(starter));
  return owned.length === 1 ? owned[0] : undefined;
}

/** The leader who holds the first badge that a team lacks. A paste with no badges says nothing of its progress. */
export function nextLeader(story: readonly Chapter[], { source, badges }: Team, dex: Dex): string | undefined {
  if (source !== 'save' && badges.length === 0) return undefined;
  const gyms = story.flatMap(({ fights }) => fights).filter(([, place]) => place.endsWith(' Gym'));
  return gyms.find((_, i) => !badges.includes(dex.badges[i]))?.[0];
}
