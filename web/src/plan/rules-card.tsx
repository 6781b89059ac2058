// What the fight is played for, and what the player allows themselves.
import type { JSX } from 'preact';
import {
  BETWEEN_MODES,
  describeBetween,
  describeGrowth,
  GOAL_WORDS,
  raiseToCap,
  settleBetween,
} from 'tallgrass/analysis';
import { attempt } from '../attempt.js';
import { Emblem } from '../emblem/emblem.js';
import { useDex } from '../state/dex.js';
import { capOf, type ReadyFight } from '../state/fight-setup.js';
import { goalOf, goalsFor, markKeys, type Mark } from '../state/stakes.js';
import { changeFight } from '../state/workspace.js';
import { Card } from '../ui/card.js';
import { Check, Select } from '../ui/choices.js';
import { NumberField } from '../ui/fields.js';
import { lazy } from '../ui/lazy.js';
import { Opener } from '../ui/opener.js';
import { capitalised, nameOf } from '../words.js';

const PickDialog = lazy(async () => (await import('./pick-dialog.js')).PickDialog);

const CARE = { bag: 'Heal from the bag', heal: 'Heal fully', none: 'Do not heal' };

function Marks({
  fight: { team, marks = {} },
  mark,
  label,
}: {
  fight: ReadyFight;
  mark: Mark;
  label: string;
}): JSX.Element {
  const dex = useDex();
  const toggle = (key: string): void => {
    const { [key]: present, ...others } = marks;
    changeFight({ marks: present === mark ? others : { ...others, [key]: mark } });
  };
  return (
    <div class={`row marks ${mark}`} role="group" aria-label={label}>
      <span class="field-label">{label}</span>
      {markKeys(team.party).map((key, slot) => {
        const name = nameOf(team.party[slot], dex);
        return (
          <button
            type="button"
            class="button square"
            title={name}
            aria-label={`${label}: ${name}`}
            aria-pressed={marks[key] === mark}
            onClick={() => toggle(key)}
          >
            <Emblem species={team.party[slot].species} />
          </button>
        );
      })}
    </div>
  );
}

function Cap({ fight }: { fight: ReadyFight }): JSX.Element {
  const dex = useDex();
  const { party } = fight.team;
  const { value: cap } = attempt(() => capOf({ ...fight, cap: fight.cap ?? 'auto' }, dex));
  const growth = cap && fight.cap && attempt(() => describeGrowth(party, raiseToCap(party, cap, dex), dex)).value;
  return (
    <>
      <div class="row spread cap">
        <Check checked={fight.cap !== undefined} onChange={(isOn) => changeFight({ cap: isOn ? 'auto' : undefined })}>
          Raise all to the level cap{!fight.cap && cap && ` of ${cap}`}
        </Check>
        {fight.cap && cap && (
          <NumberField
            hideLabel
            label="Cap"
            value={cap}
            min={1}
            max={100}
            onChange={(level) => changeFight({ cap: level })}
          />
        )}
      </div>
      {growth && <p class="tiny muted">{growth}</p>}
    </>
  );
}

function Care({ fight: { between, team } }: { fight: ReadyFight }): JSX.Element {
  const care = settleBetween({ between }, { bag: team.bag });
  return (
    <>
      <Select
        label="Between fights"
        value={care.between}
        options={BETWEEN_MODES.map((mode) => [mode, CARE[mode]] as const)}
        onChange={(mode) => changeFight({ between: mode })}
      />
      <p class="tiny muted">{describeBetween(care)}</p>
    </>
  );
}

export function RulesCard({ fight }: { fight: ReadyFight }): JSX.Element {
  const goals = goalsFor(fight).map((goal) => [goal, capitalised(GOAL_WORDS[goal].aim)] as const);
  return (
    <Card
      title="Your rules"
      actions={<Opener dialog={(close) => <PickDialog fight={fight} onClose={close} />}>Pick my team</Opener>}
    >
      <Select label="Goal" value={goalOf(fight)} options={goals} onChange={(goal) => changeFight({ goal })} />
      <div class="stack tight">
        <Marks fight={fight} mark="keep" label="Must survive" />
        <Marks fight={fight} mark="expendable" label="Expendable" />
      </div>
      <div class="stack tight">
        <Cap fight={fight} />
        <Check checked={fight.useBag ?? false} onChange={(useBag) => changeFight({ useBag })}>
          Use the bag in battle
        </Check>
        {fight.later && <Care fight={fight} />}
      </div>
    </Card>
  );
}
