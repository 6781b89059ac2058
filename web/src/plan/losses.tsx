// Lists the battles of a run that went wrong, so that any of them can be watched.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Simulation, Tally } from 'tallgrass/analysis';
import { packSpecs } from '../state/workspace.js';
import { Button, Tile } from '../ui/button.js';
import { Segmented } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { Chip } from '../ui/marks.js';
import { Opener } from '../ui/opener.js';
import { Pending } from '../ui/pending.js';
import { useTask } from '../work/use-task.js';
import { counted, grouped } from '../words.js';
import { watch } from './to-battle.js';

const BATTLES_A_PAGE = 8;

type Kind = 'loss' | 'faint';

const KINDS = [
  ['loss', 'Lost'],
  ['faint', 'Someone fainted'],
] as const;

interface Finished {
  simulation: Simulation;
  tally: Tally;
}

function casualties({ party }: Tally): string {
  const fallen = party.filter(({ faints }) => faints > 0);
  return fallen.map(({ name, knockouts: [cause] }) => (cause ? `${name} to ${cause.name}` : name)).join(', ');
}

/** A page of them, and a button that brings on the next. */
function Page({
  simulation,
  end,
  kind,
  first,
}: {
  simulation: Simulation;
  end: number;
  kind: Kind;
  first: number;
}): JSX.Element {
  const [hasMore, setMore] = useState(false);
  const task = useTask('badBattles', { simulation, kind, first, end, most: BATTLES_A_PAGE }, packSpecs.value);
  const found = task.value;
  if (!found) return <Pending of={task}>Looking through the battles…</Pending>;
  const next = found.length === BATTLES_A_PAGE ? found[BATTLES_A_PAGE - 1].index + 1 : null;
  return (
    <>
      {found.map(({ index, tally }) => (
        <Tile onClick={() => watch(simulation, index)}>
          <Icon name="play" />
          <span class="grow identity-text">
            <strong>
              Battle {grouped(index + 1)}, {counted(tally.turns, 'turn')}
            </strong>
            <span class="tiny muted">{casualties(tally)}</span>
          </span>
          {tally.wins.p1 > 0 ? (
            <Chip tone="good">Won</Chip>
          ) : tally.wins.p2 > 0 ? (
            <Chip tone="bad">Lost</Chip>
          ) : (
            <Chip>Drawn</Chip>
          )}
        </Tile>
      ))}
      {next !== null &&
        (hasMore ? (
          <Page {...{ simulation, end, kind }} first={next} />
        ) : (
          <Button onClick={() => setMore(true)}>Show more</Button>
        ))}
    </>
  );
}

function LossesDialog({ simulation, tally: latest, onClose }: Finished & { onClose: () => void }): JSX.Element {
  // The run may still be going; the list keeps to the battles that had been played when it opened.
  const [{ examples, battles }] = useState(latest);
  const [kind, setKind] = useState<Kind>(examples.loss === null ? 'faint' : 'loss');
  const first = examples[kind];
  return (
    <Dialog title="Watch what went wrong" onClose={onClose}>
      <Segmented label="Which battles" value={kind} options={KINDS} onChange={setKind} />
      <div class="stack tight">
        {first === null ? (
          <p class="muted">That never happened in these {counted(battles, 'battle')}.</p>
        ) : (
          <Page key={kind} {...{ simulation, kind, first }} end={Math.max(battles, first + 1)} />
        )}
      </div>
    </Dialog>
  );
}

export function LossesButton({ disabled, ...finished }: Finished & { disabled: boolean }): JSX.Element {
  return (
    <Opener icon="play" disabled={disabled} dialog={(close) => <LossesDialog {...finished} onClose={close} />}>
      Watch what went wrong
    </Opener>
  );
}
