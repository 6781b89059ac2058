// The panel under the stage: whatever the player can do now.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Battle, Choices, Result } from 'tallgrass';
import { HpMeter, StatusChip } from '../team/condition.js';
import { Button } from '../ui/button.js';
import {
  changeSession,
  choose,
  finishScript,
  leaveBattle,
  startBattle,
  stepScript,
  takeOver,
  undo,
  watchAgain,
} from './actions.js';
import { activeName } from './labels.js';
import { Menu } from './menu.js';
import { hasScriptLeft, type Session } from './session.js';
import { playerPositions } from './stop.js';

export const RESULTS: Record<Result, string> = {
  p1: 'You won',
  p2: 'You lost',
  draw: 'A draw',
  fled: 'It ended in an escape',
  caught: 'Caught it',
};

function Transport({ current, isPlaying }: { current: Session; isPlaying: boolean }): JSX.Element {
  const { stop, isRolling } = current;
  const isOver = !hasScriptLeft(current);
  return (
    <div class="row wrap">
      <Button
        look="primary"
        icon={isRolling ? 'pause' : 'play'}
        onClick={() => changeSession({ isRolling: !isRolling })}
      >
        {isRolling ? 'Pause' : 'Play'}
      </Button>
      <Button icon="back" disabled={!stop.previous} onClick={() => undo(current)}>
        Back
      </Button>
      <Button
        icon="forward"
        onClick={() =>
          isPlaying || isOver ? changeSession({ shown: Infinity }) : stepScript({ ...current, isRolling: false })
        }
      >
        Step
      </Button>
      <Button onClick={() => finishScript(current)}>To the end</Button>
      <span class="grow" />
      <Button icon="battle" onClick={() => takeOver(current)}>
        Take over from here
      </Button>
    </div>
  );
}

function Ending({ current, result }: { current: Session; result: Result }): JSX.Element {
  const { setup, bot } = current;
  return (
    <div class="row spread wrap">
      <h2 class="figure">{RESULTS[result]}</h2>
      <div class="row wrap">
        {current.script && (
          <Button icon="back" onClick={() => watchAgain(current)}>
            Watch again
          </Button>
        )}
        {setup && (
          <Button look="primary" onClick={() => startBattle(setup, bot)}>
            {current.script ? 'Play it yourself' : 'Play again'}
          </Button>
        )}
        <Button onClick={leaveBattle}>Another battle</Button>
      </div>
    </div>
  );
}

export interface Deciding {
  current: Session;
  /** The choices made so far at this stop. */
  chosen: Choices;
  /** What led to this stop is still being shown. */
  isPlaying: boolean;
}

type CommandsProps = Deciding & { onChosen: (choices: Choices) => void };

function Content({ current, chosen, isPlaying, onChosen }: CommandsProps): JSX.Element {
  const { battle } = current.stop;
  if (battle.result && !isPlaying) return <Ending current={current} result={battle.result} />;
  if (current.script) return <Transport {...{ current, isPlaying }} />;
  if (isPlaying)
    return (
      <div>
        <Button icon="forward" onClick={() => changeSession({ shown: Infinity })}>
          Skip
        </Button>
      </div>
    );
  const position = playerPositions(battle).find((asked) => !chosen[asked]);
  if (!position)
    return (
      <div>
        <Button look="primary" onClick={() => choose(current, {})}>
          Continue
        </Button>
      </div>
    );
  return (
    <Menu
      key={`${position} ${current.stop.steps.length}`}
      {...{ battle, position, chosen, onChosen }}
      onChoose={(choices) => choose(current, choices)}
    />
  );
}

/** On a phone a double battle's menu is longer than the screen, so the foes stay in view above it. */
function Foes({ battle }: { battle: Battle }): JSX.Element | null {
  const { doubles, result, sides } = battle.view();
  if (!doubles || result) return null;
  return (
    <div class="row foes-in-view tiny" aria-hidden="true">
      {sides[1].active.map(({ position, slot, status }) => {
        const { hp, maxHp } = sides[1].party[slot - 1];
        return (
          <span class="grow stack tight">
            <span class="row tight">
              <strong class="clip">{activeName(battle, position)}</strong> {hp}/{maxHp}
              <StatusChip {...{ hp, status }} />
            </span>
            <HpMeter {...{ hp, maxHp }} />
          </span>
        );
      })}
    </div>
  );
}

interface CommandPanelProps {
  /** Changes whenever the buttons do. */
  step: unknown;
  /** A double click or a held key counts each time. */
  takesRepeats?: boolean;
  children: ComponentChildren;
}

export function CommandPanel({ step, takesRepeats, children }: CommandPanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  // The button that was just pressed is gone, so a keyboard would otherwise start again from the top of the page.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    panel.current?.querySelector<HTMLElement>('button:enabled:not([aria-disabled])')?.focus({ preventScroll: true });
  }, [step]);
  // The second click of a double click, or a key that is held down, would land on the next turn's menu.
  const guard = (event: MouseEvent | KeyboardEvent): void => {
    const isRepeat = 'repeat' in event ? event.repeat && event.key === 'Enter' : event.detail > 1;
    if (!isRepeat || takesRepeats) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <section
      ref={panel}
      class="card stack commands"
      aria-label="Your move"
      onClickCapture={guard}
      onKeyDownCapture={guard}
    >
      {children}
    </section>
  );
}

export function Commands(props: CommandsProps): JSX.Element {
  const {
    current: { stop, script },
    isPlaying,
    chosen,
  } = props;
  const step = useMemo(() => ({}), [stop, script, isPlaying, JSON.stringify(chosen)]);
  return (
    <CommandPanel step={step} takesRepeats={script !== null}>
      {!isPlaying && <Foes battle={stop.battle} />}
      <Content {...props} />
    </CommandPanel>
  );
}
