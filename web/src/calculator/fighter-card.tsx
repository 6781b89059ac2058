import type { JSX } from 'preact';
import type { Boosts, Dex, PokemonSet } from 'tallgrass';
import { useText, viewSet, type DamageOdds, type SetContext } from 'tallgrass/analysis';
import { effectName } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { Emblem } from '../emblem/emblem.js';
import { MoveChip } from '../emblem/type-chip.js';
import { positionOf } from '../state/calculation-setup.js';
import { useDex } from '../state/dex.js';
import { MOST_FIRST_STEPS, type Calculation, type Fighter } from '../state/schema.js';
import { fight, packs } from '../state/workspace.js';
import { ConditionFields, StageFields } from '../team/condition.js';
import { PokemonDialog, SpeciesFields } from '../team/pokemon-dialog.js';
import { Button, Tile } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { Check, Select, toggled, type Option } from '../ui/choices.js';
import { Opener } from '../ui/opener.js';
import { levelOf, nameOf } from '../words.js';
import type { Calculating } from './calculator-screen.js';

const SCREENS = ['reflect', 'lightscreen'];
const HELPING_HAND = 'helpinghand';

interface FighterProps {
  fighter: Fighter;
  onChange: (change: Partial<Fighter>) => void;
}

/** Moves and items that come before the attack. In Red each one that changes a stage applies the badges again. */
function FirstSteps({
  fighter: { first = [], set },
  isPlayer,
  onChange,
}: FighterProps & { isPlayer: boolean }): JSX.Element {
  const { moves, items } = useDex();
  const isOwn = (id: string): boolean => set.moves.some((move) => moves.find(move)?.id === id);
  const statusMoves = moves.all
    .filter(({ power }) => power === 0)
    .toSorted((a, b) => Number(isOwn(b.id)) - Number(isOwn(a.id)) || a.name.localeCompare(b.name));
  const boosters = isPlayer
    ? items.all.filter(({ id, battleUse }) => battleUse && /^(x[a-z]+|direhit|guardspec)$/.test(id))
    : [];
  const options = [...boosters, ...statusMoves].map(({ id, name }): Option<string> => [id, name]);
  const nameOfStep = (id: string): string => (moves.find(id) ?? items.find(id))?.name ?? id;
  return (
    <div class="stack tight">
      {first.length < MOST_FIRST_STEPS && (
        <Select
          label="Uses first"
          value=""
          options={[['', 'Add a move or an item'], ...options]}
          onChange={(id) => id && onChange({ first: [...first, id] })}
        />
      )}
      <div class="row tight wrap">
        {first.map((id, i) => (
          <Button icon="close" onClick={() => onChange({ first: first.toSpliced(i, 1) })}>
            <span class="unseen">Remove </span>
            {nameOfStep(id)}
          </Button>
        ))}
      </div>
    </div>
  );
}

function Situation({
  calculation,
  side,
  stages,
  fighter,
  onChange,
}: FighterProps & Pick<FighterCardProps, 'calculation' | 'side' | 'stages'>): JSX.Element {
  const dex = useDex();
  const { set, boosts, effects, first = [], party } = fighter;
  const maxHp = attempt(() => viewSet(set, contextOf(calculation, dex)).maxHp).value;
  const offered = calculation.doubles ? [...SCREENS, HELPING_HAND] : SCREENS;
  const isPlain =
    effects.length + first.length + Object.keys(boosts).length === 0 && !set.status && (set.hp ?? maxHp) === maxHp;
  const partner = calculation.doubles ? party?.others.find(({ hp }) => hp !== 0) : undefined;
  return (
    <details>
      <summary>HP, status, stages and screens{isPlain ? '' : ' (changed)'}</summary>
      <div class="stack">
        <div class="columns">
          {maxHp && <ConditionFields {...{ set, maxHp }} least={1} onChange={(set) => onChange({ set })} />}
        </div>
        <StageFields
          boosts={stages ?? boosts}
          onChange={(stat, stage) => onChange({ boosts: { ...boosts, [stat]: stage } })}
        />
        <FirstSteps {...{ fighter, onChange }} isPlayer={side === 0} />
        <div class="columns">
          {offered.map((id) => (
            <Check
              checked={effects.includes(id)}
              onChange={(isOn) => onChange({ effects: toggled(offered, effects, id, isOn) })}
            >
              {effectName(id, dex)}
            </Check>
          ))}
        </div>
        {partner && <p class="small muted">Beside it is {nameOf(partner, dex)}, which does not attack.</p>}
      </div>
    </details>
  );
}

function contextOf(calculation: Calculation, { game }: Dex): SetContext {
  return { game, kind: positionOf(calculation, game).setup.kind, packs: packs.value };
}

interface FighterCardProps extends Calculating {
  side: 0 | 1;
  odds: readonly DamageOdds[] | undefined;
  /** As they stand, with whatever Intimidate has done. */
  stages: Boosts | undefined;
}

export function FighterCard({ calculation, onChange, side, odds, stages }: FighterCardProps): JSX.Element {
  const dex = useDex();
  const { fighters, attacker, move } = calculation;
  const { set } = fighters[side];
  const change = (part: Partial<Fighter>): void => {
    const changed = { ...fighters[side], ...part };
    onChange({ fighters: side === 0 ? [changed, fighters[1]] : [fighters[0], changed] });
  };
  const context = contextOf(calculation, dex);
  const party = (side === 0 ? fight.value.team : fight.value.foe)?.party ?? [];
  const members = party.map((member): Option<PokemonSet | null> => [
    member,
    `${nameOf(member, dex)}, Lv ${levelOf(member)}`,
  ]);
  const edit = (
    <Opener
      icon="edit"
      dialog={(close) => (
        <PokemonDialog set={set} isLink={context.kind === 'link'} onSave={(set) => change({ set })} onClose={close} />
      )}
    >
      Edit
    </Opener>
  );
  return (
    <Card title={side === 0 ? 'Your Pokémon' : 'The opponent'} actions={edit}>
      <div class="fighter">
        <Emblem species={set.species} />
        <SpeciesFields {...{ set, context }} onChange={(set) => change({ set })} />
      </div>
      {party.length > 0 && (
        <Select
          hideLabel
          label="Take from the planned fight"
          value={null}
          options={[[null, side === 0 ? 'Take one from your team' : 'Take one from the planned opponent'], ...members]}
          onChange={(set) =>
            set &&
            change({
              set: set.hp === 0 ? { ...set, hp: undefined } : set,
              party: side === 0 || !calculation.origin?.trainer ? undefined : fighters[side].party,
            })
          }
        />
      )}
      <div class="stack tight">
        {set.moves.map((id, slot) => {
          const figures = odds?.[slot]?.move === dex.moves.find(id)?.id ? odds?.[slot] : undefined;
          return (
            <Tile pressed={attacker === side && move === slot} onClick={() => onChange({ attacker: side, move: slot })}>
              <span class="grow">
                <MoveChip move={id} />
              </span>
              <strong class="small">{figures && (figures.critDamage.max > 0 ? useText(figures, 0) : '–')}</strong>
            </Tile>
          );
        })}
      </div>
      <Situation {...{ calculation, side, stages }} fighter={fighters[side]} onChange={change} />
    </Card>
  );
}
