// The Follow screen before a battle: it follows the fight that the Plan screen has set up.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createBattle, type BattleSetup } from 'tallgrass';
import { attempt } from '../attempt.js';
import { FoeCard } from '../foe/foe-card.js';
import { titleOf } from '../foe/title.js';
import { Unplayable } from '../foe/unplayable.js';
import { isHopeless, useSolution } from '../plan/use-solution.js';
import { useDex } from '../state/dex.js';
import { checkedSimulation, isLinkFoe, isReady, type ReadyFight } from '../state/fight-setup.js';
import { FOLLOWED } from '../state/followed.js';
import { goTo } from '../state/route.js';
import { fight as planned, packs } from '../state/workspace.js';
import { Identity } from '../team/summary.js';
import { TeamCard } from '../team/team-card.js';
import { Button, Tile } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { Chip, Note } from '../ui/marks.js';
import { showProblem } from '../ui/messages.js';
import { showFollowed, startFollowing } from './actions.js';

function Leads({ fight, setup: given }: { fight: ReadyFight; setup: BattleSetup }): JSX.Element {
  const { value: solution, news } = useSolution(fight);
  const [picked, setPicked] = useState<number[] | null>(null);
  const trainer = useDex().trainers.find(fight.foe.trainer ?? '');
  const solved = (solution ?? news)?.setup;
  const setup = solved?.weather ? { ...given, weather: solved.weather } : given;
  const { party = [] } = setup.sides[0];
  const { active } = createBattle({ ...setup, packs: packs.value }).view().sides[0];
  const first = active.map(({ slot }) => slot - 1).filter((slot) => slot < party.length);
  const best = solution?.strategy.fights[0].leads;
  const leads = picked?.length === first.length ? picked : (best ?? first);
  const start = (): void => {
    const { problem } = attempt(() => startFollowing(fight, setup, [...new Set([...leads, ...party.keys()])]));
    if (problem) showProblem(`This battle cannot be followed. ${problem}`);
  };
  return (
    <Card title="Follow a real battle">
      <p class="small muted">
        Play on your console or emulator. Each turn, tell the page your choice, their move and your HP. It keeps count
        of everything else, and advises.
      </p>
      <h3 class="eyebrow">Who {first.length > 1 ? 'lead' : 'leads'} in your game?</h3>
      <div class="tiles leaders">
        {party.map((set, slot) => (
          <Tile
            pressed={leads.includes(slot)}
            disabled={set.hp === 0}
            onClick={() => setPicked([...leads.filter((other) => other !== slot), slot].slice(-first.length))}
          >
            <Identity set={set} />
            {!isHopeless(solution) && best?.includes(slot) && <Chip tone="good">Planned</Chip>}
          </Tile>
        ))}
      </div>
      {fight.cap && (
        <Note tone="warn">
          The level cap is on, so these are not the levels in your save. They must be those in your game.
        </Note>
      )}
      {!fight.weather && (trainer?.weathers.length ?? 0) > 1 && (
        <Note tone="warn">The weather here varies. Set it below to what your game has.</Note>
      )}
      {fight.later && (
        <Note>
          This follows the first fight of the run. After each win, bring your save as it is by then, and follow the
          next.
        </Note>
      )}
      <div>
        <Button look="primary" icon="follow" onClick={start}>
          Start following
        </Button>
      </div>
    </Card>
  );
}

function PutAside(): JSX.Element | null {
  const dex = useDex();
  const { battle } = FOLLOWED.value;
  if (!battle || !isReady(battle.fight)) return null;
  return (
    <div class="note comparison">
      <p class="grow">You left a battle against {titleOf(battle.fight, dex)}. Starting another replaces it.</p>
      <Button icon="play" onClick={() => showFollowed(true)}>
        Resume
      </Button>
    </div>
  );
}

export function Start(): JSX.Element {
  const fight = planned.value;
  if (!isReady(fight) || isLinkFoe(fight.foe)) {
    return (
      <div class="welcome">
        <header class="stack">
          <h2 class="figure large">An adviser beside your game</h2>
          <p class="muted">
            Report each turn of a real battle in three clicks, and see what the trainer will do next and what each of
            your choices risks.
          </p>
        </header>
        <div class="row centred">
          <Button look="primary" onClick={() => goTo('plan')}>
            Set up a fight against the game
          </Button>
        </div>
        <PutAside />
      </div>
    );
  }
  const { value: simulation, problem } = attempt(() => checkedSimulation({ ...fight, plan: '' }, packs.value));
  return (
    <div class="with-sidebar leading plan-screen">
      <div class="stack loose">
        <TeamCard team={fight.team} />
      </div>
      <div class="stack loose">
        <PutAside />
        {simulation ? (
          <Leads key={simulation.setup.sides[0].party?.length} fight={fight} setup={simulation.setup} />
        ) : (
          <Unplayable {...{ fight, problem }} />
        )}
        <FoeCard foe={fight.foe} />
      </div>
    </div>
  );
}
