// The story's fights as one player meets them.
import type { Dex, TrainerInfo } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';
import type { StoryBranch, StoryFight, StoryOpponent } from '../../core/story.js';
import { getGame } from '../../games/index.js';
import type { Team } from '../team.js';
import { trainerTitle } from '../trainer-title.js';
import { opponentsIn, progressOf } from './progress.js';

/** One of the story's fights, against the trainer whom a given player meets there. */
export interface Meeting {
  /** The trainer's id. */
  readonly id: string;
  /** The trainer's class and name. */
  readonly name: string;
  readonly role: StoryFight['role'];
  readonly place: string;
  /** The level cap: that of the opponent's highest Pokémon. */
  readonly cap: number;
  /** The story goes on without it. */
  readonly optional: boolean;
  readonly party: readonly PokemonSet[];
  /** The ids of the others who may be met here instead, where the player's branch is unknown or still open. */
  readonly alternatives: readonly string[];
}

/** The trainer, or the two of whom they are always one. */
export function asFought(trainer: TrainerInfo, dex: Dex): TrainerInfo {
  return trainer.foughtAs === undefined ? trainer : dex.trainers.get(trainer.foughtAs);
}

/** A pack can take a trainer away, and the fight with them. */
export function meetings(fights: readonly StoryFight[], branch: StoryBranch, dex: Dex): Meeting[] {
  return fights.flatMap((fight) => {
    const [trainer, ...others] = opponentsIn(fight, branch).flatMap(({ trainer }) => dex.trainers.find(trainer) ?? []);
    if (!trainer) return [];
    const fought = asFought(trainer, dex);
    return {
      id: trainer.id,
      name: trainerTitle(fought),
      role: fight.role,
      place: fight.place,
      cap: Math.max(...fought.party.map(({ level = 100 }) => level)),
      optional: fight.isOptional ?? false,
      party: fought.party,
      alternatives: others.map(({ id }) => id),
    };
  });
}

export function fightsAhead(team: Team, dex: Dex): StoryFight[] {
  const { ahead } = progressOf(team, dex);
  return getGame(dex.game).story.fights.filter(({ opponents }) => opponents.some((foe) => ahead.includes(foe.trainer)));
}

/** Every fight of the story in order, won or not, for a player on one branch. */
export function storyFights(branch: StoryBranch, dex: Dex): Meeting[] {
  return meetings(getGame(dex.game).story.fights, branch, dex);
}

/** The story's fights that a team has still to win, in order. `progressOf` says how that is known. */
export function nextFights(team: Team, dex: Dex): Meeting[] {
  return meetings(fightsAhead(team, dex), progressOf(team, dex), dex);
}

/** The story's fight in which a trainer is met, and by which players. */
export function placeInStory(
  { id, members }: TrainerInfo,
  dex: Dex,
): { fight: StoryFight; opponent: StoryOpponent } | undefined {
  for (const fight of getGame(dex.game).story.fights) {
    const opponent = fight.opponents.find(({ trainer }) => trainer === (members?.[0] ?? id));
    if (opponent) return { fight, opponent };
  }
  return undefined;
}

/** Where a trainer is met and, for a rival, by whom: `Route 22, if you chose Squirtle`. Empty if nothing is known. */
export function whereMet(trainer: TrainerInfo, dex: Dex): string {
  const { fight, opponent } = placeInStory(trainer, dex) ?? {};
  const nameOf = (species: string): string => dex.species.find(species)?.name ?? species;
  return [
    trainer.location ?? fight?.place,
    opponent?.starter && `if you chose ${nameOf(opponent.starter)}`,
    opponent?.evolution && `if his Eevee becomes ${nameOf(opponent.evolution)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
