import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { attempt } from '../attempt.js';
import { FoeCard } from '../foe/foe-card.js';
import { Unplayable } from '../foe/unplayable.js';
import { isLinkFoe, isReady, simulationOf, type ReadyFight } from '../state/fight-setup.js';
import { fight as chosen, packs } from '../state/workspace.js';
import { TeamCard } from '../team/team-card.js';
import { Card } from '../ui/card.js';
import { lazy } from '../ui/lazy.js';
import { Answer } from './answer.js';
import { ChecklistCard } from './checklist.js';
import { NextFights } from './next-fights.js';
import { RulesCard } from './rules-card.js';

const FoePicker = lazy(async () => (await import('../foe/foe-picker.js')).FoePicker);
const BotForecast = lazy(async () => (await import('./bot-forecast.js')).BotForecast);

/** All that the page can say about the fight. */
function Findings({ fight }: { fight: ReadyFight }): JSX.Element {
  const { value: simulation, problem } = useMemo(
    () => attempt(() => simulationOf(fight, packs.value).simulation),
    [fight, packs.value],
  );
  if (simulation)
    return isLinkFoe(fight.foe) ? <BotForecast {...{ fight, simulation }} /> : <Answer {...{ fight, simulation }} />;
  return (
    <>
      <Unplayable {...{ fight, problem }} />
      <FoeCard foe={fight.foe} />
    </>
  );
}

/** The Plan screen once there is a team. */
export function Planner(): JSX.Element {
  const fight = chosen.value;
  return (
    <div class="stack">
      {isReady(fight) && <NextFights fight={fight} />}
      <div class="with-sidebar leading plan-screen">
        <div class="stack loose">
          <ChecklistCard />
          {isReady(fight) && !isLinkFoe(fight.foe) && <RulesCard fight={fight} />}
          {fight.team && <TeamCard team={fight.team} />}
        </div>
        <div class="stack loose">
          {isReady(fight) ? (
            <Findings fight={fight} />
          ) : (
            <Card title="Pick an opponent">
              <FoePicker />
            </Card>
          )}
        </div>
      </div>
    </div>
  );
}
