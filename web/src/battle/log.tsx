import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Card } from '../ui/card.js';
import type { Beat } from './beats.js';
import { chainTo, type Stop } from './stop.js';

function linesOf(beats: readonly Beat[]): JSX.Element[] {
  return beats
    .filter(({ text }) => text)
    .map(({ text, isHeading }) => <p class={isHeading ? 'eyebrow' : undefined}>{text}</p>);
}

export function Log({ stop, shown }: { stop: Stop; shown: number }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const earlier = useMemo(
    () =>
      linesOf(
        chainTo(stop)
          .slice(0, -1)
          .flatMap(({ beats }) => beats),
      ),
    [stop],
  );
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [stop, shown]);
  return (
    <Card title="Log">
      <div ref={box} class="log small" role="log" aria-label="What has happened" tabIndex={0}>
        {[...earlier, ...linesOf(stop.beats.slice(0, shown + 1))]}
      </div>
    </Card>
  );
}
