import type { JSX } from 'preact';
import { Button } from '../ui/button.js';
import { keepingFocus } from '../ui/card.js';
import { Meter } from '../ui/marks.js';

const STAGES = {
  learning: 'Finding the best play',
  writing: 'Writing the plan',
  measuring: 'Testing the plan',
  screening: 'Measuring each Pokémon',
  comparing: 'Comparing teams',
  solving: 'Solving the fight',
};

interface ThinkingProps {
  news?: { stage: keyof typeof STAGES; done: number } | null | undefined;
  isStopped?: boolean | undefined;
  stop: () => void;
}

/** How far a solve or a pick has got, and the way to end it with the best so far. */
export function Thinking({ news, isStopped, stop }: ThinkingProps): JSX.Element {
  const text = isStopped ? 'Finishing' : news ? STAGES[news.stage] : 'Starting';
  const done = news?.done ?? 0;
  return (
    <div class="row grow small thinking">
      <span class="muted">{text}…</span>
      <span class="grow" role="progressbar" aria-label={text} aria-valuenow={Math.round(100 * done)}>
        <Meter share={done} />
      </span>
      <Button disabled={isStopped} onClick={keepingFocus(stop)}>
        Stop
      </Button>
    </div>
  );
}
