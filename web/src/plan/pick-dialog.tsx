// Picks the team for a fight from the party and the boxes, and says what to change in the game.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Tally } from 'tallgrass/analysis';
import { listed, percent, teamMembers } from 'tallgrass/formats';
import { attempt } from '../attempt.js';
import { useDex } from '../state/dex.js';
import { capOf, runOf, type ReadyFight } from '../state/fight-setup.js';
import { change } from '../state/history.js';
import { PARTY_SIZE } from '../state/schema.js';
import { goalOf, marked, USUAL_EFFORT, type Mark } from '../state/stakes.js';
import { changeFight, packs, packSpecs, RECORDS } from '../state/workspace.js';
import { Identity, Kit, Lineup } from '../team/summary.js';
import { Button } from '../ui/button.js';
import { Check, toggled } from '../ui/choices.js';
import { Dialog } from '../ui/dialog.js';
import { Note } from '../ui/marks.js';
import type { Input, Output } from '../work/protocol.js';
import { useLongTask } from '../work/use-long-task.js';
import { nameOf } from '../words.js';
import { Changes } from './checklist.js';
import { withPicked } from './picked-team.js';
import { Thinking } from './thinking.js';
import { useSolution } from './use-solution.js';

/** A pick solves many teams, so it gets this many times the effort of one solve. */
const SOLVES = 4;
/** Left off the list of things to do, since the Plan screen says who leads and may choose another. */
const LEAD_CHANGE = /^Put (?!away ).+ first\.$/;

function oddsText({ flawless, wins, battles }: Tally): string {
  return `${percent(flawless / battles)} to lose nobody, ${percent(wins.p1 / battles)} to win`;
}

interface PickedProps {
  picked: Output<'pick'>;
  fight: ReadyFight;
  children: ComponentChildren;
}

function Picked({ picked: { party, members, changes, before, solution }, fight, children }: PickedProps): JSX.Element {
  // The pick spends little on the party as it stands, so the Plan screen's own answer is the fairer.
  const standing = useSolution(fight).value?.odds ?? before;
  return (
    <>
      <Note>
        <strong>{oddsText(solution.odds)}.</strong> As your party stands: {oddsText(standing)}.
      </Note>
      <section class="stack tight">
        <h3 class="eyebrow">What to change in the game</h3>
        {changes.length > 0 ? <Changes changes={changes} /> : <p class="small">Nothing.</p>}
      </section>
      {children}
      <ol class="tiles picked-party">
        {party.map((set, slot) => (
          <li class="stack tight">
            <Identity set={set} />
            <Kit set={set} />
            <span class="tiny muted">{members[slot].role}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

interface PickingProps {
  fight: ReadyFight;
  input: Input<'pick'>;
  onUse: (picked: Output<'pick'>) => void;
}

function Picking({ fight, input, onUse }: PickingProps): JSX.Element {
  const task = useLongTask('pick', input, packSpecs.value);
  const { value: picked, problem, news } = task;
  if (problem) return <Note tone="bad">{problem}</Note>;
  if (!picked) {
    return (
      <>
        <Thinking {...task} />
        {news?.best && (
          <p class="row wrap small">
            <Lineup party={news.best.party} /> The best so far: {oddsText(news.best.odds)}.
          </p>
        )}
      </>
    );
  }
  return (
    <Picked {...{ picked, fight }}>
      <div class="row wrap">
        <Button look="primary" onClick={() => onUse(picked)}>
          Use this team
        </Button>
        {task.isStopped && <Button onClick={task.restart}>Think again</Button>}
        <span class="tiny muted">The fight is then solved afresh, so the odds and the lead can differ.</span>
      </div>
    </Picked>
  );
}

export function PickDialog({ fight, onClose }: { fight: ReadyFight; onClose: () => void }): JSX.Element {
  const dex = useDex();
  const { team, seed, useBag, effort = USUAL_EFFORT } = fight;
  const { dayCare = [] } = team;
  const boxes = team.boxes.flatMap((box, i) => (box.length > 0 ? i + 1 : []));
  const [excludeBoxes, setExcluded] = useState<number[]>([]);
  const [usesDayCare, setUsesDayCare] = useState(true);
  const [hasBegun, setBegun] = useState(false);
  const { value: input, problem } = useMemo(() => {
    const members = teamMembers(team);
    const sets = members.map(({ set }) => set);
    const places = (mark: Mark): string[] =>
      marked(fight, sets, mark)
        .slice(0, PARTY_SIZE)
        .map((i) => members[i].place);
    const stakes = { goal: goalOf(fight), keep: places('keep'), expendable: places('expendable'), useBag };
    return attempt(() => ({
      team,
      run: runOf(fight, packs.value),
      cap: capOf(fight, dex),
      ...stakes,
      excludeBoxes,
      exclude: usesDayCare ? [] : members.flatMap(({ set, place }) => (dayCare.includes(set) ? place : [])),
      seed,
      effort: SOLVES * effort,
    }));
  }, [fight, excludeBoxes, usesDayCare]);
  const use = (picked: Output<'pick'>): void => {
    change('the picked team', () => {
      changeFight({ team: withPicked(team, picked) });
      RECORDS.checklist.set(picked.changes.filter((text) => !LEAD_CHANGE.test(text)));
    });
    onClose();
  };
  return (
    <Dialog title="Pick my team" onClose={onClose}>
      {problem && <Note tone="bad">{problem}</Note>}
      {hasBegun && input ? (
        <Picking {...{ fight, input }} onUse={use} />
      ) : (
        <>
          <p class="small muted">
            It picks from your {teamMembers(team).length} Pokémon, with the moves, TMs and items that you have, under
            your rules.
            {boxes.length + dayCare.length > 0 && ' Untick those who cannot come, such as a box of the fallen.'}
          </p>
          {boxes.map((box) => (
            <Check
              checked={!excludeBoxes.includes(box)}
              onChange={(isIn) => setExcluded(toggled(boxes, excludeBoxes, box, !isIn))}
            >
              Box {box}, with {team.boxes[box - 1].length} Pokémon
            </Check>
          ))}
          {dayCare.length > 0 && (
            <Check checked={usesDayCare} onChange={setUsesDayCare}>
              The Day Care, with {listed(dayCare.map((set) => nameOf(set, dex)))}
            </Check>
          )}
          <div>
            <Button look="primary" disabled={!input} onClick={() => setBegun(true)}>
              Find the best team
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
