// A battle as a chain of the points where the player chooses. A stop never changes, so undoing is going back a link.
import { createBattle, type Battle, type BattleSetup, type Choices, type Position } from 'tallgrass';
import { beatsOf, type Beat } from './beats.js';
import { sceneOf, sideOf } from './scene.js';

export interface Stop {
  readonly battle: Battle;
  /** What the answers were given to. Editing the position starts a new one. */
  readonly setup: BattleSetup;
  readonly answers: readonly Choices[];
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

export function firstStop(setup: BattleSetup): Stop {
  const battle = createBattle(setup);
  const beats = beatsOf(battle.opening(), battle, { ...sceneOf(battle), figures: {} });
  return { battle, setup, answers: [], beats, previous: null };
}

/** Carries on from a position that the player has typed in. */
export function editedStop(previous: Stop, setup: BattleSetup): Stop {
  const battle = createBattle(setup);
  const beat = {
    text: 'You edit the position. Turns count from here.',
    scene: sceneOf(battle),
    motions: {},
    milliseconds: 0,
  };
  return { battle, setup, answers: [], beats: [beat], previous };
}

/** Plays one answer, and then on until the player is asked again. Throws if an answer is not legal. */
export function nextStop(previous: Stop, answerer: Answerer): Stop {
  const battle = previous.battle.clone();
  const answers = [...previous.answers];
  const beats: Beat[] = [];
  for (let steps = 0; steps < MOST_UNASKED && battle.request !== null; steps++) {
    const answer = steps > 0 && playerPositions(battle).length > 0 ? null : answerer(battle, answers.length);
    if (answer === null) break;
    const before = battle.clone();
    beats.push(...beatsOf(battle.step(answer), before, sceneOf(before)));
    answers.push(answer);
  }
  return { battle, setup: previous.setup, answers, beats, previous };
}

/** The stops up to this one, oldest first. */
export function chainTo(last: Stop): Stop[] {
  const chain = [];
  for (let stop: Stop | null = last; stop; stop = stop.previous) chain.push(stop);
  return chain.reverse();
}
