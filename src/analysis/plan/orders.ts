// Turning a step into a legal choice.
import { Action, actionOf, detailOf, itemOf, slotOf, switchChoice, type Choice } from '../../core/choice.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { knocksOutUser } from '../players/greedy.js';
import { isStanding } from '../standing.js';
import { seenHp } from './conditions.js';
import { Deed, PARTNER, type Order } from './script.js';

/** What one position is being asked. */
export class Question {
  position = 0;
  count = 0;
  partner: Choice = Action.None;

  constructor(readonly options: Int32Array) {}

  /** The choice if it is legal, or else 0. */
  offered(choice: Choice): Choice {
    for (let i = 0; i < this.count; i++) if (this.options[i] === choice) return choice;
    return Action.None;
  }

  /** The legal choice that carries out an order, or 0. `foe` is the position that its rule faces, or -1. */
  attempt(b: Machine, order: Order, foe: number): Choice {
    const { deed, slot } = order;
    if (deed === Deed.Item) return this.useItem(b, order);
    if (deed === Deed.Switch) return seenHp(b, 0, slot) < order.least ? Action.None : this.offered(switchChoice(slot));
    const target = order.targets === 0 ? foe : this.find(b, order.targets);
    if (target < 0 && order.targets !== 0) return Action.None;
    if (slot >= 0 && slot !== b.engine.activeSlot(b, this.position)) return this.offered(switchChoice(slot));
    if (this.offered(Action.Fight))
      return deed === Deed.Attack || this.knows(b, order.move) ? Action.Fight : Action.None;
    return deed === Deed.Attack ? this.attack(b, target) : this.aim(b, order.move, target);
  }

  /** The choice that has this member come in next, which at the Shift prompt may be to stay. */
  sendIn(b: Machine, slot: number): Choice {
    const isOut = b.live[Head.Stop] === Stop.Shift && b.engine.activeSlot(b, 0) === slot;
    return this.offered(isOut ? Action.Stay : switchChoice(slot));
  }

  private find(b: Machine, targets: number): number {
    if (targets === PARTNER) return isStanding(b, this.position ^ 2) ? this.position ^ 2 : -1;
    for (let foe = 1; foe <= 3; foe += 2)
      if (isStanding(b, foe) && targets & (1 << b.engine.activeSlot(b, foe))) return foe;
    return -1;
  }

  private knows(b: Machine, move: string): boolean {
    for (let slot = 0; slot < MOVE_SLOTS; slot++)
      if (b.engine.activeMove(b, this.position, slot).id === move) return true;
    return false;
  }

  /** Where there is a choice of target: `wanted`, or else the foe that the move hurts more. */
  private aim(b: Machine, move: string, wanted: number): Choice {
    const { position, options } = this;
    const { engine } = b;
    let best: Choice = Action.None;
    let most = -Infinity;
    for (let i = 0; i < this.count; i++) {
      const choice = options[i];
      if (actionOf(choice) !== Action.Move || engine.activeMove(b, position, slotOf(choice)).id !== move) continue;
      const target = detailOf(choice);
      if (target < 0 || target === wanted) return choice;
      const damage = target & 1 ? engine.expectedDamage(b, position, engine.activeSlot(b, position), choice) : -1;
      if (damage <= most) continue;
      best = choice;
      most = damage;
    }
    return best;
  }

  /** The move with the best expected damage, if any does damage and leaves its user standing. */
  private attack(b: Machine, wanted: number): Choice {
    const { position, options } = this;
    const { engine } = b;
    const out = engine.activeSlot(b, position);
    let best: Choice = Action.None;
    let most = 0;
    for (let i = 0; i < this.count; i++) {
      const choice = options[i];
      if (actionOf(choice) !== Action.Move) continue;
      if (wanted >= 0 && detailOf(choice) >= 0 && detailOf(choice) !== wanted) continue;
      const damage = engine.expectedDamage(b, position, out, choice);
      if (damage <= most || knocksOutUser(engine.activeMove(b, position, slotOf(choice)).effect)) continue;
      best = choice;
      most = damage;
    }
    return best;
  }

  /** Unless the step names someone, an item goes to the one that is out or, like a Revive, to the first that it can help. */
  private useItem(b: Machine, order: Order): Choice {
    const { engine } = b;
    const out = engine.activeSlot(b, this.position);
    for (const choice of engine.listBagChoices(b, this.position)) {
      if (itemOf(choice) !== order.item) continue;
      const slot = slotOf(choice) < 0 ? out : slotOf(choice);
      if (order.slot >= 0 ? slot !== order.slot : slot !== out && engine.hp(b, 0, slot) > 0) continue;
      if (this.partner === Action.None || !engine.refusePair?.(b, this.partner, choice)) return choice;
    }
    return Action.None;
  }
}
