import type { JSX } from 'preact';
import { FoePicker } from '../foe/foe-picker.js';
import { isReady } from '../state/fight-setup.js';
import { fight } from '../state/workspace.js';
import { TeamCard } from '../team/team-card.js';
import { Card } from '../ui/card.js';
import { Forecast } from './forecast.js';
import { PlanCard } from './plan-card.js';
import { Welcome } from './welcome.js';

export function PlanScreen(): JSX.Element {
  const current = fight.value;
  if (!current.team?.party.length) return <Welcome />;
  return (
    <div class="with-sidebar leading plan-screen">
      <div class="stack loose">
        <TeamCard team={current.team} />
        {isReady(current) && <PlanCard fight={current} />}
      </div>
      <div class="stack loose">
        {isReady(current) ? (
          <Forecast fight={current} />
        ) : (
          <Card title="Pick an opponent">
            <FoePicker />
          </Card>
        )}
      </div>
    </div>
  );
}
