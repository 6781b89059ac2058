import type { JSX } from 'preact';
import type { Team } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import { changeTeam } from '../state/workspace.js';
import { IconButton } from '../ui/button.js';
import { Check, Select, toggled, type Option } from '../ui/choices.js';
import { NumberField } from '../ui/fields.js';
import { capitalised, counted, nameIn } from '../words.js';

const MOST_OF_AN_ITEM = 999;

export function BadgeFields({
  badges,
  onChange,
}: {
  badges: readonly string[];
  onChange: (badges: string[]) => void;
}): JSX.Element {
  const all = useDex().badges;
  return (
    <fieldset>
      <legend class="field-label">Badges</legend>
      <div class="badge-fields">
        {all.map((badge) => (
          <Check checked={badges.includes(badge)} onChange={(isOn) => onChange(toggled(all, badges, badge, isOn))}>
            {capitalised(badge)}
          </Check>
        ))}
      </div>
    </fieldset>
  );
}

interface BagProps extends Pick<Team, 'bag'> {
  /** The only items that may be added. Default all that have a use in battle. */
  only?: readonly string[] | undefined;
  onChange: (bag: Team['bag']) => void;
}

export function BagFields({ bag, only, onChange }: BagProps): JSX.Element {
  const { items } = useDex();
  const stock = (item: string, count: number): void => {
    onChange(Object.fromEntries(Object.entries({ ...bag, [item]: count }).filter(([, left]) => left > 0)));
  };
  const others = items.all
    .filter(({ id, battleUse }) => (only?.includes(id) ?? battleUse) && !Object.hasOwn(bag, id))
    .map(({ id, name }): Option<string> => [id, name]);
  return (
    <div class="stack tight">
      {Object.entries(bag).map(([item, count]) => (
        <div key={item} class="bag-row small">
          {nameIn(items, item)}
          <NumberField
            hideLabel
            label={nameIn(items, item)}
            value={count}
            min={1}
            max={MOST_OF_AN_ITEM}
            onChange={(left) => stock(item, left)}
          />
          <IconButton icon="close" label={`Remove ${nameIn(items, item)}`} onClick={() => stock(item, 0)} />
        </div>
      ))}
      <Select
        label="Add to the bag"
        value=""
        options={[['', 'Choose an item'], ...others]}
        onChange={(item) => item && stock(item, 1)}
      />
    </div>
  );
}

export function BadgesAndBag({ team: { badges, bag } }: { team: Team }): JSX.Element {
  const itemCount = Object.values(bag).reduce((sum, count) => sum + count, 0);
  return (
    <details>
      <summary>
        {counted(badges.length, 'badge')}, {counted(itemCount, 'item')} in the bag
      </summary>
      <div class="stack">
        <BadgeFields badges={badges} onChange={(changed) => changeTeam({ badges: changed })} />
        <BagFields bag={bag} onChange={(changed) => changeTeam({ bag: changed })} />
      </div>
    </details>
  );
}
