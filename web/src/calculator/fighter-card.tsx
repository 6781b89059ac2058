import type { JSX } from 'preact';
import type { PokemonSet } from 'tallgrass';
import type { DamageOdds } from 'tallgrass/analysis';
import { effectName } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { Emblem } from '../emblem/emblem.js';
import { MoveChip } from '../emblem/type-chip.js';
import { packs, useDex } from '../state/dex.js';
import type { Fighter } from '../state/schema.js';
import { fight } from '../state/workspace.js';
import { ConditionFields, StageFields } from '../team/condition.js';
import { PokemonDialog, SpeciesFields } from '../team/pokemon-dialog.js';
import { viewOf } from '../team/sets.js';
import { Tile } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { Check, Select, toggled, type Option } from '../ui/choices.js';
import { Opener } from '../ui/opener.js';
import { levelOf, nameOf } from '../words.js';
import type { Calculating } from './calculator-screen.js';
import { shareOfUse } from './damage-figures.js';

const SCREENS = ['reflect', 'lightscreen'];

function Situation({
  fighter,
  onChange,
}: {
  fighter: Fighter;
  onChange: (change: Partial<Fighter>) => void;
}): JSX.Element {
  const dex = useDex();
  const { set, boosts, effects } = fighter;
  const view = attempt(() => viewOf(set, 'wild', dex, packs.value)).value;
  const isPlain =
    effects.length === 0 &&
    !set.status &&
    view?.hp === view?.maxHp &&
    Object.values(boosts).every((stage) => stage === 0);
  return (
    <details>
      <summary>HP, status, stages and screens{isPlain ? '' : ' (changed)'}</summary>
      <div class="stack">
        <div class="columns">
          {view && <ConditionFields set={set} maxHp={view.maxHp} onChange={(set) => onChange({ set })} />}
        </div>
        <StageFields boosts={boosts} onChange={(boosts) => onChange({ boosts })} />
        <div class="columns">
          {SCREENS.map((id) => (
            <Check
              checked={effects.includes(id)}
              onChange={(isOn) => onChange({ effects: toggled(SCREENS, effects, id, isOn) })}
            >
              {effectName(id, dex)}
            </Check>
          ))}
        </div>
      </div>
    </details>
  );
}

interface FighterCardProps extends Calculating {
  side: 0 | 1;
  odds: readonly DamageOdds[] | undefined;
}

export function FighterCard({ calculation, onChange, side, odds }: FighterCardProps): JSX.Element {
  const dex = useDex();
  const { fighters, attacker, move } = calculation;
  const { set } = fighters[side];
  const change = (part: Partial<Fighter>): void => {
    const changed = { ...fighters[side], ...part };
    onChange({ fighters: side === 0 ? [changed, fighters[1]] : [fighters[0], changed] });
  };
  const party = (side === 0 ? fight.value.team : fight.value.foe)?.party ?? [];
  const members = party.map((member): Option<PokemonSet | null> => [
    member,
    `${nameOf(member, dex)}, Lv ${levelOf(member)}`,
  ]);
  const edit = (
    <Opener
      icon="edit"
      dialog={(close) => <PokemonDialog set={set} onSave={(set) => change({ set })} onClose={close} />}
    >
      Edit
    </Opener>
  );
  return (
    <Card title={side === 0 ? 'Your Pokémon' : 'The opponent'} actions={edit}>
      <div class="fighter">
        <Emblem species={set.species} />
        <SpeciesFields set={set} onChange={(set) => change({ set })} />
      </div>
      {party.length > 0 && (
        <Select
          hideLabel
          label="Take from the planned fight"
          value={null}
          options={[[null, side === 0 ? 'Take one from your team' : 'Take one from the planned opponent'], ...members]}
          onChange={(set) => set && change({ set })}
        />
      )}
      <div class="stack tight">
        {set.moves.map((id, slot) => {
          const figures = odds?.[slot]?.move === id ? odds[slot] : undefined;
          return (
            <Tile pressed={attacker === side && move === slot} onClick={() => onChange({ attacker: side, move: slot })}>
              <span class="grow">
                <MoveChip move={id} />
              </span>
              <strong class="small">{figures && (figures.damage.max > 0 ? shareOfUse(figures) : '–')}</strong>
            </Tile>
          );
        })}
      </div>
      <Situation fighter={fighters[side]} onChange={change} />
    </Card>
  );
}
