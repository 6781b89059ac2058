import type { ComponentChild, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Card } from '../ui/card.js';
import type { Beat } from './beats.js';
import { chainTo, type Stop } from './stop.js';

function linesOf(beats: readonly Beat[]): JSX.Element[] {
  return beats
    .filter(({ text }) => text)
    .map(({ text, isHeading }) => <p class={isHeading ? 'eyebrow' : undefined}>{text}</p>);
}

/** It keeps its last line in view. */
export function LogCard({ children }: { children: ComponentChild[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [children.length]);
  return (
    <Card title="Log">
      <div ref={box} class="log small" role="log" aria-label="What has happened" tabIndex={0}>
        {children}
      </div>
    </Card>
  );
}

export function Log({ stop, shown }: { stop: Stop; shown: number }): JSX.Element {
  const earlier = useMemo(
    () =>
      linesOf(
        chainTo(stop)
          .slice(0, -1)
          .flatMap(({ beats }) => beats),
      ),
    [stop],
  );
  return <LogCard>{[...earlier, ...linesOf(stop.beats.slice(0, shown + 1))]}</LogCard>;
}
