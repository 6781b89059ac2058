// How far a player has got in their game's story.
import type { Dex } from '../../core/dex.js';
import type { Progress, StoryBranch, StoryFight, StoryMarks, StoryOpponent } from '../../core/story.js';
import type { GameId } from '../../core/vocabulary.js';
import { getGame } from '../../games/index.js';
import { teamMembers } from '../party.js';
import type { Team } from '../team.js';

const STAGES_OF_A_STARTER = 3;
const BRANCHINGS = ['starter', 'evolution', 'rival'] as const;

/** The respects in which a player on this branch cannot meet this opponent. */
export function conflicts(opponent: StoryOpponent, branch: StoryBranch): (keyof StoryBranch)[] {
  return BRANCHINGS.filter((key) => opponent[key] && branch[key] && opponent[key] !== branch[key]);
}

/** Those whom a player on this branch may meet in a fight. There is one at least. */
export function opponentsIn({ opponents }: StoryFight, branch: StoryBranch): readonly StoryOpponent[] {
  const possible = opponents.filter((opponent) => conflicts(opponent, branch).length === 0);
  return possible.length > 0 ? possible : opponents;
}

function progress(branch: StoryBranch, ahead: readonly StoryFight[]): Progress {
  return { ...branch, ahead: ahead.map((fight) => opponentsIn(fight, branch)[0].trainer) };
}

export function progressOfSave(marks: StoryMarks, badges: readonly string[], game: GameId): Progress {
  const { story } = getGame(game);
  const ahead = story.fights.filter(({ isOpen, isOver, badge = '' }) => {
    return (isOpen ? isOpen(marks) : !story.isFinished(marks)) && !badges.includes(badge) && !isOver?.(marks);
  });
  return progress(story.branchOf(marks), ahead);
}

/** The starter that a team points to: it has one family of them, trades apart. */
function starterIn(team: Team, dex: Dex): string | undefined {
  const numberOf = (species: string): number => dex.species.find(species)?.number ?? NaN;
  const own = teamMembers(team).flatMap(({ set }) => (set.traded ? [] : numberOf(set.species)));
  const families = getGame(dex.game).story.starters.filter((starter) =>
    own.some((number) => number >= numberOf(starter) && number < numberOf(starter) + STAGES_OF_A_STARTER),
  );
  return families.length === 1 ? families[0] : undefined;
}

/**
 * A save's own progress. For any other team it is judged from the badges and the starter's family: every fight up to
 * the last leader beaten is taken to be over, except against leaders whose badges are missing.
 */
export function progressOf(team: Team, dex: Dex): Progress {
  if (team.progress) return team.progress;
  const { fights } = getGame(dex.game).story;
  const isPassed = ({ badge = '' }: StoryFight): boolean => team.badges.includes(badge);
  const last = fights.findLastIndex((fight) => fight.role === 'leader' && isPassed(fight));
  const ahead = fights.filter((fight, i) => !fight.isOpen && !isPassed(fight) && (i > last || fight.role === 'leader'));
  const starter = starterIn(team, dex);
  return progress(starter ? { starter } : {}, ahead);
}
