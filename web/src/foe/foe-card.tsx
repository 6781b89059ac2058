import type { JSX } from 'preact';
import { trainerTeam, type Team } from 'tallgrass/formats';
import { useDex } from '../state/dex.js';
import { isLinkFoe } from '../state/fight-setup.js';
import { changeFight, fight } from '../state/workspace.js';
import { Identity, Kit, Lineup } from '../team/summary.js';
import { Card, Scroller } from '../ui/card.js';
import { Check } from '../ui/choices.js';
import { nameIn } from '../words.js';
import { FoeButton } from './foe-button.js';
import { Surroundings } from './surroundings.js';
import { titleOf } from './title.js';

function Particulars({ foe }: { foe: Team }): JSX.Element {
  const dex = useDex();
  const { doubles, shift, later } = fight.value;
  const trainer = foe.trainer === null ? undefined : dex.trainers.find(foe.trainer);
  const stock = later ? [] : (trainer?.items ?? []);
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

function Party({ foe }: { foe: Team }): JSX.Element {
  return (
    <Scroller label={`${foe.name ?? 'Their'} party`}>
      <ol class="tiles foe-party">
        {foe.party.map((set) => (
          <li class="stack tight">
            <Identity set={set} />
            <Kit set={set} showsAbility />
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

export function FoeCard({ foe }: { foe: Team }): JSX.Element {
  const dex = useDex();
  const { later } = fight.value;
  return (
    <Card title={`Against ${titleOf({ foe, later }, dex)}`} actions={<FoeButton>Change</FoeButton>}>
      {later ? (
        <div>
          {[foe, ...later.flatMap((id) => (dex.trainers.find(id) ? trainerTeam(id, dex) : []))].map((each) => (
            <details>
              <summary>
                <span class="run-name">{each.name}</span> <Lineup party={each.party} />
              </summary>
              <Party foe={each} />
            </details>
          ))}
        </div>
      ) : (
        <Party foe={foe} />
      )}
      <Particulars foe={foe} />
      {!later && !isLinkFoe(foe) && <Surroundings foe={foe} />}
    </Card>
  );
}
