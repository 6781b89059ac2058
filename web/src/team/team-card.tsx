import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { PokemonSet } from 'tallgrass';
import { healParty, listed, type Team } from 'tallgrass/formats';
import { game } from '../state/desk.js';
import { useDex } from '../state/dex.js';
import { isLinkFoe } from '../state/fight-setup.js';
import { PARTY_SIZE } from '../state/schema.js';
import { changeTeam, fight, packs } from '../state/workspace.js';
import { Button, IconButton } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { lazy } from '../ui/lazy.js';
import { Opener } from '../ui/opener.js';
import { counted, levelOf, nameOf } from '../words.js';
import { BadgesAndBag } from './badges-and-bag.js';
import { freshSet, isWorn, revised } from './sets.js';
import { Identity, Kit } from './summary.js';

const BoxDialog = lazy(async () => (await import('./box-dialog.js')).BoxDialog);
const PokemonDialog = lazy(async () => (await import('./pokemon-dialog.js')).PokemonDialog);
const TeamDialog = lazy(async () => (await import('./team-dialog.js')).TeamDialog);

function Member({ team: { party, boxes }, slot }: { team: Team; slot: number }): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const set = party[slot];
  const [name, level] = [nameOf(set, useDex()), levelOf(set)];
  const replace = (changed: PokemonSet): void => changeTeam({ party: party.with(slot, changed) });
  const isLink = isLinkFoe(fight.value.foe);
  const context = { game: game.value, kind: isLink ? 'link' : 'wild', packs: packs.value } as const;
  const row = useRef<HTMLLIElement>(null);
  const moveUp = (): void => {
    changeTeam({ party: party.toSpliced(slot - 1, 2, set, party[slot - 1]) });
    // The keyboard follows the Pokémon, and at the top, where it can rise no further, rests on Edit.
    row.current?.previousElementSibling?.querySelector<HTMLElement>('[data-follows]:not([aria-disabled])')?.focus();
  };
  // One from a save goes to the first box, from which it can be taken again.
  const remove = (): void =>
    changeTeam({ party: party.toSpliced(slot, 1), boxes: boxes.map((box, i) => (i === 0 ? [...box, set] : box)) });
  return (
    <li class="member" ref={row}>
      <Identity set={set} />
      <span class="member-tools">
        <IconButton
          icon="minus"
          label={`Lower ${name}'s level`}
          disabled={level <= 1}
          onClick={() => replace(revised(set, { level: level - 1 }, context))}
        />
        <IconButton
          icon="plus"
          label={`Raise ${name}'s level`}
          disabled={level >= 100}
          onClick={() => replace(revised(set, { level: level + 1 }, context))}
        />
        <IconButton icon="up" label={`Move ${name} up`} disabled={slot === 0} onClick={moveUp} data-follows />
        <IconButton icon="edit" label={`Edit ${name}`} onClick={() => setEditing(true)} data-follows />
      </span>
      <Kit set={set} />
      {isEditing && (
        <PokemonDialog
          set={set}
          isLink={isLink}
          onSave={replace}
          onRemove={party.length > 1 ? remove : undefined}
          onClose={() => setEditing(false)}
        />
      )}
    </li>
  );
}

function PartyActions({ team }: { team: Team }): JSX.Element {
  const dex = useDex();
  const { party, boxes, dayCare = [] } = team;
  const hasRoom = party.length < PARTY_SIZE;
  const needsHealing = useMemo(
    () => party.some((set) => isWorn(set, { game: dex.game, kind: 'wild', packs: packs.value })),
    [party, dex],
  );
  const add = (set: PokemonSet): void => changeTeam({ party: [...party, set] });
  return (
    <div class="row wrap">
      {hasRoom && (
        <Opener
          icon="plus"
          dialog={(close) => (
            <PokemonDialog
              set={freshSet(dex, undefined, levelOf(party[0]))}
              isLink={isLinkFoe(fight.value.foe)}
              onSave={add}
              onClose={close}
            />
          )}
        >
          Add
        </Opener>
      )}
      {[...boxes, dayCare].some((box) => box.length > 0) && (
        <Opener dialog={(close) => <BoxDialog team={team} onClose={close} />}>From a box</Opener>
      )}
      {needsHealing && <Button onClick={() => changeTeam({ party: healParty(party) })}>Heal all</Button>}
    </div>
  );
}

export function TeamCard({ team }: { team: Team }): JSX.Element {
  const dex = useDex();
  const { party, dayCare = [], notices } = team;
  return (
    <Card title="Your team" actions={<Opener dialog={(close) => <TeamDialog onClose={close} />}>Change</Opener>}>
      <ol class="divided">
        {party.map((_, slot) => (
          <Member team={team} slot={slot} />
        ))}
      </ol>
      {dayCare.length > 0 && (
        <p class="small muted">
          In the Day Care: {listed(dayCare.map((set) => `${nameOf(set, dex)} (Lv ${levelOf(set)})`))}.
        </p>
      )}
      <PartyActions team={team} />
      <div>
        <BadgesAndBag team={team} />
        {notices.length > 0 && (
          <details open={team.source === 'save'}>
            <summary>{counted(notices.length, 'note')} from reading it</summary>
            <ul class="stack tight small muted">
              {notices.map((notice) => (
                <li>{notice}</li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </Card>
  );
}
