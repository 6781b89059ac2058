import type { JSX } from 'preact';
import { percent } from 'tallgrass/formats';
import { Chip } from '../ui/marks.js';
import { signed } from '../words.js';

/** How far a chance has moved since the baseline, in points. */
export function Shift({ before, now, isRisk = false }: { before: number; now: number; isRisk?: boolean }): JSX.Element {
  const points = (Math.round(1000 * now) - Math.round(1000 * before)) / 10;
  const tone = points === 0 ? undefined : points > 0 !== isRisk ? 'good' : 'bad';
  return <Chip tone={tone}>{points === 0 ? 'as before' : `${signed(points, 1)} from ${percent(before)}`}</Chip>;
}
