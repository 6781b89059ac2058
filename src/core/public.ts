// What every game's entry point exports.
export type { Battle } from './battle.js';
export type { Catalog, Named } from './catalog.js';
export { customTrainer, type CustomTrainer } from './custom-trainer.js';
export type {
  ChartRow,
  Dex,
  ItemInfo,
  Matchup,
  MoveInfo,
  NatureInfo,
  SpeciesInfo,
  Surroundings,
  TrainerInfo,
  TrainerPair,
  TypeInfo,
} from './dex.js';
export { TallgrassError, type ErrorCode, type ErrorDetails } from './errors.js';
export type {
  AtMember,
  AtPosition,
  BattleEvent,
  Cause,
  Caused,
  EventFields,
  Glitch,
  Verdict,
  Working,
} from './events.js';
export type { Features, Generation } from './features.js';
export type { Game, GameDefinition, GameInfo } from './game.js';
export type { Choices } from './legal.js';
export type { Pack } from './pack.js';
export type { ActiveSetup, BattleSetup, Effects, Json, PokemonSet, SideSetup } from './setup.js';
export type { Cartridge, Gen1SaveLayout, Gen3SaveLayout, Pocket, SaveLayout } from './save-layout.js';
export type { Story, StoryBranch, StoryFight, StoryMarks, StoryOpponent } from './story.js';
export type { PackReference, StoredBattle } from './stored.js';
export type { ActiveView, BattleView, FieldView, MoveView, PokemonView, SideNames, SideView } from './view.js';
export { POSITIONS, SIDES } from './vocabulary.js';
export type {
  BattleKind,
  BoostId,
  Boosts,
  GameId,
  Position,
  Request,
  Result,
  Side,
  StatId,
  Stats,
  Status,
  Weather,
} from './vocabulary.js';
export type { Evolution, EvolutionMethod, Medicine, PartyRules } from './party-rules.js';
export { EVOLUTION_METHODS } from './party-rules.js';
