// Rules, compiled for one fight so that following them costs little.
import type { Battle } from '../../core/battle.js';
import { machineOf } from '../../core/live-battle.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { compileCondition, seenHp, type Lineup, type Test } from './conditions.js';
import { HEALING_ITEMS } from './names.js';
import type { PlanLoop, PlanRule, PlanStep } from './plan.js';
import { namedFoe, slotsOf, Tier, tierOf } from './priority.js';

export const enum Deed {
  Move,
  Attack,
  Switch,
  Item,
}

export const PARTNER = -1;
export const EVERY_FOE = (1 << PARTY_SIZE) - 1;

/** One turn's step. */
export interface Order {
  readonly deed: Deed;
  readonly move: string;
  /** A row of the dex's items. */
  readonly item: number;
  /** Who comes in, uses the move or is given the item; -1 for whoever is out. */
  readonly slot: number;
  /** A bit for each foe that the move is for, `PARTNER`, or 0 if the step names none. */
  readonly targets: number;
  /** The percentage of HP that whoever comes in must have. */
  readonly least: number;
}

/** A rule for turns. Every kind has this one shape. */
export interface Script {
  readonly tier: Tier;
  /** The slot that must be out, or -1. */
  readonly who: number;
  /** A bit for each foe that it is for, or 0 if it is about no foe. */
  readonly foes: number;
  /** It names one foe of several alike, and so comes before the rule for them all. */
  readonly isExact: boolean;
  readonly tests: readonly Test[];
  readonly orders: readonly Order[];
  /** Where it starts again once every order has been given. */
  readonly repeatFrom: number;
  /** Its orders are alternatives, of which the first that is possible is always taken. */
  readonly isRescue: boolean;
  /** How far it has come, for each of the two partners against each foe. */
  readonly cursors: Int32Array;
}

const BLANK: Order = { deed: Deed.Switch, move: '', item: 0, slot: -1, targets: 0, least: 0 };

export class ScriptCompiler {
  constructor(
    private readonly fight: Battle,
    private readonly lineup: Lineup,
  ) {}

  /** Null if the rule decides no turn of this fight. */
  compile(rule: PlanRule): Script | null {
    if (rule.kind === 'lead' || rule.kind === 'next') return null;
    const foe = rule.kind === 'turn' ? namedFoe(rule) : null;
    const foes = foe ? slotsOf(foe, this.lineup.foes) : looksAtFoe(rule) ? EVERY_FOE : 0;
    if (foe && foes === 0) return null;
    const orders = this.orders(rule);
    const last = rule.kind === 'turn' ? rule.steps.slice(-1).map((step) => ({ ...step, times: 1 })) : [];
    return {
      tier: tierOf(rule),
      who: rule.kind === 'open' ? -1 : this.place(rule.who),
      foes,
      isExact: foe?.nth !== undefined,
      tests: this.tests(rule),
      orders,
      repeatFrom: orders.length - this.unroll(last).length,
      isRescue: !('steps' in rule),
      cursors: new Int32Array(2 * PARTY_SIZE),
    };
  }

  private tests(rule: PlanRule): Test[] {
    if (rule.kind === 'turn') return rule.when.map((condition) => compileCondition(condition, this.lineup));
    if (!('below' in rule)) return [];
    return [(b, position) => seenHp(b, 0, b.engine.activeSlot(b, position)) < rule.below];
  }

  private orders(rule: Exclude<PlanRule, { kind: 'lead' | 'next' }>): Order[] {
    if ('steps' in rule) return this.unroll(rule.steps);
    if (rule.kind === 'switch') {
      const slots = rule.slots.length > 0 ? rule.slots : [...this.lineup.places.keys()];
      return slots.map((slot) => ({ ...BLANK, slot: this.place(slot), least: rule.below }));
    }
    const { bag } = this.fight.view().sides[0];
    const items = rule.items.length > 0 ? rule.items : HEALING_ITEMS.filter((id) => bag[id] > 0);
    return items.map((item) => this.order({ kind: 'item', item, times: 1 }));
  }

  private unroll(steps: readonly (PlanStep | PlanLoop)[]): Order[] {
    return steps.flatMap((step) => {
      const once = step.kind === 'loop' ? this.unroll(step.steps) : [this.order(step)];
      return new Array<Order[]>(step.times).fill(once).flat();
    });
  }

  order(step: PlanStep): Order {
    if (step.kind === 'switch') return { ...BLANK, slot: this.place(step.slot) };
    if (step.kind === 'item') {
      const item = machineOf(this.fight).rules.dex.items.numberOf(step.item);
      return { ...BLANK, deed: Deed.Item, item, slot: this.place(step.slot) };
    }
    const { move, user, target } = step;
    // A target that this fight lacks gets a bit that no slot has.
    const targets = !target ? 0 : target === 'partner' ? PARTNER : slotsOf(target, this.lineup.foes) || EVERY_FOE + 1;
    return {
      ...BLANK,
      deed: move === null ? Deed.Attack : Deed.Move,
      move: move ?? '',
      slot: this.place(user),
      targets,
    };
  }

  private place(slot: number | null | undefined): number {
    return slot === null || slot === undefined ? -1 : this.lineup.places[slot];
  }
}

function looksAtFoe(rule: PlanRule): boolean {
  if (rule.kind !== 'turn') return false;
  return rule.foe !== null || rule.when.some((condition) => 'subject' in condition && condition.subject.kind === 'foe');
}

/** A script as it applies to one meeting. `foe` is the position that it faces, or -1. */
export interface Entry {
  readonly script: Script;
  readonly foe: number;
  readonly foeSlot: number;
}

/** The scripts that can apply while `out` faces the foes in these slots (-1 for none), in the order to try them. */
export function entriesFor(scripts: readonly Script[], out: number, foeSlots: readonly number[]): Entry[] {
  const entries = scripts.flatMap((script): Entry[] => {
    if (script.who >= 0 && script.who !== out) return [];
    if (script.foes === 0) return [{ script, foe: -1, foeSlot: 0 }];
    return foeSlots.flatMap((foeSlot, index) =>
      foeSlot >= 0 && script.foes & (1 << foeSlot) ? [{ script, foe: 1 + 2 * index, foeSlot }] : [],
    );
  });
  const inTier = (tier: Tier): Entry[] => entries.filter(({ script }) => script.tier === tier);
  const exactFirst = (a: Entry, b: Entry): number => Number(b.script.isExact) - Number(a.script.isExact);
  const personal = inTier(Tier.Member);
  const versus = [1, 3].flatMap((position) => {
    const facing = (tier: Tier): Entry[] => inTier(tier).filter(({ foe }) => foe === position);
    const own = facing(Tier.Foe).sort(exactFirst);
    return own.length + personal.length > 0 ? own : facing(Tier.Anyone);
  });
  return [
    ...inTier(Tier.Conditional),
    ...inTier(Tier.Opening),
    ...inTier(Tier.Matchup).sort(exactFirst),
    ...versus,
    ...personal,
  ];
}
