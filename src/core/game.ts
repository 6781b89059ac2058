import type { Engine } from './engine.js';
import type { Features, Generation } from './features.js';
import type { GameId } from './vocabulary.js';

/** What is known of a game before its rules and tables are loaded. */
export interface GameInfo {
  readonly id: GameId;
  /** As people write it: `Red`, `FireRed`. */
  readonly name: string;
  readonly generation: Generation;
  readonly features: Features;
}

/** One cartridge: a generation's rules with its own tables. */
export interface Game extends GameInfo {
  readonly engine: Engine;
}
