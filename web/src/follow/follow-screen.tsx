// Keeps up with a battle on a console, from what the player reports of each turn.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { loadBattle, type Battle, type Choices, type Position } from 'tallgrass';
import type { Goal, Report } from 'tallgrass/analysis';
import { listed } from 'tallgrass/formats';
import { Advice } from '../battle/advice.js';
import { AiChoices } from '../battle/ai-odds.js';
import { CommandPanel } from '../battle/commands.js';
import { labelOf } from '../battle/labels.js';
import { LogCard } from '../battle/log.js';
import { Menu } from '../battle/menu.js';
import { PositionDialog } from '../battle/position-dialog.js';
import { sceneOf, type Scene } from '../battle/scene.js';
import { StageView } from '../battle/stage.js';
import { playerPositions } from '../battle/stop.js';
import { PlanCard } from '../plan/plan-card.js';
import { useSolution } from '../plan/use-solution.js';
import { keptDraft } from '../state/drafts.js';
import { isReady, type ReadyFight } from '../state/fight-setup.js';
import { FOLLOWED, type Followed } from '../state/followed.js';
import { checksum } from '../state/history.js';
import { stakesOf } from '../state/stakes.js';
import { packs, packSpecs } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/card.js';
import { Opener } from '../ui/opener.js';
import { Pending } from '../ui/pending.js';
import type { FollowView } from '../work/following.js';
import { useTask } from '../work/use-task.js';
import { span } from '../words.js';
import { addEntry, showFollowed, takeBack } from './actions.js';
import { Ending } from './ending.js';
import { Reporting, type Draft } from './reporting.js';
import { Start } from './start.js';

type Ready = Followed & { fight: ReadyFight };

/** The game shows a foe's HP only as a bar, so it is known only within a range. */
function sceneWithRanges(battle: Battle, { foeHp }: FollowView): Scene {
  const scene = sceneOf(battle);
  const figures = { ...scene.figures };
  for (const { position, least, most } of foeHp) {
    const figure = figures[position];
    if (figure) figures[position] = { ...figure, hpRange: span(least, most) };
  }
  return { ...scene, figures };
}

function choiceText(battle: Battle, { choices }: Report): string {
  const labels = Object.entries(choices).map(([position, choice]) => labelOf(battle, position as Position, choice));
  return labels.length > 0 ? `You chose: ${listed(labels)}` : 'You had no choice';
}

function Arena({ followed, view, isBehind }: { followed: Ready; view: FollowView; isBehind: boolean }): JSX.Element {
  const { fight, order, follower } = followed;
  const { stored, log } = view;
  const rules = packSpecs.value;
  const battle = useMemo(() => loadBattle(stored, packs.value), [stored]);
  const { value: solution } = useSolution(fight);
  const [goal, setGoal] = useState<Goal>();
  const planned = stakesOf(fight, order.length);
  const slotsNow = (numbers: readonly (string | number)[] = []): number[] =>
    numbers.map((number) => order.indexOf(Number(number) - 1) + 1);
  const stakes = {
    ...planned,
    goal: goal ?? planned.goal,
    keep: slotsNow(planned.keep),
    expendable: slotsNow(planned.expendable),
  };

  const draftAt = (count: number): ReturnType<typeof keptDraft<Draft | null>> =>
    keptDraft<Draft | null>(
      'report',
      checksum(JSON.stringify([follower.start[0], follower.entries.slice(0, count)])),
      null,
    );
  const draft = draftAt(follower.entries.length);
  // In a double battle, what the first Pokémon did while the second is being asked.
  const [pending, setPending] = useState<{ at: Battle; choices: Choices }>();
  const chosen = pending?.at === battle ? pending.choices : {};
  const position = playerPositions(battle).find((asked) => !chosen[asked]);
  const begin = (choices: Choices): void => draft.set({ reports: [{ choices }] });
  const finish = (report: Report): void => {
    addEntry({ report });
    draft.forget();
  };
  const last = follower.entries.at(-1);
  const correct = ({ choices }: Report): void => {
    draftAt(follower.entries.length - 1).set({ reports: [{ choices }], isHeld: true });
    takeBack();
  };

  const commands = (): JSX.Element => {
    if (isBehind) return <Pending of={{}}>Working out what fits…</Pending>;
    if (battle.result) return <Ending fight={fight} result={battle.result} />;
    if (draft.value)
      return (
        <Reporting
          followed={follower}
          draft={draft.value}
          choice={choiceText(battle, draft.value.reports[0])}
          onDraft={draft.set}
          onDone={finish}
        />
      );
    if (position)
      return (
        <Menu
          key={position}
          {...{ battle, position, chosen }}
          onChosen={(choices) => setPending({ at: battle, choices })}
          onChoose={begin}
        />
      );
    return (
      <div class="row spread wrap">
        <h2>You have no choice this turn</h2>
        <Button look="primary" onClick={() => begin({})}>
          Report what happened
        </Button>
      </div>
    );
  };
  return (
    <div class="with-sidebar battle-screen follow-screen">
      <div class="stack">
        <div class="row small toolbar">
          <Button icon="undo" disabled={!last} onClick={takeBack}>
            <span class="unseen-on-phone">Undo</span>
          </Button>
          <Opener
            icon="edit"
            disabled={isBehind || battle.request !== 'turn'}
            dialog={(close) => (
              <PositionDialog
                battle={battle}
                packs={packs.value}
                onApply={(edit) => addEntry({ edit })}
                onClose={close}
              />
            )}
          >
            <span class="unseen-on-phone">Edit position</span>
          </Opener>
          <Button
            disabled={!last || !('report' in last)}
            onClick={() => last && 'report' in last && correct(last.report)}
          >
            Correct the last turn
          </Button>
          <span class="grow" />
          <Button icon="close" onClick={() => showFollowed(false)}>
            <span class="unseen-on-phone">Leave</span>
          </Button>
        </div>
        <StageView battle={battle} scene={sceneWithRanges(battle, view)}>
          <p class="small">{log.at(-1)?.story.join(' ') ?? 'Make your choice in the game, and then here.'}</p>
        </StageView>
        <CommandPanel step={`${view.entries} ${isBehind} ${position} ${draft.value === null}`}>
          {commands()}
        </CommandPanel>
      </div>
      <Card title="The odds" busy={isBehind}>
        {position && !isBehind ? (
          <>
            <AiChoices {...{ battle, stored, rules }} followed={follower} />
            <Advice
              {...{ battle, stored, rules, position, chosen, stakes }}
              followed={follower}
              strategy={solution?.strategy}
              onGoal={setGoal}
            />
          </>
        ) : (
          <p class="small muted">{battle.result ? 'The battle is over.' : 'They will be here when it is your move.'}</p>
        )}
      </Card>
      <div class="stack">
        {log.length > 0 && (
          <LogCard>
            {log.flatMap(({ turn, story }) => [
              turn !== null && <p class="eyebrow">Turn {turn}</p>,
              ...story.map((line) => <p>{line}</p>),
            ])}
          </LogCard>
        )}
        <PlanCard {...{ fight, solution }} />
      </div>
    </div>
  );
}

function Following({ followed }: { followed: Ready }): JSX.Element {
  const task = useTask('followView', followed.follower, packSpecs.value);
  if (task.value) return <Arena followed={followed} view={task.value} isBehind={task.busy} />;
  return (
    <div class="stack">
      <Pending of={task}>Taking up the battle…</Pending>
      {task.problem && (
        <div class="row">
          <Button icon="undo" disabled={followed.follower.entries.length === 0} onClick={takeBack}>
            Take back the last step
          </Button>
          <Button onClick={() => showFollowed(false)}>Leave</Button>
        </div>
      )}
    </div>
  );
}

export function FollowScreen(): JSX.Element {
  const { isOpen, battle } = FOLLOWED.value;
  if (!isOpen || !battle || !isReady(battle.fight)) return <Start />;
  return (
    <Following key={checksum(JSON.stringify(battle.follower.start[0]))} followed={{ ...battle, fight: battle.fight }} />
  );
}
