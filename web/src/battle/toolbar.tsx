import type { JSX } from 'preact';
import { packOf } from '../state/packs.js';
import { changeSettings, settings } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Select } from '../ui/choices.js';
import { Opener } from '../ui/opener.js';
import { editPosition, leaveBattle, undo } from './actions.js';
import { PositionDialog } from './position-dialog.js';
import { fileOf, type Session } from './session.js';

const SPEEDS = [
  ['slow', 'Slow'],
  ['normal', 'Normal speed'],
  ['fast', 'Fast'],
  ['instant', 'Instant'],
] as const;

function save(current: Session): void {
  const { kind, text } = fileOf(current);
  const href = URL.createObjectURL(new Blob([text()], { type: 'application/json' }));
  const download = `${current.stop.battle.game}-${kind === 'replay' ? 'battle' : kind}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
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
        dialog={(close) => (
          <PositionDialog
            battle={battle}
            packs={current.rules.map(packOf)}
            onApply={(edit) => editPosition(current, edit)}
            onClose={close}
          />
        )}
      >
        <span class="unseen-on-phone">Edit position</span>
      </Opener>
      <Button icon="save" onClick={() => save(current)}>
        <span class="unseen-on-phone">Save {fileOf(current).kind}</span>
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
