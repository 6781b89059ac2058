import { useEffect } from 'preact/hooks';
import type { Settings } from '../state/schema.js';
import { settings } from '../state/workspace.js';
import { changeSession, stepScript } from './actions.js';
import type { Beat } from './beats.js';
import { hasScriptLeft, type Session } from './session.js';

/** How long things take, as a multiple of their normal time. */
export const PACE: Record<Settings['speed'], number> = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };

/** Between the turns of a battle that is being watched. */
const PAUSE_MILLISECONDS = 500;

/** Moves the session along in time, and returns the beat that is on show, if one is. */
export function usePlayback(current: Session): Beat | undefined {
  const { stop, shown, isRolling } = current;
  const pace = PACE[settings.value.speed];
  const beat = pace > 0 ? stop.beats[shown] : undefined;
  useEffect(() => {
    const after = (milliseconds: number, act: () => void): (() => void) => {
      const timer = setTimeout(act, milliseconds);
      return () => clearTimeout(timer);
    };
    if (beat) return after(beat.milliseconds * pace, () => changeSession({ shown: shown + 1 }));
    if (shown < stop.beats.length) return changeSession({ shown: Infinity });
    return isRolling && hasScriptLeft(current) ? after(PAUSE_MILLISECONDS, () => stepScript(current)) : undefined;
  }, [current, pace]);
  return beat;
}
