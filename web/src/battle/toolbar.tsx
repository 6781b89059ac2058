import type { JSX } from 'preact';
import { changeSettings, settings } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Select } from '../ui/choices.js';
import { Opener } from '../ui/opener.js';
import { PositionDialog } from './position-dialog.js';
import { leaveBattle, replayText, undo, type Session } from './session.js';

const SPEEDS = [
  ['slow', 'Slow'],
  ['normal', 'Normal speed'],
  ['fast', 'Fast'],
  ['instant', 'Instant'],
] as const;

function saveReplay(current: Session): void {
  // A battle that is being watched is saved whole, however far it has been shown.
  const stop = { ...current.stop, answers: current.script ?? current.stop.answers };
  const href = URL.createObjectURL(new Blob([replayText({ ...current, stop })], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${stop.battle.game}-battle.json` }).click();
  URL.revokeObjectURL(href);
}

export function Toolbar({ current }: { current: Session }): JSX.Element {
  const { previous, battle } = current.stop;
  return (
    <div class="row small toolbar">
      <Button icon="undo" disabled={!previous} onClick={() => undo(current)}>
        <span class="unseen-on-phone">Undo</span>
      </Button>
      <Opener
        icon="edit"
        disabled={battle.request !== 'turn'}
        dialog={(close) => <PositionDialog current={current} onClose={close} />}
      >
        <span class="unseen-on-phone">Edit position</span>
      </Opener>
      <Button icon="save" onClick={() => saveReplay(current)}>
        <span class="unseen-on-phone">Save replay</span>
      </Button>
      <span class="grow" />
      <Select
        hideLabel
        label="Speed"
        value={settings.value.speed}
        options={SPEEDS}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Button icon="close" onClick={leaveBattle}>
        <span class="unseen-on-phone">Leave</span>
      </Button>
    </div>
  );
}
