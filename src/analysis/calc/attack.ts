import { reseed, type Oracle } from '../../core/chance.js';
import { argumentCheck as check } from '../../core/check.js';
import { Action, actionOf, detailOf, moveChoice, slotOf, type Choice } from '../../core/choice.js';
import type { MoveInfo } from '../../core/dex.js';
import { legalChoices, type JointChoice } from '../../core/legal.js';
import { copyOf, Head, resume, runToStop, Stop, type Machine } from '../../core/machine.js';
import { MOVE_SLOTS, POSITIONS, type Position } from '../../core/vocabulary.js';
import { Scout } from '../answer-walk.js';
import { isDoubles, isStanding } from '../standing.js';

/** Who attacks whom. Everyone else, the game's AI included, does nothing. */
export interface Combatants {
  /** Default `p1a`. */
  readonly attacker?: Position | undefined;
  /** Default the first foe that is standing. */
  readonly defender?: Position | undefined;
}

export const MOST_USES = 32;

/** Gives the uneventful answer to everything, except that moves hit. */
class Calm extends Scout {
  override decide(tag: string, yes: number, total: number): boolean {
    return tag === 'hit' ? yes > 0 : super.decide(tag, yes, total);
  }
}

export const CALM: Oracle = new Calm();

function readPosition(b: Machine, given: Position, where: string): number {
  const position = POSITIONS.indexOf(check.word(given, where, POSITIONS));
  return isStanding(b, position) ? position : check.fail(where, `No Pokémon is standing at ${given}.`);
}

/** One Pokémon attacking another in a battle at a turn's start. */
export class Attack {
  readonly start: Machine;
  readonly attacker: number;
  readonly defender: number;
  readonly defenderSlot: number;

  constructor(b: Machine, { attacker = 'p1a', defender }: Combatants) {
    this.start = b;
    if (b.s[Head.Stop] !== Stop.Turn) check.fail('battle', 'Damage can be calculated only at the start of a turn.');
    this.attacker = readPosition(b, attacker, 'attacker');
    const foe = (this.attacker & 1) ^ 1;
    this.defender = readPosition(b, defender ?? POSITIONS[isStanding(b, foe) ? foe : foe + 2], 'defender');
    if (this.defender === this.attacker) check.fail('defender', 'The attacker cannot also be the defender.');
    this.defenderSlot = b.engine.activeSlot(b, this.defender);
  }

  /** The slot, from 0, of a move that is given by name or by its number from 1. */
  slotOf(move: string | number): number {
    const known = this.moves().map(({ id }) => id);
    if (typeof move === 'number') return check.integer(move, 'move', 1, known.length) - 1;
    const { id, name } = this.start.rules.dex.moves.get(move, 'move');
    return known.includes(id) ? known.indexOf(id) : check.fail('move', `The attacker does not know ${name}.`);
  }

  /** The same attack a turn later, once the attacker has used this move with calm luck. */
  after(move: string | number): Attack {
    const b = copyOf(this.start);
    reseed(b, 0);
    b.oracle = CALM;
    resume(b, ...this.turn(b, this.slotOf(move)));
    runToStop(b);
    if (b.s[Head.Stop] !== Stop.Turn) check.fail('after', 'The fight does not go on after these moves.');
    return new Attack(b, { attacker: POSITIONS[this.attacker], defender: POSITIONS[this.defender] });
  }

  moves(): MoveInfo[] {
    const b = this.start;
    const slots = Array.from({ length: MOVE_SLOTS }, (_, slot) => b.engine.activeMove(b, this.attacker, slot));
    return slots.filter(({ id }) => b.rules.dex.moves.find(id));
  }

  defenderHp(b: Machine): number {
    return b.engine.hp(b, this.defender & 1, this.defenderSlot);
  }

  /** The turn in which the attacker uses a move, or with no `slot` waits, and nobody else acts. */
  turn(b: Machine, slot?: number): JointChoice {
    const own = slot === undefined ? Action.Pass : this.choice(b, slot);
    const [p1a, p2a, p1b, p2b] = POSITIONS.map((_, position) => {
      return position === this.attacker ? own : isStanding(b, position) ? Action.Pass : Action.None;
    });
    return [p1a, p2a, p1b, p2b];
  }

  private choice(b: Machine, slot: number): Choice {
    const legal = legalChoices(b, this.attacker);
    const ofSlot = legal.filter((choice) => actionOf(choice) === Action.Move && slotOf(choice) === slot);
    const aimed = moveChoice(slot, isDoubles(b) ? this.defender : -1);
    return ofSlot.find((choice) => detailOf(choice) < 0) ?? aimed;
  }
}
