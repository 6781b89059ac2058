import { reseed, type Oracle } from '../../core/chance.js';
import { argumentCheck as check } from '../../core/check.js';
import { Action, actionOf, detailOf, itemChoice, moveChoice, slotOf, type Choice } from '../../core/choice.js';
import type { MoveInfo } from '../../core/dex.js';
import { legalBagChoices, legalChoices, type JointChoice } from '../../core/legal.js';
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
  /** The attacker's partner uses Helping Hand, which it must know, on every turn. */
  readonly helped?: boolean | undefined;
}

/** A move by name or by its number from 1, or for the player, an item that takes no target, such as X Speed. */
export type Step = string | number;

/** What the attacker does with a turn: the move in a slot, from 0, or an item's choice. */
export type Deed = { readonly slot: number } | { readonly item: Choice };

export const COMBATANT_KEYS = ['attacker', 'defender', 'helped'] as const;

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
  private readonly help: Choice;

  constructor(
    b: Machine,
    private readonly combatants: Combatants,
  ) {
    const { attacker = 'p1a', defender, helped } = combatants;
    this.start = b;
    if (b.live[Head.Stop] !== Stop.Turn) check.fail('battle', 'Damage can be calculated only at the start of a turn.');
    this.attacker = readPosition(b, attacker, 'attacker');
    const foe = (this.attacker & 1) ^ 1;
    this.defender = readPosition(b, defender ?? POSITIONS[isStanding(b, foe) ? foe : foe + 2], 'defender');
    if (this.defender === this.attacker) check.fail('defender', 'The attacker cannot also be the defender.');
    this.defenderSlot = b.engine.activeSlot(b, this.defender);
    this.help = helped ? this.helpingHand() : Action.Pass;
  }

  /** The same attack in another state. */
  from(b: Machine): Attack {
    return new Attack(b, { ...this.combatants, defender: POSITIONS[this.defender] });
  }

  deedOf(step: Step): Deed {
    const b = this.start;
    const item = typeof step === 'string' && !b.rules.dex.moves.find(step) && b.rules.dex.items.find(step);
    if (!item) return { slot: this.slotOf(step) };
    const choice = itemChoice(b.rules.dex.items.numberOf(item.id));
    if (legalBagChoices(b, this.attacker).includes(choice)) return { item: choice };
    return check.fail(
      'move',
      `The attacker cannot use ${item.name} now. It must be in the player's bag, and take no target.`,
    );
  }

  /** The slot, from 0, of a move that is given by name or by its number from 1. */
  slotOf(move: string | number): number {
    const known = this.moves().map(({ id }) => id);
    if (typeof move === 'number') return check.integer(move, 'move', 1, known.length) - 1;
    const { id, name } = this.start.rules.dex.moves.get(move, 'move');
    return known.includes(id) ? known.indexOf(id) : check.fail('move', `The attacker does not know ${name}.`);
  }

  /** The same attack a turn later, once the attacker has taken this step with calm luck. */
  after(step: Step): Attack {
    const b = copyOf(this.start);
    reseed(b, 0);
    b.oracle = CALM;
    resume(b, ...this.turn(b, this.deedOf(step)));
    runToStop(b);
    if (b.live[Head.Stop] !== Stop.Turn) check.fail('after', 'The fight does not go on after these moves.');
    return this.from(b);
  }

  moves(position = this.attacker): MoveInfo[] {
    const b = this.start;
    const slots = Array.from({ length: MOVE_SLOTS }, (_, slot) => b.engine.activeMove(b, position, slot));
    return slots.filter(({ id }) => b.rules.dex.moves.find(id));
  }

  defenderHp(b: Machine): number {
    return b.engine.hp(b, this.defender & 1, this.defenderSlot);
  }

  /** The turn in which the attacker does something, or with no `deed` waits, and nobody else acts but to help it. */
  turn(b: Machine, deed?: Deed): JointChoice {
    const own = deed === undefined ? Action.Pass : 'item' in deed ? deed.item : this.choice(b, deed.slot);
    const [p1a, p2a, p1b, p2b] = POSITIONS.map((_, position) => {
      if (position === this.attacker) return own;
      return !isStanding(b, position) ? Action.None : position === (this.attacker ^ 2) ? this.help : Action.Pass;
    });
    return [p1a, p2a, p1b, p2b];
  }

  private helpingHand(): Choice {
    const partner = this.attacker ^ 2;
    const slot = isStanding(this.start, partner) ? this.moves(partner).findIndex(({ id }) => id === 'helpinghand') : -1;
    return slot < 0 ? check.fail('helped', 'The attacker has no partner that knows Helping Hand.') : moveChoice(slot);
  }

  private choice(b: Machine, slot: number): Choice {
    const legal = legalChoices(b, this.attacker);
    const ofSlot = legal.filter((choice) => actionOf(choice) === Action.Move && slotOf(choice) === slot);
    const aimed = moveChoice(slot, isDoubles(b) ? this.defender : -1);
    return ofSlot.find((choice) => detailOf(choice) < 0) ?? aimed;
  }
}
