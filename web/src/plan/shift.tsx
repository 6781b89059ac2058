import type { JSX } from 'preact';
import { percent } from 'tallgrass/formats';
import { Chip } from '../ui/marks.js';
import { shiftInPoints, signed } from '../words.js';

/** How far a chance has moved since the baseline, in points. */
export function Shift({ before, now, isRisk = false }: { before: number; now: number; isRisk?: boolean }): JSX.Element {
  if (percent(before) === percent(now)) return <Chip>as before</Chip>;
  const points = shiftInPoints(before, now);
  const size = points === null ? (now > before ? 'up' : 'down') : signed(points, 1);
  return <Chip tone={now > before !== isRisk ? 'good' : 'bad'}>{`${size} from ${percent(before)}`}</Chip>;
}
