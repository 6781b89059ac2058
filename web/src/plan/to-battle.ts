// The ways from the Plan screen to the Battle screen, whose code is fetched when one is first taken.
import type { BattleSetup } from 'tallgrass';
import { replayBattle, type PlayedFight, type Simulation } from 'tallgrass/analysis';
import { attemptAsync, orRefuse } from '../attempt.js';
import type * as Actions from '../battle/actions.js';
import { withPacks } from '../state/fight-setup.js';
import { packs } from '../state/workspace.js';
import { showProblem } from '../ui/messages.js';

function withActions(act: (actions: typeof Actions) => void): void {
  void attemptAsync(async () => act(await orRefuse(import('../battle/actions.js')))).then(
    ({ problem }) => problem && showProblem(problem),
  );
}

export function play(setup: BattleSetup): void {
  withActions(({ startBattle }) => startBattle(setup));
}

export function watchFight(fight: PlayedFight): void {
  withActions(({ watchBattle }) => watchBattle({ ...fight, setup: { ...fight.setup, packs: packs.value } }));
}

/** In a run, it is the last fight that was reached. */
export function watch(simulation: Simulation, index: number): void {
  const fights = replayBattle(withPacks(simulation, packs.value), index);
  watchFight(fights[fights.length - 1]);
}
