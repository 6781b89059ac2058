import { replayBattle, type Example, type PlayedFight, type Simulation, type Tally } from '../../analysis/index.js';
import { createBattle, loadBattle } from '../../index.js';
import { storyteller } from '../narration.js';
import type { Terminal } from '../terminal.js';

const DESCRIPTIONS: Record<Example, string> = {
  win: 'was won',
  loss: 'was lost',
  draw: 'was drawn',
  faint: 'cost a Pokémon',
};

/** One battle of a run, told in full. Its number and seed are null if there was none of the kind. */
export interface Shown {
  readonly battle: number | null;
  readonly seed: number | null;
  readonly lines: readonly string[];
}

export function tellFight({ setup, position, choices }: PlayedFight, terminal: Terminal): string[] {
  const battle = position ? loadBattle(position, setup.packs) : createBattle(setup);
  const narrate = storyteller(battle, terminal);
  return [...narrate(battle.opening()), ...choices.flatMap((choice) => narrate(battle.step(choice)))];
}

export function showExample(simulation: Simulation, tally: Tally, example: Example, terminal: Terminal): Shown {
  const index = tally.examples[example];
  if (index === null)
    return { battle: null, seed: null, lines: [`No battle ${DESCRIPTIONS[example]}, so there is none to show.`] };
  const fights = replayBattle(simulation, index);
  const seed = fights[0].setup.seed ?? 0;
  const story = fights.flatMap((fight) => ['', ...tellFight(fight, terminal)]);
  return { battle: index, seed, lines: [`The first battle that ${DESCRIPTIONS[example]} had seed ${seed}:`, ...story] };
}
