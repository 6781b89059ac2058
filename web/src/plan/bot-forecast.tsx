// A link battle has no fixed opponent to solve for, so its odds are those of the typed plan against a bot.
import type { JSX } from 'preact';
import type { Simulation } from 'tallgrass/analysis';
import { FoeCard } from '../foe/foe-card.js';
import { LinkButton } from '../sharing.js';
import type { ReadyFight } from '../state/fight-setup.js';
import { packSpecs } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { useSimulation } from '../work/use-simulation.js';
import { useBaseline } from './baseline.js';
import { FaintsCard } from './faints-card.js';
import { LeadCard } from './lead-card.js';
import { MatchupCard } from './matchup-card.js';
import { OddsCard } from './odds-card.js';
import { OwnPlanCard } from './own-plan-card.js';
import { RunControls } from './run-controls.js';
import { play } from './to-battle.js';

export function BotForecast({ fight, simulation }: { fight: ReadyFight; simulation: Simulation }): JSX.Element {
  const run = useSimulation(simulation, fight.battles, packSpecs.value);
  const comparison = useBaseline(fight, run.busy || run.running ? undefined : run.value);
  const actions = (
    <>
      <LinkButton subject={{ fight }} />
      <Button look="primary" icon="battle" onClick={() => play(simulation.setup)}>
        Play it
      </Button>
    </>
  );
  return (
    <>
      <OddsCard {...{ fight, comparison, actions }} odds={run}>
        <RunControls {...{ fight, simulation, run }} />
      </OddsCard>
      <div class="columns findings">
        <FaintsCard party={fight.team.party} run={run} before={comparison?.odds} />
        {fight.team.party.filter(({ hp }) => hp !== 0).length > 1 && <LeadCard {...{ simulation, run }} />}
      </div>
      <OwnPlanCard {...{ fight, simulation }} />
      <FoeCard foe={fight.foe} />
      <MatchupCard setups={[simulation.setup]} teams={[fight.foe]} />
    </>
  );
}
