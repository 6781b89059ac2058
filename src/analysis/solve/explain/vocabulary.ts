// The rules that can be written for one fight, in the numbers that the search uses.
import type { Battle } from '../../../core/battle.js';
import { PARTY_SIZE } from '../../../core/vocabulary.js';
import type { Lineup } from '../../plan/conditions.js';
import { HEALING_ITEMS } from '../../plan/names.js';
import type { PlanFoe, PlanRule, PlanStep } from '../../plan/plan.js';
import { slotsOf, Tier } from '../../plan/priority.js';
import { repertoires } from '../../plan/repertoire.js';
import { PLENTY_OF_BALLS } from '../../strategy/features.js';
import { readingsFor, type Reading } from './readings.js';

/** What can be done at a stop: a move by its slot, the best attack, a switch to each slot, and then the bag's items. */
export const enum Column {
  Attack = 4,
  Switch,
  Item = Switch + 6,
}

/** In place of a party slot: nobody is out, as when a replacement is chosen, or no one foe is being faced. */
export const NOBODY = PARTY_SIZE;
export const ANYONE = -1;
const MOST_ITEMS = 12;

/** A reading that must be below `level`, or else at least that. */
export interface Limit {
  readonly reading: number;
  readonly isBelow: boolean;
  readonly level: number;
}

/** A rule of one step. */
export interface Draft {
  /** The slot that must be out, `ANYONE`, or `NOBODY` for a `next` rule. */
  readonly who: number;
  /** An index into the vocabulary's `foes`. */
  readonly foe: number;
  readonly limits: readonly Limit[];
  readonly column: number;
  /** Who is brought in to use the move, or `ANYONE`. */
  readonly user: number;
}

/** A way to name foes, with a bit for each slot that it covers. */
export interface FoeName {
  readonly name: PlanFoe | null;
  readonly slots: number;
}

/** The index of the name that covers every foe. */
export const ANY_FOE = 0;

/** Where a draft stands in the order that rules are tried. Those of one rank may be in any order. */
export function rankOf({ who, foe, limits }: Draft, { foes }: Vocabulary): number {
  const isGeneral = foes[foe].name?.nth === undefined ? 1 : 0;
  if (who === NOBODY) return isGeneral - 2;
  if (limits.length > 0) return Tier.Conditional;
  if (foe === ANY_FOE) return 2 * Tier.Member;
  return 2 * (who === ANYONE ? Tier.Foe : Tier.Matchup) + isGeneral;
}

/** The language allows only one rule without conditions for each meeting. */
export function isSamePurpose(a: Draft, b: Draft): boolean {
  return a.limits.length + b.limits.length === 0 && a.who === b.who && a.foe === b.foe;
}

/** Without a condition, a rule must name whom it is for or, against a named foe, whom it brings in. */
export function isSound({ who, foe, limits, user }: Draft): boolean {
  if (who === NOBODY) return foe !== ANY_FOE;
  return limits.length > 0 || who !== ANYONE || (user !== ANYONE && foe !== ANY_FOE);
}

export class Vocabulary {
  readonly lineup: Lineup;
  readonly readings: readonly Reading[];
  readonly foes: readonly FoeName[];
  /** Each member's moves, by id. */
  readonly moves: readonly (readonly string[])[];
  readonly items: readonly string[];
  readonly columns: number;
  readonly isDoubles: boolean;
  /** For each kind of ball, a step that throws all that there are. */
  private readonly throws: readonly (PlanStep & { kind: 'item' })[];

  constructor(battle: Battle, items: readonly string[]) {
    const { sides, doubles } = battle.view();
    const species = sides[1].party.map((foe) => foe.species);
    this.isDoubles = doubles;
    this.moves = repertoires([battle.view()], battle.dex).slice(0, battle.party('p1').length);
    this.lineup = { places: [...this.moves.keys()], foes: species };
    this.readings = readingsFor(battle, this.lineup);
    const isBall = (id: string): boolean => battle.dex.items.get(id).battleUse === 'ball';
    const isLikely = (id: string): number => Number(HEALING_ITEMS.includes(id) || isBall(id));
    this.throws = items
      .filter(isBall)
      .map((item) => ({ kind: 'item', item, times: Math.min(sides[0].bag[item], PLENTY_OF_BALLS) }));
    this.items = items.toSorted((a, b) => isLikely(b) - isLikely(a)).slice(0, MOST_ITEMS);
    this.columns = Column.Item + this.items.length;
    const names = [...new Set(species)].flatMap((id): PlanFoe[] => {
      const alike = species.filter((other) => other === id);
      return [{ species: id }, ...(alike.length > 1 ? alike.map((_, index) => ({ species: id, nth: index + 1 })) : [])];
    });
    this.foes = [
      { name: null, slots: doubles ? 1 << NOBODY : (1 << species.length) - 1 },
      ...names.map((name) => ({ name, slots: slotsOf(name, species) })),
    ];
  }

  /** Null if `out` has no move in that column. */
  step(column: number, out: number): PlanStep | null {
    if (column >= Column.Item) return { kind: 'item', item: this.items[column - Column.Item], times: 1 };
    if (column >= Column.Switch)
      return column - Column.Switch < this.moves.length
        ? { kind: 'switch', slot: column - Column.Switch, times: 1 }
        : null;
    const move = column === Column.Attack ? null : this.moves[out].at(column);
    return move === undefined ? null : { kind: 'move', move, times: 1 };
  }

  /** `label` gives the plan's slot for each of the fight's. */
  rule({ who, foe, limits, column, user }: Draft, label = (slot: number): number => slot): PlanRule {
    const { name } = this.foes[foe];
    if (who === NOBODY) return { kind: 'next', foe: name, slots: [label(column - Column.Switch)] };
    const step = this.step(column, user === ANYONE ? who : user);
    const conditions = limits.map(({ reading, isBelow, level }) => this.readings[reading].condition(isBelow, level));
    return {
      kind: 'turn',
      who: who === ANYONE ? null : label(who),
      foe: name,
      when: conditions.map((condition) =>
        'subject' in condition && condition.subject.kind === 'member'
          ? { ...condition, subject: { kind: 'member', slot: label(condition.subject.slot) } }
          : condition,
      ),
      steps: step
        ? this.withOtherBalls({
            ...step,
            ...(user !== ANYONE && { user: label(user) }),
            ...(step.kind === 'switch' && { slot: label(step.slot) }),
          })
        : [],
    };
  }

  /** A rule whose ball has run out goes on with the others. Otherwise `greedy` would knock the foe out. */
  private withOtherBalls(step: PlanStep): PlanStep[] {
    const first = this.throws.find(({ item }) => step.kind === 'item' && step.item === item);
    if (!first) return [step];
    const steps = [first];
    for (const other of this.throws)
      if (other !== first && steps.reduce((sum, { times }) => sum + times, 0) < PLENTY_OF_BALLS) steps.push(other);
    return steps.with(-1, { ...steps[steps.length - 1], times: 1 });
  }
}
