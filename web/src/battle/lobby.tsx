import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PLAYER_NAMES, withWorstWeather, type PlayerName } from 'tallgrass/analysis';
import { attempt } from '../attempt.js';
import { FoeCard } from '../foe/foe-card.js';
import { FoePicker } from '../foe/foe-picker.js';
import { Unplayable } from '../foe/unplayable.js';
import { FileButton } from '../ui/file-button.js';
import { showProblem } from '../ui/messages.js';
import { BATTLES, MOST_BATTLES_KEPT } from '../state/battles.js';
import { checkMeeting, isLinkFoe, isReady, setupOf, type ReadyFight } from '../state/fight-setup.js';
import { fight, packs } from '../state/workspace.js';
import { Examples } from '../team/examples.js';
import { TeamCard } from '../team/team-card.js';
import { TeamDialog } from '../team/team-dialog.js';
import { Button, IconButton } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { Select } from '../ui/choices.js';
import { Note } from '../ui/marks.js';
import { Opener } from '../ui/opener.js';
import { capitalised } from '../words.js';
import { forgetBattle, resumeBattle, startBattle } from './actions.js';

const BOTS = PLAYER_NAMES.map((name) => [name, capitalised(name)] as const);

function Start({ ready }: { ready: ReadyFight }): JSX.Element {
  const [bot, setBot] = useState<PlayerName>('greedy');
  const { problem: refusal } = attempt(() => checkMeeting(ready, packs.value));
  if (refusal) return <Unplayable fight={ready} problem={refusal} />;
  const start = (): void => {
    const { problem } = attempt(() =>
      startBattle(withWorstWeather({ ...setupOf(ready, packs.value), packs: packs.value }), bot),
    );
    if (problem) showProblem(`This battle cannot start. ${problem}\nChange your team or the opponent to carry on.`);
  };
  return (
    <Card title="Ready to battle">
      <p class="small muted">You choose each turn, with the odds beside you. You can undo, or edit the position.</p>
      <div class="row wrap bottom">
        {isLinkFoe(ready.foe) && <Select label="Bot, weakest first" value={bot} options={BOTS} onChange={setBot} />}
        <Button look="primary" icon="battle" onClick={start}>
          Start the battle
        </Button>
        <FileButton>Open a replay</FileButton>
      </div>
    </Card>
  );
}

function KeptBattles(): JSX.Element | null {
  const { list } = BATTLES.value;
  if (list.length === 0) return null;
  return (
    <Card title="Your battles">
      <ul class="stack tight">
        {list.map(({ title }, i) => (
          <li class="row">
            <span class="grow clip">{title}</span>
            <Button icon="play" onClick={() => resumeBattle(i)}>
              Resume<span class="unseen">: {title}</span>
            </Button>
            <IconButton icon="close" label={`Remove: ${title}`} onClick={() => forgetBattle(i)} />
          </li>
        ))}
      </ul>
      <p class="tiny muted">The last {MOST_BATTLES_KEPT} are kept.</p>
    </Card>
  );
}

/** The Battle screen while no battle is on show. `problem` is why the one that should be cannot. */
export function Lobby({ problem }: { problem: string | undefined }): JSX.Element {
  return (
    <div class="stack loose">
      {problem && <Note tone="bad">The battle that you left cannot be taken up now. It is kept. {problem}</Note>}
      <KeptBattles />
      <NextBattle />
    </div>
  );
}

/** It fights what the Plan screen has set up. */
function NextBattle(): JSX.Element {
  const current = fight.value;
  if (!current.team?.party.length) {
    return (
      <div class="welcome">
        <header class="stack">
          <h2 class="figure large">Play it out, turn by turn</h2>
          <p class="muted">
            Bring a team or take an example. You will see what the trainer is likely to do, and what each of your
            choices risks.
          </p>
        </header>
        <div class="row wrap centred">
          <Opener look="primary" dialog={(close) => <TeamDialog onClose={close} />}>
            Bring a team
          </Opener>
          <FileButton>Open a replay</FileButton>
        </div>
        <Examples />
      </div>
    );
  }
  return (
    <div class="with-sidebar leading plan-screen">
      <div class="stack loose">
        <TeamCard team={current.team} />
      </div>
      <div class="stack loose">
        {isReady(current) ? (
          <>
            <FoeCard foe={current.foe} />
            <Start ready={current} />
          </>
        ) : (
          <Card title="Pick an opponent" actions={<FileButton>Open a replay</FileButton>}>
            <FoePicker />
          </Card>
        )}
      </div>
    </div>
  );
}
