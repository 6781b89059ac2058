import { getDex, TallgrassError, type BattleSetup, type Dex, type Pack } from 'tallgrass';
import { levelCapFor, raiseToCap, settleBetween, simulate, type Simulation } from 'tallgrass/analysis';
import { GAME_NAMES, setupBetween, trainerTeam, type Team } from 'tallgrass/formats';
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

/** The opponents in order: the foe, and those who follow in a run. */
export function foesOf({ foe, later = [] }: ReadyFight, dex: Dex): Team[] {
  return [foe, ...later.map((id) => trainerTeam(id, dex))];
}

/** Is this a save whose own cartridge gives the trainer another team? It has no progress in this game. */
export function needsConsent({ team, foe, takesStandIns }: ReadyFight): boolean {
  return team.cartridge !== undefined && !team.progress && foe.trainer !== null && !takesStandIns;
}

/** Throws if the save cannot meet the opponent, as the command does. */
export function checkMeeting(fight: ReadyFight, packs: readonly Pack[]): void {
  const { team, foe, later = [] } = fight;
  if (needsConsent(fight)) {
    throw new TallgrassError(
      'bad-argument',
      `This is a ${team.cartridge} save, and its trainers have other teams than ${GAME_NAMES[team.game]}'s.`,
    );
  }
  if (!team.progress || foe.trainer === null) return;
  for (const id of [foe.trainer, ...later]) trainerTeam(id, getDex(team.game, packs), team);
}

/** The level that the party is raised to, if there is one. */
export function capOf(fight: ReadyFight, dex: Dex): number | undefined {
  if (isLinkFoe(fight.foe)) return undefined;
  return fight.cap === 'auto' ? levelCapFor(foesOf(fight, dex).flatMap(({ party }) => party)) : fight.cap;
}

/** The setups that the command makes of the same teams, one for each opponent, without their packs. */
export function setupsOf(fight: ReadyFight, packs: readonly Pack[]): BattleSetup[] {
  const { team, seed, doubles, shift, weather, terrain } = fight;
  const dex = getDex(team.game, packs);
  const cap = capOf(fight, dex);
  const party = cap === undefined ? team.party : raiseToCap(team.party, cap, dex);
  return foesOf(fight, dex).map((foe) => {
    const { setup } = setupBetween({ ...team, party, style: shift ? 'shift' : 'set' }, foe);
    return {
      ...setup,
      seed,
      ...(setup.kind === 'link' && doubles && { doubles }),
      ...(weather && { weather }),
      ...(terrain && { terrain }),
    };
  });
}

/** The first of those. */
export function setupOf(fight: ReadyFight, packs: readonly Pack[] = []): BattleSetup {
  return setupsOf(fight, packs)[0];
}

/** The fight or the run, with no plan. */
export function runOf(fight: ReadyFight, packs: readonly Pack[]): Simulation {
  const [setup, ...rest] = setupsOf(fight, packs);
  if (rest.length === 0) return { setup };
  const gauntlet = rest.map(({ sides, kind }) => ({ opponent: sides[1], kind }));
  return { setup, gauntlet, ...settleBetween({ between: fight.between }, setup.sides[0]) };
}

export function withPacks(simulation: Simulation, packs: readonly Pack[]): Simulation {
  return { ...simulation, setup: { ...simulation.setup, packs } };
}

/** The fight as plain data for a worker. Throws if the engine refuses its teams or its plan. */
export function checkedSimulation(fight: ReadyFight, packs: readonly Pack[]): Simulation {
  checkMeeting(fight, packs);
  const simulation = { ...runOf(fight, packs), ...(fight.plan.trim() !== '' && { plan: fight.plan }) };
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
