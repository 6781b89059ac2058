import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ActiveSetup, Battle, Side, SideSetup } from 'tallgrass';
import { attempt } from '../attempt.js';
import { Emblem } from '../emblem/emblem.js';
import { ConditionFields, StageFields } from '../team/condition.js';
import { Button } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { Note } from '../ui/marks.js';
import { memberName } from './labels.js';
import { positionOf } from './position.js';
import { editPosition, type Session } from './session.js';

interface SideFieldsProps {
  battle: Battle;
  side: Side;
  setup: SideSetup;
  onChange: (setup: SideSetup) => void;
}

function SideFields({ battle, side, setup, onChange }: SideFieldsProps): JSX.Element {
  const { party = [], active = [] } = setup;
  const views = battle.view().sides[side === 'p1' ? 0 : 1].party;
  const members = views.map(({ slot }): Option<number | undefined> => [slot, memberName(battle, side, slot)]);
  const place = (i: number, out: ActiveSetup): void => onChange({ ...setup, active: active.with(i, out) });
  return (
    <section class="stack" aria-label={side === 'p1' ? 'Your side' : 'Their side'}>
      <h3>{side === 'p1' ? 'Your side' : 'Their side'}</h3>
      <div class="stack tight">
        {party.map((set, i) => (
          <div class="condition-row small">
            <Emblem species={set.species} />
            <span class="identity-text">
              <strong class="clip">{members[i][1]}</strong>
              <span class="tiny muted">{views[i].maxHp} HP at full</span>
            </span>
            <ConditionFields
              set={set}
              maxHp={views[i].maxHp}
              owner={members[i][1]}
              onChange={(changed) => onChange({ ...setup, party: party.with(i, changed) })}
            />
          </div>
        ))}
      </div>
      {active.map((out, i) => (
        <div class="stack tight small">
          <Select
            label="On the field"
            value={out.slot}
            options={[[undefined, 'The first that can fight'], ...members]}
            onChange={(slot) => place(i, { slot })}
          />
          <StageFields boosts={out.boosts ?? {}} onChange={(boosts) => place(i, { ...out, boosts })} />
        </div>
      ))}
    </section>
  );
}

/** Sets HP, status and stages by hand, to follow a game on a real cartridge. */
export function PositionDialog({ current, onClose }: { current: Session; onClose: () => void }): JSX.Element {
  const { battle, setup: origin } = current.stop;
  const [setup, setSetup] = useState(() => positionOf(battle, origin));
  const [problem, setProblem] = useState<string>();
  const [p1, p2] = setup.sides;
  const apply = (): void => {
    const refusal = attempt(() => editPosition(current, setup)).problem;
    if (refusal) setProblem(refusal);
    else onClose();
  };
  const footer = (
    <>
      {problem && <Note tone="bad">{problem}</Note>}
      <Button onClick={onClose}>Cancel</Button>
      <Button look="primary" onClick={apply}>
        Play on from here
      </Button>
    </>
  );
  return (
    <Dialog title="Edit the position" footer={footer} onClose={onClose}>
      <p class="small muted">
        Match it to your real game. The battle starts again from here, so it forgets the last moves used and any items
        that the trainer has spent.
      </p>
      <div class="columns sides">
        <SideFields
          battle={battle}
          side="p1"
          setup={p1}
          onChange={(side) => setSetup({ ...setup, sides: [side, p2] })}
        />
        <SideFields
          battle={battle}
          side="p2"
          setup={p2}
          onChange={(side) => setSetup({ ...setup, sides: [p1, side] })}
        />
      </div>
    </Dialog>
  );
}
