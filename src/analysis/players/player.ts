import type { Battle } from '../../core/battle.js';
import { Action, actionOf, MAX_CHOICES, type Choice } from '../../core/choice.js';
import type { Choices } from '../../core/legal.js';
import { machineOf } from '../../core/live-battle.js';
import { isAsked, type Machine } from '../../core/machine.js';
import { withoutChoice } from '../../core/menu.js';
import { POSITIONS, SIDES, type Position, type Side } from '../../core/vocabulary.js';
import { Dice } from './dice.js';

/** A bot that plays one side. Its luck is its own, apart from the battle's, and it never runs or forfeits. */
export interface Player {
  readonly side: Side;
  /** Its answers to the stop, for `Battle.step`: none if its side is not asked. It leaves the battle as it was. */
  choose(battle: Battle): Choices;
  /** An integer for `Battle.fastStep`, or 0 if the position is not asked. `partner` is what its partner has just chosen. */
  fastChoose(battle: Battle, position: number, partner?: number): number;
  /** Readies it for a new battle. Given the same seed, it plays the same way. */
  restart(seed: number): void;
}

/** Writes what a bot may choose, which is never to run, and returns how many: 0 if the position is not asked. */
export function botOptions(b: Machine, position: number, out: Int32Array, partner: Choice): number {
  if (!isAsked(b, position)) return 0;
  const listed = b.engine.listChoices(b, position, out);
  const count = listed > 0 && out[listed - 1] === Action.Run ? listed - 1 : listed;
  return actionOf(partner) === Action.Switch ? withoutChoice(partner, out, count) : count;
}

/** What every player shares. A subclass says only which of the options it wants. */
export abstract class Bot implements Player {
  protected readonly dice = new Dice();
  /** The legal choices, while `decide` runs. */
  protected readonly options = new Int32Array(MAX_CHOICES);
  protected readonly sideIndex: number;

  constructor(readonly side: Side) {
    this.sideIndex = SIDES.indexOf(side);
  }

  /** Chooses for a position that has `count` options, at least one. */
  protected abstract decide(b: Machine, position: number, count: number, partner: Choice, battle: Battle): Choice;

  restart(seed: number): void {
    this.dice.reset(seed, this.sideIndex);
  }

  choose(battle: Battle): Choices {
    const choices: { [position in Position]?: string } = {};
    let choice: Choice = Action.None;
    for (let position = this.sideIndex; position < POSITIONS.length; position += 2) {
      choice = this.fastChoose(battle, position, choice);
      if (choice !== Action.None) choices[POSITIONS[position]] = battle.choiceText(choice);
    }
    return choices;
  }

  fastChoose(battle: Battle, position: number, partner: Choice = Action.None): Choice {
    const b = machineOf(battle);
    const count = botOptions(b, position, this.options, partner);
    return count === 0 ? Action.None : this.decide(b, position, count, partner, battle);
  }
}
