// A battle as a chain of the points where the player chooses. A stop never changes, so undoing is going back a link.
import type { Battle, Choices, Position } from 'tallgrass';
import { editBattle, type PositionEdit } from 'tallgrass/analysis';
import type { Step } from '../state/battles.js';
import { beatsOf, type Beat } from './beats.js';
import { sceneOf, sideOf } from './scene.js';

export interface Stop {
  readonly battle: Battle;
  /** Every answer and edit since the first stop. */
  readonly steps: readonly Step[];
  /** What has happened since the stop before. */
  readonly beats: readonly Beat[];
  readonly previous: Stop | null;
}

/** The answer to the battle as it now is, after this many; null if there is none to give. */
export type Answerer = (battle: Battle, count: number) => Choices | null;

/** Two Pokémon that are locked into their moves can go on for ever. */
const MOST_UNASKED = 50;

export function playerPositions({ asked }: Battle): Position[] {
  return asked.filter((position) => sideOf(position) === 'p1');
}

export function firstStop(battle: Battle): Stop {
  const beats = beatsOf(battle.opening(), battle, { ...sceneOf(battle), figures: {} });
  return { battle, steps: [], beats, previous: null };
}

/** Carries on from a position that the player has edited. Throws if the engine refuses it. */
export function editedStop(previous: Stop, edit: PositionEdit): Stop {
  const battle = editBattle(previous.battle, edit);
  const beat = { text: 'You edit the position.', scene: sceneOf(battle), motions: {}, milliseconds: 0 };
  return { battle, steps: [...previous.steps, { edit }], beats: [beat], previous };
}

/** Plays one answer, and then on until the player is asked again. Throws if an answer is not legal. */
export function nextStop(previous: Stop, answerer: Answerer): Stop {
  const battle = previous.battle.clone();
  const steps = [...previous.steps];
  const beats: Beat[] = [];
  for (let count = 0; count < MOST_UNASKED && battle.request !== null; count++) {
    const choices = count > 0 && playerPositions(battle).length > 0 ? null : answerer(battle, steps.length);
    if (choices === null) break;
    const before = battle.clone();
    beats.push(...beatsOf(battle.step(choices), before, sceneOf(before)));
    steps.push({ choices });
  }
  return { battle, steps, beats, previous };
}

/** The stop after this one in a battle whose steps are known. */
export function stopAfter(stop: Stop, script: readonly Step[]): Stop {
  const step = script[stop.steps.length];
  if ('edit' in step) return editedStop(stop, step.edit);
  return nextStop(stop, (_, count) => {
    const next = script.at(count);
    return next && 'choices' in next ? next.choices : null;
  });
}

/** The stops up to this one, oldest first. */
export function chainTo(last: Stop): Stop[] {
  const chain = [];
  for (let stop: Stop | null = last; stop; stop = stop.previous) chain.push(stop);
  return chain.reverse();
}
