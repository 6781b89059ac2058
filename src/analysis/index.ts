export type { Player } from './players/player.js';
export { createPlayer, PLAYER_NAMES, type PlayerName } from './create-player.js';
export { describePlan, type PlanSentence, type SentencePart } from './plan/describe-plan.js';
export { formatPlan } from './plan/format-plan.js';
export type { PlanFights } from './plan/names.js';
export { parsePlan } from './plan/parse-plan.js';
export type * from './plan/plan.js';
export { estimate, type Estimate } from './estimate.js';
export { replayBattle, simulate, type PlayedFight } from './sim/simulate.js';
export type { NextFight, Simulation, Solved } from './sim/simulation.js';
export {
  addTallies,
  type Count,
  type Example,
  type FightTally,
  type ItemTally,
  type KnockoutTally,
  type MemberTally,
  type Tally,
} from './sim/tally.js';
export { withWorstWeather } from './sim/worst-weather.js';
export type { Averaging } from './sim/averaging.js';
export type { TurnCount } from './sim/tally.js';
export { summariseWinTurns, type TurnSummary } from './sim/win-turns.js';
export { vary, type Variation } from './sim/vary.js';
export type { Assumption } from './position/assumptions.js';
export type { PokemonEdit, PositionEdit, SetEdit, SideEdit } from './position/edit.js';
export { editBattle } from './position/edit-battle.js';
export { placeBattle, type PlacedBattle } from './position/place.js';
export { reviseSet } from './position/revise.js';
export { inferGenes, viewSet, type InferredSet, type SetContext } from './position/stats.js';
export type { Combatants, Step } from './calc/attack.js';
export { calculate, rankMoves, type Calculation, type CalculationOptions } from './calc/calculate.js';
export { pairUp, type Pairing, type PairingOptions } from './calc/pairing.js';
export { needsCrit, obstacleText, shareText, spanText, useText } from './calc/words.js';
export {
  damageOdds,
  type DamageOdds,
  type DamageOptions,
  type DamageRange,
  type DamageRoll,
  type MultiHit,
} from './calc/damage.js';
export { knockoutOdds, type KnockoutOdds, type KnockoutOptions } from './calc/knockout.js';
export { matchups, type Duel, type MoveOdds } from './calc/matchups.js';
export { Follower, type FoeHp, type FollowEntry, type FollowReply, type StoredFollower } from './follow/follower.js';
export { adviseFollower, expectedChoices, type ExpectedChoices } from './follow/outlook.js';
export { readReport } from './follow/read-report.js';
export type { ByPosition, FollowAnswer, FollowQuestion, PossibleSign, Report, Sign } from './follow/report.js';
export { randomTeam, type RandomTeamOptions } from './random-team.js';
export { knownView, unknownsOf, type Unknown } from './knowledge/index.js';
export { aiOdds, type AiOdds, type AiOptions, type MoveScore } from './odds/ai.js';
export { choiceRisks, type ChoiceRisk, type FaintRisk, type RiskOptions } from './odds/risk.js';
export {
  lazyTurnOdds,
  preview,
  turnOdds,
  type LazyTurnOdds,
  type Preview,
  type TurnOdds,
  type TurnOutcome,
} from './odds/turn.js';
export { wildOdds, type WildOdds } from './odds/wild.js';
export { advise, type Advice, type AdviceOptions, type RankedChoice } from './search/advise.js';
export type { Effort, Precision, Probability } from './weigh.js';
export { ACTIONS } from './agents/actions.js';
export { Environment, type EnvironmentOptions, type Moves } from './agents/environment.js';
export type { LastMoves } from './agents/sightings.js';
export { LAST_MOVE_FIELDS, OBSERVATION_FIELDS } from './agents/observation-fields.js';
export type { FoeView, OwnView, PlayerView, SeenActive, SeenPokemon } from './agents/player-view.js';
export {
  BETWEEN_MODES,
  betweenFights,
  describeBetween,
  settleBetween,
  type BetweenMode,
  type BetweenOptions,
} from './between/between-fights.js';
export { evolve, type EvolutionOptions, type EvolutionTrigger } from './between/evolution.js';
export { describeGrowth, gainLevels, levelCapFor, raiseToCap, type LevelOptions } from './between/levels.js';
export { useMedicine } from './between/medicine.js';
export { isHmMove, learnableMoves, teach, type ForgetPolicy, type LearnableMoves } from './between/moves.js';
export { treatParty, type Supplied } from './between/treat.js';
export type { Solvable, SolveOptions } from './solve/request.js';
export { pickTeam, pickTeamInSteps, type PickedMember, type PickedTeam, type PickProgress } from './pick/picker.js';
export type { Collection, PoolOptions } from './pick/pool.js';
export type { PickFight, PickOptions } from './pick/request.js';
export type { Risk } from './solve/risks.js';
export { solve, solveInSteps, type Solution, type SolveProgress } from './solve/solve.js';
export type { StakeOptions } from './strategy/read-stakes.js';
export { GOALS, type Goal, type Stakes } from './strategy/stakes.js';
export type { FightStrategy, Strategy } from './strategy/strategy.js';
export type { ExactOdds } from './solve/exact.js';
export { describeExact, GOAL_WORDS, meanFaints } from './solve/words.js';
export type { Message } from './calc/first-hit.js';
export type { Ratio } from './fraction.js';
