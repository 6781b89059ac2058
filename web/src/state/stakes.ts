// What a fight is played for, in the form that the solver, the picker and the adviser take.
import type { PokemonSet } from 'tallgrass';
import { GOALS, type Goal, type StakeOptions } from 'tallgrass/analysis';
import type { ReadyFight } from './fight-setup.js';
import type { Fight } from './schema.js';

export type Mark = NonNullable<Fight['marks']>[string];

export const USUAL_EFFORT = 1_500_000;

/** What each Pokémon's mark is kept under: its name, so that the mark outlasts a new order or a newer save. */
export function markKeys(sets: readonly PokemonSet[]): string[] {
  const names = sets.map(({ nickname, species }) => (nickname ?? species).toLowerCase());
  return names.map((name, i) => `${name}#${names.slice(0, i).filter((other) => other === name).length}`);
}

/** The places in `sets`, from 0, of those that have this mark. */
export function marked({ marks = {} }: Fight, sets: readonly PokemonSet[], mark: Mark): number[] {
  return markKeys(sets).flatMap((key, i) => (marks[key] === mark ? i : []));
}

export function goalsFor({ foe }: ReadyFight): Goal[] {
  return GOALS.filter((goal) => goal !== 'catch' || foe.source === 'wild');
}

export function goalOf(fight: ReadyFight): Goal {
  return goalsFor(fight).find((goal) => goal === fight.goal) ?? GOALS[0];
}

/** `brought` is how many of the party enter. Fewer than all do beside a partner, and then the fainted stay out. */
export function stakesOf(fight: ReadyFight, brought: number): StakeOptions & { goal: Goal } {
  const { party } = fight.team;
  const entering = [...party.keys()].filter((slot) => brought === party.length || party[slot].hp !== 0);
  const numbers = (mark: Mark): number[] =>
    marked(fight, party, mark)
      .map((slot) => entering.indexOf(slot) + 1)
      .filter((number) => number >= 1 && number <= brought);
  return {
    goal: goalOf(fight),
    keep: numbers('keep'),
    expendable: numbers('expendable'),
    useBag: fight.useBag ?? false,
  };
}
