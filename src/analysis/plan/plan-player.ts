import type { Battle } from '../../core/battle.js';
import { Action, actionOf, detailOf, itemOf, slotOf, switchChoice, type Choice } from '../../core/choice.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { membersOf } from '../members.js';
import { Bot, type Player } from '../players/player.js';
import { ANY_FOE, type Plan, type Step } from './plan.js';

const NO_STEPS: readonly Step[] = [];
/** Each of p1's positions has a cursor for each foe, and then one for the opening. */
const OPENING = PARTY_SIZE;
const CURSORS = PARTY_SIZE + 1;

function isBelow(b: Machine, slot: number, percentage: number): boolean {
  return b.engine.hp(b, 0, slot) * 100 < b.engine.maxHp(b, 0, slot) * percentage;
}

/** Plays p1 by a plan, and leaves to another player whatever the plan does not cover. */
export class PlanPlayer extends Bot {
  /** The steps against each of the foe's party slots. */
  private readonly versus: readonly (readonly Step[])[];
  private readonly cursors = new Int32Array(2 * CURSORS);
  // The question in hand.
  private position = 0;
  private count = 0;
  private partner: Choice = Action.None;

  constructor(
    private readonly plan: Plan,
    fight: Battle,
    private readonly fallback: Player,
  ) {
    super('p1');
    const { versus } = plan;
    this.versus = membersOf(fight, 1).map(({ species }) => versus.get(species) ?? versus.get(ANY_FOE) ?? NO_STEPS);
  }

  override restart(seed: number): void {
    this.cursors.fill(0);
    this.fallback.restart(seed);
  }

  protected decide(b: Machine, position: number, count: number, partner: Choice, battle: Battle): Choice {
    this.position = position;
    this.count = count;
    this.partner = partner;
    const planned = b.s[Head.Stop] === Stop.Turn ? this.turn(b) : this.replacement(b);
    return planned || this.fallback.fastChoose(battle, position, partner);
  }

  private turn(b: Machine): Choice {
    const rescue = this.rescue(b);
    // With no list of moves on offer, the steps wait until there is one.
    if (rescue !== Action.None || this.isOffered(Action.Fight)) return rescue;
    return this.follow(b, this.plan.opening, OPENING, -1) || this.face(b, 1) || this.face(b, 3);
  }

  private rescue(b: Machine): Choice {
    const out = b.engine.activeSlot(b, this.position);
    for (const { slot, below, steps } of this.plan.rescues) {
      if ((slot !== null && slot !== out) || !isBelow(b, out, below)) continue;
      for (const step of steps) {
        if (step.kind === 'switch' && isBelow(b, step.slot, below)) continue;
        const choice = this.attempt(b, step, -1);
        if (choice !== Action.None) return choice;
      }
    }
    return Action.None;
  }

  /** Follows the rule for the foe in a position, whose last step repeats. */
  private face(b: Machine, foe: number): Choice {
    const slot = b.engine.activeSlot(b, foe);
    if (slot < 0 || b.engine.hp(b, 1, slot) === 0) return Action.None;
    const steps = this.versus[slot];
    if (steps.length === 0) return Action.None;
    return this.follow(b, steps, slot, foe) || this.attempt(b, steps[steps.length - 1], foe);
  }

  /** Takes the next step that is possible, and passes over those before it. */
  private follow(b: Machine, steps: readonly Step[], list: number, foe: number): Choice {
    const cursor = (this.position >> 1) * CURSORS + list;
    for (let next = this.cursors[cursor]; next < steps.length; next++) {
      const choice = this.attempt(b, steps[next], foe);
      if (choice === Action.None) continue;
      this.cursors[cursor] = next + 1;
      return choice;
    }
    // An opening is for the first turns only, but a foe's rule waits for someone who can follow it.
    if (list === OPENING) this.cursors[cursor] = steps.length;
    return Action.None;
  }

  private replacement(b: Machine): Choice {
    const stop = b.s[Head.Stop];
    if (stop !== Stop.Replace && stop !== Stop.BatonPass) return Action.None;
    const wanted = this.versus[b.engine.activeSlot(b, 1)]?.[0];
    if (wanted?.kind === 'switch' && this.isOffered(switchChoice(wanted.slot))) return switchChoice(wanted.slot);
    for (const slot of this.plan.next) if (this.isOffered(switchChoice(slot))) return switchChoice(slot);
    return Action.None;
  }

  /** The legal choice that carries out a step, if there is one. */
  private attempt(b: Machine, step: Step, foe: number): Choice {
    if (step.kind === 'move') return this.aim(b, step.move, foe);
    if (step.kind === 'item') return this.use(b, step.item);
    return this.isOffered(switchChoice(step.slot)) ? switchChoice(step.slot) : Action.None;
  }

  /** Where there is a choice of target: `foe`, or else the one that the move hurts more. */
  private aim(b: Machine, move: string, foe: number): Choice {
    const { position, options } = this;
    const { engine } = b;
    let best: Choice = Action.None;
    let most = -Infinity;
    for (let i = 0; i < this.count; i++) {
      const choice = options[i];
      if (actionOf(choice) !== Action.Move || engine.activeMove(b, position, slotOf(choice)).id !== move) continue;
      const target = detailOf(choice);
      if (target < 0 || target === foe) return choice;
      const damage = target & 1 ? engine.expectedDamage(b, position, engine.activeSlot(b, position), choice) : -1;
      if (damage <= most) continue;
      best = choice;
      most = damage;
    }
    return best;
  }

  /** An item that takes a Pokémon goes to the one that is out or, like a Revive, to the first that it can help. */
  private use(b: Machine, item: number): Choice {
    const { engine } = b;
    const out = engine.activeSlot(b, this.position);
    for (const choice of engine.listBagChoices(b, this.position)) {
      if (itemOf(choice) !== item) continue;
      const slot = slotOf(choice);
      if (slot >= 0 && slot !== out && engine.hp(b, 0, slot) > 0) continue;
      if (this.partner === Action.None || !engine.refusePair?.(b, this.partner, choice)) return choice;
    }
    return Action.None;
  }

  private isOffered(choice: Choice): boolean {
    for (let i = 0; i < this.count; i++) if (this.options[i] === choice) return true;
    return false;
  }
}
