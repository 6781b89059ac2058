// The tasks behind the odds beside a battle.
import { loadBattle, type Pack, type StoredBattle } from 'tallgrass';
import {
  advise,
  adviseFollower,
  choiceRisks,
  aiOdds as trainerOdds,
  wildOdds,
  type Advice,
  type AdviceOptions,
  type ChoiceRisk,
  type RiskOptions,
  type StoredFollower,
} from 'tallgrass/analysis';
import { attempt } from '../attempt.js';
import { followerOf } from './following.js';

interface AdviceTask extends AdviceOptions {
  readonly stored: StoredBattle;
  /** A real battle, of which `stored` is only the likeliest position. */
  readonly followed?: StoredFollower | undefined;
}

export function aiOdds(
  stored: StoredBattle,
  packs: readonly Pack[],
): { ai: ReturnType<typeof trainerOdds>; wild: ReturnType<typeof wildOdds> } {
  const battle = loadBattle(stored, packs);
  return { ai: trainerOdds(battle), wild: wildOdds(battle) };
}

/** Of the one choice that `choices` gives for `position`. */
export function risk(
  { stored, ...options }: { stored: StoredBattle } & RiskOptions,
  packs: readonly Pack[],
): ChoiceRisk {
  return choiceRisks(loadBattle(stored, packs), options)[0];
}

/** A strategy is refused once the party has been edited, and the adviser then does without it. */
export function advice({ stored, followed, strategy, ...options }: AdviceTask, packs: readonly Pack[]): Advice {
  const ask = (given: AdviceOptions): Advice =>
    followed ? adviseFollower(followerOf(followed, packs), given) : advise(loadBattle(stored, packs), given);
  return (strategy && attempt(() => ask({ ...options, strategy })).value) ?? ask(options);
}
