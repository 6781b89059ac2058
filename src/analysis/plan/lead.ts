// The `lead` rule, which reorders the party before a fight as a player would in the menu.
import type { BattleSetup } from '../../core/setup.js';
import { planCheck } from './names.js';
import type { Plan, PlanRule } from './plan.js';

/** The party's slots in the order that a fight's rules bring them. */
export function partyOrder(rules: readonly PlanRule[], size: number): number[] {
  const leads = rules.find((rule) => rule.kind === 'lead')?.slots ?? [];
  return [...new Set([...leads, ...Array(size).keys()])];
}

/** `partyOrder` for a setup, which must not have begun if the order is to change. */
export function leadOrder(rules: readonly PlanRule[], { sides: [player] }: BattleSetup): number[] {
  const order = partyOrder(rules, player.party?.length ?? 0);
  if (player.active && !isUnchanged(order))
    planCheck.fail('plan', 'The position says who is out, so the plan cannot choose another lead.');
  return order;
}

function isUnchanged(order: readonly number[]): boolean {
  return order.every((slot, place) => slot === place);
}

/** The setup with p1's party in this order: the same object if that is no change. */
export function inOrder(setup: BattleSetup, order: readonly number[]): BattleSetup {
  const [{ party, ...player }, opponent] = setup.sides;
  if (!party || isUnchanged(order)) return setup;
  return { ...setup, sides: [{ ...player, party: order.map((slot) => party[slot]) }, opponent] };
}

/** The plan with this Pokémon leading every fight, in place of any lead that it names. */
export function withLead({ rules, sections }: Plan, slot: number): Plan {
  const others = (list: readonly PlanRule[]): PlanRule[] => list.filter(({ kind }) => kind !== 'lead');
  return {
    rules: [{ kind: 'lead', slots: [slot] }, ...others(rules)],
    sections: sections.map((section) => ({ ...section, rules: others(section.rules) })),
  };
}
