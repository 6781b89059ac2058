import type { Battle } from '../../core/battle.js';
import { Action, actionOf, type Choice } from '../../core/choice.js';
import { Head, Stop, type Machine } from '../../core/machine.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { membersOf } from '../members.js';
import { Bot, type Player } from '../players/player.js';
import { isStanding } from '../standing.js';
import { foeSlot } from './conditions.js';
import { partyOrder } from './lead.js';
import { Question } from './orders.js';
import type { PlanRule } from './plan.js';
import { slotsOf, Tier } from './priority.js';
import { Deed, entriesFor, EVERY_FOE, ScriptCompiler, type Entry, type Order, type Script } from './script.js';

/** A slot, or -1 for nobody. */
const OCCUPANTS = PARTY_SIZE + 1;

/** A `next` rule. */
interface Replacements {
  readonly foes: number;
  readonly slots: readonly number[];
}

function bringsItsUser({ deed, slot }: Order): boolean {
  return slot >= 0 && (deed === Deed.Move || deed === Deed.Attack);
}

function holds(b: Machine, { tests }: Script, position: number, foe: number): boolean {
  for (const test of tests) if (!test(b, position, foe)) return false;
  return true;
}

/** Plays p1 by one fight's rules, and leaves to another player whatever they do not cover. */
export class PlanPlayer extends Bot {
  private readonly scripts: readonly Script[];
  private readonly nextVersus: readonly Replacements[];
  private readonly next: readonly Replacements[];
  /** What can apply to each meeting of Pokémon, worked out when it first happens. */
  private readonly meetings = new Array<readonly Entry[] | undefined>(OCCUPANTS ** 3);
  private readonly question = new Question(this.options);

  /** The party of `fight` is in the rules' `partyOrder`. */
  constructor(
    rules: readonly PlanRule[],
    fight: Battle,
    private readonly fallback: Player,
  ) {
    super('p1');
    const order = partyOrder(rules, membersOf(fight, 0).length);
    const places = order.map((_, slot) => order.indexOf(slot));
    const foes = membersOf(fight, 1).map(({ species }) => species);
    const compiler = new ScriptCompiler(fight, { places, foes });
    this.scripts = rules.flatMap((rule) => compiler.compile(rule) ?? []);
    const next = rules
      .filter((rule) => rule.kind === 'next')
      .sort((a, b) => Number(b.foe?.nth !== undefined) - Number(a.foe?.nth !== undefined));
    const compileNext = ({ foe, slots }: (typeof next)[number]): Replacements => ({
      foes: foe ? slotsOf(foe, foes) : EVERY_FOE,
      slots: slots.map((slot) => places[slot]),
    });
    this.nextVersus = next.filter(({ foe }) => foe !== null).map(compileNext);
    this.next = next.filter(({ foe }) => foe === null).map(compileNext);
  }

  override restart(seed: number): void {
    for (const { cursors } of this.scripts) cursors.fill(0);
    this.fallback.restart(seed);
  }

  protected decide(b: Machine, position: number, count: number, partner: Choice, battle: Battle): Choice {
    const { question } = this;
    question.position = position;
    question.count = count;
    question.partner = partner;
    const planned = b.live[Head.Stop] === Stop.Turn ? this.turn(b, position) : this.replacement(b, position);
    return planned || this.fallback.fastChoose(battle, position, partner);
  }

  private entries(out: number, first: number, second: number): readonly Entry[] {
    const meeting = ((out + 1) * OCCUPANTS + first + 1) * OCCUPANTS + second + 1;
    return (this.meetings[meeting] ??= entriesFor(this.scripts, out, [first, second]));
  }

  private turn(b: Machine, position: number): Choice {
    const { engine } = b;
    const first = isStanding(b, 1) ? engine.activeSlot(b, 1) : -1;
    const second = isStanding(b, 3) ? engine.activeSlot(b, 3) : -1;
    const hasNoMoves = this.question.offered(Action.Fight) !== Action.None;
    for (const entry of this.entries(engine.activeSlot(b, position), first, second)) {
      const { script } = entry;
      if (!holds(b, script, position, entry.foe)) continue;
      const cursor = (position >> 1) * PARTY_SIZE + entry.foeSlot;
      if (hasNoMoves && script.who < 0 && script.tier !== Tier.Conditional) {
        // With no list of moves on offer, these steps wait until there is one.
        const due = script.orders.at(script.cursors[cursor]) ?? script.orders.at(script.repeatFrom);
        if (due && !bringsItsUser(due)) return Action.None;
      }
      const choice = this.follow(b, entry, cursor);
      if (choice !== Action.None) return choice;
    }
    return Action.None;
  }

  /** Takes the next step that is possible, and passes over those before it. */
  private follow(b: Machine, { script, foe }: Entry, cursor: number): Choice {
    const { orders, cursors, repeatFrom } = script;
    const start = cursors[cursor];
    const end = orders.length + Math.max(start - repeatFrom, 0);
    for (let at = start; at < end; at++) {
      const next = at < orders.length ? at : repeatFrom + at - orders.length;
      const choice = this.question.attempt(b, orders[next], foe);
      if (choice === Action.None) continue;
      const action = actionOf(choice);
      const isStillDue = action === Action.Fight || (action === Action.Switch && bringsItsUser(orders[next]));
      if (!script.isRescue) cursors[cursor] = isStillDue ? next : next + 1;
      return choice;
    }
    // An opening is for the first turns only, but other rules wait for someone who can follow them.
    if (script.tier === Tier.Opening) cursors[cursor] = orders.length;
    return Action.None;
  }

  private replacement(b: Machine, position: number): Choice {
    const stop = b.live[Head.Stop];
    const isShift = stop === Stop.Shift;
    if (!isShift && stop !== Stop.Replace && stop !== Stop.BatonPass) return Action.None;
    const foe = foeSlot(b, 1);
    const foes = (1 << foe) | (isStanding(b, 3) ? 1 << b.engine.activeSlot(b, 3) : 0);
    const listed = this.firstOf(b, this.nextVersus, foes);
    if (listed !== Action.None) return listed;
    for (const { script } of this.entries(-1, foe, -1)) {
      if (script.isRescue || script.tier === Tier.Opening) continue;
      const [first] = script.orders;
      const switches = first.deed === Deed.Switch && (!isShift || script.tier === Tier.Conditional);
      if (!switches && !bringsItsUser(first)) continue;
      const choice = holds(b, script, position, 1) ? this.question.sendIn(b, first.slot) : Action.None;
      if (choice !== Action.None) return choice;
    }
    return isShift ? Action.None : this.firstOf(b, this.next, foes);
  }

  private firstOf(b: Machine, lists: readonly Replacements[], foes: number): Choice {
    for (const list of lists) {
      if ((list.foes & foes) === 0) continue;
      for (const slot of list.slots) {
        const choice = this.question.sendIn(b, slot);
        if (choice !== Action.None) return choice;
      }
    }
    return Action.None;
  }
}
