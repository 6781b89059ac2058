import type { ComponentChildren, JSX } from 'preact';
import type { Dex } from 'tallgrass';
import type { Team } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import { isLinkFoe } from '../state/fight-setup.js';
import { changeFight, fight } from '../state/workspace.js';
import { Identity, Kit } from '../team/summary.js';
import { Card, Scroller } from '../ui/card.js';
import { Check } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { Opener } from '../ui/opener.js';
import { nameIn, nameOf } from '../words.js';
import { FoePicker } from './foe-picker.js';

function titleOf({ source, name, party }: Team, dex: Dex): string {
  return source === 'wild' ? `a wild ${nameOf(party[0], dex)}` : (name ?? 'another team');
}

function Particulars({ foe }: { foe: Team }): JSX.Element {
  const dex = useDex();
  const { doubles, shift } = fight.value;
  const trainer = foe.trainer === null ? undefined : dex.trainers.find(foe.trainer);
  const stock = trainer?.items ?? [];
  const items = [...new Set(stock)]
    .map((item) => {
      const { length } = stock.filter((other) => other === item);
      return nameIn(dex.items, item) + (length > 1 ? ` ×${length}` : '');
    })
    .join(', ');
  const facts = [trainer?.doubles && 'A double battle.', items && `May use: ${items}.`, ...foe.notices];
  return (
    <div class="row spread wrap">
      <p class="small muted">{facts.filter(Boolean).join(' ')}</p>
      {trainer && !trainer.doubles && (
        <Check checked={shift} onChange={(shift) => changeFight({ shift })}>
          Shift style: a free switch after a knockout
        </Check>
      )}
      {isLinkFoe(foe) && dex.features.doubles && (
        <Check checked={doubles} onChange={(doubles) => changeFight({ doubles })}>
          Double battle
        </Check>
      )}
    </div>
  );
}

export function FoeCard({ foe, actions }: { foe: Team; actions?: ComponentChildren }): JSX.Element {
  const dialog = (close: () => void): JSX.Element => (
    <Dialog title="Pick an opponent" onClose={close}>
      <FoePicker onDone={close} />
    </Dialog>
  );
  return (
    <Card
      title={`Against ${titleOf(foe, useDex())}`}
      actions={
        <>
          <Opener dialog={dialog}>Change</Opener>
          {actions}
        </>
      }
    >
      <Scroller label="Their party">
        <ol class="tiles foe-party">
          {foe.party.map((set) => (
            <li class="stack tight">
              <Identity set={set} />
              <Kit set={set} showsAbility />
            </li>
          ))}
        </ol>
      </Scroller>
      <Particulars foe={foe} />
    </Card>
  );
}
