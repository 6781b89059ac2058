// The seams at which the rules call on the single-player game. A link battle calls none of them.
import type { Choice } from '../../core/choice.js';
import type { Field } from '../../core/fields.js';
import type { BattleSetup } from '../../core/setup.js';
import type { Playbook } from '../ai/strategies.js';
import type { Emerald } from '../machine.js';
import type { Pockets } from '../solo/bag.js';
import type { Flow } from './steps.js';

export interface Solo {
  /** The first word after its own, which start at `Party.End`. */
  readonly end: number;
  readonly pockets: Pockets;
  readonly playbook: Playbook;
  readonly fields: Record<string, Field>;
  /** The parties, badges and leads are in place. */
  setUp(b: Emerald, setup: BattleSetup): void;
  faults(b: Emerald): string[];
  view(b: Emerald): { bags: Record<string, number>[]; money: number };
  listBagChoices(b: Emerald, p: number): Choice[];
  refusePair(b: Emerald, first: Choice, second: Choice): string | null;
  /** Lists and takes the answers to `Stop.Shift` and `Stop.Forget`. */
  listChoices(b: Emerald, p: number, out: Int32Array): number;
  accept(b: Emerald, choice: Choice): void;

  /** `Phase.Decide`: chooses for each of p2's positions for which `mustChoose` holds, then sets `Phase.BeginTurn`. */
  decide(b: Emerald): void;
  /** The party slot that the AI sends out, after a faint or by Baton Pass. */
  replacement(b: Emerald, p: number): number;
  useItem(b: Emerald, p: number): void;
  /** Tries to flee, and on success sets `Head.Outcome`. */
  flee(b: Emerald, p: number): void;
  /** The interception that tests obedience. To use another move, it calls `useInstead` and returns `Flow.Stop`. */
  obey(b: Emerald, user: number): Flow;
  /** `Phase.Experience`, for the opponent in `Faint.Position`. It ends by calling `endExperience`. */
  giveExperience(b: Emerald): void;
  /** The trainer's replacement is in `Turn.Incoming`. If the player is asked, `Phase.Shift` follows. */
  offerShift(b: Emerald): void;
  /** `Phase.Shift`, which leads to `Phase.SendOut`. */
  shift(b: Emerald): void;

  /** A Pokémon has come out, before Spikes and its entry effects. The leads are reported too. */
  onEntry(b: Emerald, p: number): void;
  onFaint(b: Emerald, p: number): void;
  /** Faint handling has passed a fainted position for experience: `OpponentSwitchInResetSentPokesToOpponentValue`. */
  onRewarded(b: Emerald, p: number): void;
  /** `Head.Outcome` is settled, and the battle is about to finish. */
  close(b: Emerald): void;
}
