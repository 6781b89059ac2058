// The team of the trainer that a name means to one player.
import { argumentCheck as check } from '../../core/check.js';
import type { Dex, TrainerInfo } from '../../core/dex.js';
import { quote, TallgrassError } from '../../core/errors.js';
import { toId } from '../../core/names.js';
import type { StoryBranch, StoryFight } from '../../core/story.js';
import { GAME_NAMES, getGame } from '../../games/index.js';
import { asFought, fightsAhead, meetings, placeInStory, whereMet, type Meeting } from '../story/fights.js';
import { conflicts, opponentsIn, progressOf } from '../story/progress.js';
import { findTrainers, isOnePerson, refuseAmbiguous } from './find-trainer.js';
import { untrained } from '../party.js';
import { makeTeam, type Team } from '../team.js';
import { simplify, trainerTitle } from '../trainer-title.js';

function teamOf(named: TrainerInfo, dex: Dex, notices: readonly string[]): Team {
  const trainer = asFought(named, dex);
  return makeTeam({
    game: dex.game,
    source: 'trainer',
    name: trainerTitle(trainer),
    trainer: trainer.id,
    party: trainer.party.map((set) => untrained(set, dex)),
    notices,
  });
}

function described(trainer: TrainerInfo, dex: Dex): string {
  return `${trainer.id} (${[trainerTitle(trainer), whereMet(trainer, dex)].filter(Boolean).join(', ')})`;
}

function conflictsOf(trainer: TrainerInfo, branch: StoryBranch, dex: Dex): (keyof StoryBranch)[] {
  const { opponent } = placeInStory(trainer, dex) ?? {};
  return opponent ? conflicts(opponent, branch) : [];
}

/** Refuses a rival with a team that this save cannot meet. The other of May and Brendan only gets a notice. */
function checkBranch(trainer: TrainerInfo, branch: StoryBranch, dex: Dex): string[] {
  const [conflict] = conflictsOf(trainer, branch, dex);
  const { fight } = placeInStory(trainer, dex) ?? {};
  if (!conflict || !fight) return [];
  const right = `trainer:${opponentsIn(fight, branch)[0].trainer}`;
  if (conflict === 'rival') return [`This save's rival is not ${trainer.name}: its own fight there is ${right}.`];
  const species = dex.species.find(branch[conflict] ?? '')?.name;
  const cause =
    conflict === 'starter' ? `This save's starter is ${species}` : `In this save his Eevee becomes ${species}`;
  return check.fail('', `${cause}, so it never meets ${described(trainer, dex)}. Its own fight there is ${right}.`);
}

function namedTrainer(query: string, dex: Dex, branch: StoryBranch): { trainer: TrainerInfo; notices: string[] } {
  const named = findTrainers(query, dex);
  const fewest = Math.min(...named.map((trainer) => conflictsOf(trainer, branch, dex).length));
  const found = named.filter((trainer) => conflictsOf(trainer, branch, dex).length === fewest);
  if (found.length > 1 && !isOnePerson(found)) refuseAmbiguous(query, found, dex);
  const padded = (id: string): string => id.replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  const [trainer, ...later] = found.sort((a, b) => (padded(a.id) < padded(b.id) ? -1 : 1));
  const notices = checkBranch(trainer, branch, dex);
  const isPlain = [trainer.id, `${trainer.id}1`, trainer.name, trainerTitle(trainer)]
    .map(simplify)
    .includes(simplify(query));
  if (later.length > 0) {
    notices.push(
      `Took ${trainer.name}'s first battle, ${trainer.id}. The others are ${later.map(({ id }) => id).join(', ')}.`,
    );
  } else if (!isPlain) notices.push(`Took ${described(trainer, dex)}.`);
  return { trainer, notices };
}

/** One trainer, or two who are joined by a plus sign. */
function namedTeam(query: string, dex: Dex, branch: StoryBranch = {}): Team {
  const names = query.split('+');
  if (names.length > 2 || (names.length === 2 && names.some((name) => toId(name) === '')))
    check.fail('', `Expected one trainer, or two as first+second; not ${quote(query)}.`);
  const named = names.map((name) => namedTrainer(name.trim(), dex, branch));
  const [first, second] = named.map(({ trainer }) => trainer);
  const trainer = named.length === 1 ? first : dex.trainers.find(`${first.id}+${second.id}`);
  if (!trainer) throw new TallgrassError('unknown-name', `In ${GAME_NAMES[dex.game]}, trainers fight one at a time.`);
  const isUnheardOf = named.length === 2 && !trainer.partner && !first.pairs.some((pair) => pair.trainer === second.id);
  const notices = named.flatMap((one) => one.notices);
  return teamOf(trainer, dex, isUnheardOf ? [...notices, 'In the game these two are never met together.'] : notices);
}

function meetingTeam(query: string, { id, alternatives }: Meeting, dex: Dex, isNamed: boolean): Team {
  const [trainer, ...others] = [id, ...alternatives].map((one) => dex.trainers.get(one));
  const starters = new Set([trainer, ...others].map((one) => placeInStory(one, dex)?.opponent.starter));
  if (starters.size > 1) refuseAmbiguous(query, [trainer, ...others], dex);
  const open = others.length > 0 ? ` It may instead be ${alternatives.join(' or ')}.` : '';
  return teamOf(trainer, dex, isNamed || open ? [`Took ${described(trainer, dex)}.${open}`] : []);
}

/** The League's five: its rematches once those are open, otherwise its first teams. */
function leagueFights(ahead: readonly StoryFight[], dex: Dex): StoryFight[] {
  const isRematch = ahead.some(({ role, isOpen }) => role === 'league' && isOpen);
  return getGame(dex.game).story.fights.filter(
    ({ role, isOpen }) => role === 'league' && Boolean(isOpen) === isRematch,
  );
}

/**
 * The opponents that a name means: the League's five for `league`, otherwise the one that `trainerTeam` gives.
 * `player` is the team that will face them.
 */
export function trainerTeams(query: string, dex: Dex, player?: Team): Team[] {
  const word = toId(query);
  const hasProgress = player !== undefined && (player.progress !== undefined || player.badges.length > 0);
  // A pack's own trainer may have one of these words for an id.
  const isStoryWord = ['next', 'league', hasProgress && 'rival'].includes(word) && dex.trainers.find(word)?.id !== word;
  if (!isStoryWord) return [namedTeam(query, dex, player?.progress)];

  const ahead = player ? fightsAhead(player, dex) : [];
  const branch = player ? progressOf(player, dex) : {};
  if (word === 'next' && !hasProgress) {
    check.fail(
      '',
      `To know what comes next, give a ${GAME_NAMES[dex.game]} save as the first team, or a team's badges.`,
    );
  }
  const isLeague = word === 'league';
  const fights = isLeague ? leagueFights(ahead, dex) : ahead.filter(({ isRival }) => isRival || word === 'next');
  const found = meetings(fights, branch, dex).slice(0, isLeague ? undefined : 1);
  if (found.length === 0) check.fail('', `No fight ${word === 'rival' ? 'with the rival' : 'of the story'} is left.`);
  return found.map((meeting) => meetingTeam(query, meeting, dex, !isLeague));
}

/**
 * The team of the trainer that an id, a name or a few words mean (`Surge`, `Giovanni gym`), in any letter case and
 * punctuation. Someone with several battles means the first, with a notice; words that fit several people throw
 * `ambiguous-name`, and list them. `first+second` is two trainers at once, as is one who is never fought alone.
 *
 * Given the `player`'s team, `next` is the first of `nextFights` and `rival` the rival's next, and a rival that a save's
 * starter rules out is refused.
 */
export function trainerTeam(query: string, dex: Dex, player?: Team): Team {
  const teams = trainerTeams(query, dex, player);
  if (teams.length === 1) return teams[0];
  return check.fail(
    '',
    `${quote(query)} is ${teams.length} fights, and one is needed: ${teams.map(({ trainer }) => trainer).join(', ')}.`,
  );
}
