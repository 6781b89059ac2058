// Who plays p1 in each fight of a simulation.
import type { Battle } from '../../core/battle.js';
import { argumentCheck as check } from '../../core/check.js';
import type { PlanRule } from '../plan/plan.js';
import type { Player } from '../players/player.js';
import { createPlayer } from '../create-player.js';
import { membersIn, type Strategy } from '../strategy/strategy.js';
import { ValuePlayer } from '../strategy/value-player.js';
import type { Simulation } from './simulation.js';

export interface Seats {
  /** The player's own choice of lead for a fight, as a rule, if it has one. */
  lead(fight: number): PlanRule[];
  /** `order` gives the setup's slot for each of the fight's. */
  player(fight: number, order: readonly number[]): Player;
}

/** The strategy that plays p1, if one does. */
function strategyOf({ p1 }: Simulation): Strategy | null {
  if (typeof p1 !== 'object' || p1 === null) return null;
  const strategy = 'strategy' in p1 ? p1.strategy : p1;
  return Array.isArray(strategy.fights)
    ? strategy
    : check.fail('p1', "Expected a player's name, a solution or its strategy.");
}

/** The first fight keeps the setup's order. Fights beyond those that a strategy has learnt are left to `greedy`. */
export function seatsOf(simulation: Simulation, first: Battle): Seats {
  const { p1 = 'greedy', goal } = simulation;
  const strategy = strategyOf(simulation);
  if (strategy === null)
    return { lead: () => [], player: () => createPlayer(p1 as Extract<typeof p1, string>, 'p1', 0, goal) };
  const members = membersIn(strategy, first);
  return {
    lead(fight) {
      const leads = fight === 0 ? [] : (strategy.fights.at(fight)?.leads ?? []);
      return leads.length === 0 ? [] : [{ kind: 'lead', slots: leads.map((member) => members.indexOf(member)) }];
    },
    player(fight, order) {
      const learnt = strategy.fights.at(fight);
      const brought = members.map((member, slot) => (slot < order.length ? members[order[slot]] : member));
      return learnt ? new ValuePlayer(learnt.table, strategy.stakes, brought) : createPlayer('greedy', 'p1');
    },
  };
}
