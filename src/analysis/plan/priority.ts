// Which of a plan's rules apply, and in what order they are tried.
import type { Plan, PlanFoe, PlanRule, TurnRule } from './plan.js';

/** The kinds of rule for a turn, in the order that they are tried. */
export const enum Tier {
  /** A rule with `if`, and `heal`, `cure` and `switch`. */
  Conditional,
  Opening,
  /** `WHO vs FOE`. */
  Matchup,
  /** `vs FOE`. */
  Foe,
  /** `WHO`, or `WHO vs any`. */
  Member,
  /** `vs any`. */
  Anyone,
  /** `lead` and `next` decide no turn. */
  None,
}

export function tierOf(rule: PlanRule): Tier {
  if (rule.kind === 'lead' || rule.kind === 'next') return Tier.None;
  if (rule.kind === 'open') return Tier.Opening;
  if (rule.kind !== 'turn' || rule.when.length > 0) return Tier.Conditional;
  if (namedFoe(rule) !== null) return rule.who === null ? Tier.Foe : Tier.Matchup;
  return rule.who === null ? Tier.Anyone : Tier.Member;
}

export function namedFoe({ foe }: Pick<TurnRule, 'foe'>): PlanFoe | null {
  return foe === 'any' ? null : foe;
}

/** What a rule is for. Of two rules with one purpose only the first could ever apply. Null if it has conditions. */
export function purposeOf(rule: PlanRule): string | null {
  if (tierOf(rule) === Tier.Conditional) return null;
  const foe = 'foe' in rule ? namedFoe(rule) : null;
  return [rule.kind, 'who' in rule ? rule.who : null, foe?.species, foe?.nth].join();
}

/** The rules in force in one fight: its section's, and then the general ones that those do not replace. */
export function rulesFor(plan: Plan, fight: number): PlanRule[] {
  const own = plan.sections.find((section) => section.fight === fight)?.rules ?? [];
  const replaced = new Set(own.map(purposeOf).filter((purpose) => purpose !== null));
  return [...own, ...plan.rules.filter((rule) => !replaced.has(purposeOf(rule) ?? ''))];
}

/** A bit for each slot of a party, given by species, that the name covers. */
export function slotsOf({ species, nth }: PlanFoe, party: readonly string[]): number {
  let slots = 0;
  let seen = 0;
  party.forEach((other, slot) => {
    if (other === species && (nth ?? seen + 1) === ++seen) slots |= 1 << slot;
  });
  return slots;
}
