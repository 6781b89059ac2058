import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Simulation } from 'tallgrass/analysis';
import { attempt } from '../attempt.js';
import { startBattle } from '../battle/session.js';
import { FoeCard } from '../foe/foe-card.js';
import { LinkButton } from '../sharing.js';
import { packs } from '../state/dex.js';
import { simulationOf, type ReadyFight } from '../state/fight-setup.js';
import { packSpecs } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Note } from '../ui/marks.js';
import { useSimulation } from '../work/use-simulation.js';
import { useBaseline } from './baseline.js';
import { LeadCard } from './lead-card.js';
import { MatchupCard } from './matchup-card.js';
import { OddsCard } from './odds-card.js';
import { RiskCard } from './risk-card.js';

function Findings({ fight, simulation }: { fight: ReadyFight; simulation: Simulation }): JSX.Element {
  const run = useSimulation(simulation, fight.battles, packSpecs.value);
  const comparison = useBaseline(fight, run);
  return (
    <>
      <OddsCard {...{ fight, simulation, run, comparison }} />
      <div class="columns findings">
        <RiskCard party={fight.team.party} run={run} before={comparison?.tally} />
        {fight.team.party.filter(({ hp }) => hp !== 0).length > 1 && <LeadCard {...{ simulation, run }} />}
      </div>
      <MatchupCard setup={simulation.setup} />
    </>
  );
}

/** The opponent, and all that the page can say about the fight. */
export function Forecast({ fight }: { fight: ReadyFight }): JSX.Element {
  const { value: simulation, problem } = useMemo(
    () => attempt(() => simulationOf(fight, packs.value).simulation),
    [fight, packs.value],
  );
  const actions = simulation && (
    <>
      <LinkButton subject={{ fight }} />
      <Button look="primary" icon="battle" onClick={() => startBattle(simulation.setup)}>
        Play it
      </Button>
    </>
  );
  return (
    <>
      <FoeCard foe={fight.foe} actions={actions} />
      {simulation ? (
        <Findings {...{ fight, simulation }} />
      ) : (
        <Note tone="bad">{`This fight cannot be played. ${problem}\nChange your team or the opponent to carry on.`}</Note>
      )}
    </>
  );
}
