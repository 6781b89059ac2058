// Turns events into moments to show, one after another. The events set the order; this adds only the animations.
import type { Battle, BattleEvent, Position } from 'tallgrass';
import { narrator } from 'tallgrass/formats';
import { sceneAfter, subjectOf, type Scene } from './scene.js';

export type Motion = 'enter' | 'attack' | 'struck' | 'hurt' | 'rise' | 'fall' | 'faint';

export interface Beat {
  /** A line for the log, or null while the last one stays up. */
  readonly text: string | null;
  /** The line starts a turn. */
  readonly isHeading?: boolean;
  readonly scene: Scene;
  readonly motions: { readonly [position in Position]?: Motion };
  /** The type of the move being animated. */
  readonly type?: string | undefined;
  /** At normal speed. */
  readonly milliseconds: number;
}

const READING = 900;
const ANNOUNCING = 550;
const ANIMATING = 420;

/** After an announcement, these mean that the move came to nothing, so it is not animated. */
const DUDS: readonly BattleEvent['type'][] = ['miss', 'fail', 'noeffect', 'blocked'];

function motionOf(event: BattleEvent): Motion | null {
  if (event.type === 'boost') return event.change > 0 ? 'rise' : event.change < 0 ? 'fall' : null;
  const motions: Partial<Record<BattleEvent['type'], Motion>> = {
    switch: 'enter',
    damage: 'hurt',
    heal: 'rise',
    levelup: 'rise',
    status: 'fall',
    faint: 'faint',
  };
  return motions[event.type] ?? null;
}

/** `before` is the battle as it was before these events, and `start` what the stage showed then. */
export function beatsOf(events: readonly BattleEvent[], before: Battle, start: Scene): Beat[] {
  const narrate = narrator(before);
  const beats: Beat[] = [];
  let scene = start;
  for (const [i, event] of events.entries()) {
    const text = narrate(event);
    if (text === null) continue;
    const [subject, motion] = [subjectOf(event, scene), motionOf(event)];
    scene = sceneAfter(scene, event);
    const milliseconds = event.type === 'turn' ? 0 : event.type === 'move' ? ANNOUNCING : READING;
    beats.push({
      text,
      isHeading: event.type === 'turn',
      scene,
      motions: subject && motion ? { [subject]: motion } : {},
      milliseconds,
    });
    if (event.type !== 'move' || DUDS.includes(events[i + 1]?.type)) continue;
    const motions = { [event.target ?? event.position]: 'struck', [event.position]: 'attack' } as const;
    beats.push({ text: null, scene, motions, type: before.dex.moves.find(event.move)?.type, milliseconds: ANIMATING });
  }
  return beats;
}
