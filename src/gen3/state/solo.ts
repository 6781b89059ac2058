// The seams at which the rules call on the single-player game. A link battle calls none of them.
import type { Choice } from '../../core/choice.js';
import type { Bits, Field } from '../../core/fields.js';
import type { BattleSetup } from '../../core/setup.js';
import type { Gen3Machine } from './machine.js';
import type { Flow } from './steps.js';

export interface Solo {
  /** The first word after its own, which start at `Party.End`. */
  readonly end: number;
  readonly pockets: Pockets;
  readonly fields: Record<string, Field>;
  /** The parties, badges and leads are in place. */
  setUp(b: Gen3Machine, setup: BattleSetup): void;
  faults(b: Gen3Machine): string[];
  view(b: Gen3Machine): { bags: Record<string, number>[]; money: number };
  listBagChoices(b: Gen3Machine, p: number): Choice[];
  countBalls(b: Gen3Machine): number;
  refusePair(b: Gen3Machine, first: Choice, second: Choice): string | null;
  /** Lists and takes the answers to `Stop.Shift` and `Stop.Forget`. */
  listChoices(b: Gen3Machine, p: number, out: Int32Array): number;
  accept(b: Gen3Machine, choice: Choice): void;

  /** `Phase.Decide`: chooses for each of the game's positions for which `mustChoose` holds, then sets `Phase.BeginTurn`. */
  decide(b: Gen3Machine): void;
  /** For a guess at a move that has not shown: chooses one for a position as things stand. */
  chooseMoveAgain(b: Gen3Machine, p: number): void;
  /** The party slot that the AI sends out, after a faint or by Baton Pass. */
  replacement(b: Gen3Machine, p: number): number;
  useItem(b: Gen3Machine, p: number): void;
  /** Tries to flee, and on success sets `Head.Outcome`. */
  flee(b: Gen3Machine, p: number): void;
  /** The interception that tests obedience. To use another move, it calls `useInstead` and returns `Flow.Stop`. */
  obey(b: Gen3Machine, user: number): Flow;
  /** `Phase.Experience`, for the opponent in `Faint.Position`. It ends by calling `endExperience`. */
  giveExperience(b: Gen3Machine): void;
  /** The trainer's replacement is in `Turn.Incoming`. If the player is asked, `Phase.Shift` follows. */
  offerShift(b: Gen3Machine): void;
  /** `Phase.Shift`, which leads to `Phase.SendOut`. */
  shift(b: Gen3Machine): void;

  /** A Pokémon has come out, before Spikes and its entry effects. The leads are reported too. */
  onEntry(b: Gen3Machine, p: number): void;
  onFaint(b: Gen3Machine, p: number): void;
  /** Faint handling has passed a fainted position for experience: `OpponentSwitchInResetSentPokesToOpponentValue`. */
  onRewarded(b: Gen3Machine, p: number): void;
  /** `Head.Outcome` is settled, and the battle is about to finish. */
  close(b: Gen3Machine): void;
}

/** Where in the state the count of each item that has a use in battle is, by item number. */
export type Pockets = ReadonlyMap<number, Bits>;
