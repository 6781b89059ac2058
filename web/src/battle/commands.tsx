// The panel under the stage: whatever the player can do now.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Choices, Result } from 'tallgrass';
import { Button } from '../ui/button.js';
import { Menu } from './menu.js';
import {
  changeSession,
  choose,
  finishScript,
  hasScriptLeft,
  leaveBattle,
  startBattle,
  stepScript,
  undo,
  type Session,
} from './session.js';
import { chainTo, playerPositions } from './stop.js';

const RESULTS: Record<Result, string> = {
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
      <Button icon="battle" onClick={() => changeSession({ script: null })}>
        Take over from here
      </Button>
    </div>
  );
}

function Ending({ current, result }: { current: Session; result: Result }): JSX.Element {
  const [first] = chainTo(current.stop);
  return (
    <div class="row spread wrap">
      <h2 class="figure">{RESULTS[result]}</h2>
      <div class="row wrap">
        {current.script && (
          <Button icon="back" onClick={() => changeSession({ stop: first, shown: 0, isRolling: true })}>
            Watch again
          </Button>
        )}
        <Button look="primary" onClick={() => startBattle(first.setup, current.bot)}>
          {current.script ? 'Play it yourself' : 'Play again'}
        </Button>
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
  return <Menu key={position} {...{ current, position, chosen, onChosen }} />;
}

export function Commands(props: CommandsProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  // The button that was just pressed is gone, so a keyboard would otherwise start again from the top of the page.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    panel.current?.querySelector<HTMLElement>('button:enabled')?.focus({ preventScroll: true });
  }, [props.current.stop, props.current.script, props.isPlaying, JSON.stringify(props.chosen)]);
  return (
    <section ref={panel} class="card stack commands" aria-label="Your move">
      <Content {...props} />
    </section>
  );
}
