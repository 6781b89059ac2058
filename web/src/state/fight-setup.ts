import type { BattleSetup, Pack } from 'tallgrass';
import { simulate, type Simulation } from 'tallgrass/analysis';
import { setupBetween, type Team } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import type { Fight } from './schema.js';

/** A fight that has both of its sides. */
export type ReadyFight = Fight & { team: Team; foe: Team };

export function isReady(fight: Fight): fight is ReadyFight {
  return fight.foe !== null && fight.team !== null && fight.team.party.length > 0;
}

/** Does a bot play this foe, in a link battle, and not the game itself? */
export function isLinkFoe(foe: Team | null): boolean {
  return foe?.source === 'paste' || foe?.source === 'save';
}

/** The setup that the command makes of the same two teams, without its packs. */
export function setupOf({ team, foe, seed, doubles, shift }: ReadyFight): BattleSetup {
  const { setup } = setupBetween({ ...team, style: shift ? 'shift' : 'set' }, foe);
  return {
    ...setup,
    seed,
    ...(setup.kind === 'link' && doubles && { doubles }),
  };
}

export function withPacks(simulation: Simulation, packs: readonly Pack[]): Simulation {
  return { ...simulation, setup: { ...simulation.setup, packs } };
}

/** The fight as plain data for a worker. Throws if the engine refuses its teams or its plan. */
export function checkedSimulation(fight: ReadyFight, packs: readonly Pack[]): Simulation {
  const simulation = { setup: setupOf(fight), ...(fight.plan.trim() !== '' && { plan: fight.plan }) };
  simulate(withPacks(simulation, packs), 0);
  return simulation;
}

/** The same, but a plan that is refused is left out, and `planProblem` says why. */
export function simulationOf(
  fight: ReadyFight,
  packs: readonly Pack[],
): { simulation: Simulation; planProblem?: string } {
  const { value, problem } = attempt(() => checkedSimulation(fight, packs));
  return value
    ? { simulation: value }
    : { simulation: checkedSimulation({ ...fight, plan: '' }, packs), planProblem: problem };
}
