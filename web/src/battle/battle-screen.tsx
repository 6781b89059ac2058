import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choices } from 'tallgrass';
import { BattleDex } from '../state/dex.js';
import { Note } from '../ui/marks.js';
import { session } from './actions.js';
import { Commands } from './commands.js';
import { OddsPanel } from './odds-panel.js';
import { Lobby } from './lobby.js';
import { Log } from './log.js';
import type { Session } from './session.js';
import { Stage } from './stage.js';
import type { Stop } from './stop.js';
import { Toolbar } from './toolbar.js';
import { usePlayback } from './use-playback.js';

function Arena({ current }: { current: Session }): JSX.Element {
  const { stop } = current;
  const beat = usePlayback(current);
  // In a double battle, what the first Pokémon is to do while the second is being asked.
  const [pending, setPending] = useState<{ at: Stop; choices: Choices }>();
  const chosen = pending?.at === stop ? pending.choices : {};
  return (
    <div class="with-sidebar battle-screen">
      <div class="stack">
        <Toolbar current={current} />
        {current.mismatch && (
          <Note tone="warn">
            This battle no longer plays as it was stored, so what you see may differ. {current.mismatch}
          </Note>
        )}
        <Stage {...{ current, beat }} />
        <Commands
          {...{ current, chosen }}
          isPlaying={beat !== undefined}
          onChosen={(choices) => setPending({ at: stop, choices })}
        />
      </div>
      <OddsPanel {...{ current, chosen }} isPlaying={beat !== undefined} />
      <Log stop={stop} shown={beat ? current.shown : Infinity} />
    </div>
  );
}

export function BattleScreen(): JSX.Element {
  const { value: current, problem } = session.value;
  if (!current) return <Lobby problem={problem} />;
  return (
    <BattleDex value={current.stop.battle.dex}>
      <Arena current={current} />
    </BattleDex>
  );
}
