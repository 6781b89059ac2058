// The same workload on Showdown's simulator, through its direct Battle API.
import { Battle, toID, type PokemonSet, type Side } from '@pkmn/sim';
import type { Generation } from 'tallgrass';
import { randomOf, TURN_LIMIT, type Team, type Workload } from './workload.js';

function legalChoices({ activeRequest: request, active: [current] }: Side): string[] {
  if (!request) return [];
  const switches = request.side.pokemon.flatMap((pokemon, i) =>
    pokemon.active || pokemon.condition.endsWith(' fnt') ? [] : [`switch ${i + 1}`],
  );
  if (!('active' in request)) return switches;
  const moves = request.active[0].moves.flatMap((move, i) => (move.disabled ? [] : [`move ${i + 1}`]));
  return current.trapped ? moves : [...moves, ...switches];
}

export function playShowdown(
  generation: Generation,
  teams: readonly [Team, Team],
  index: number,
  turns: number,
): Battle {
  // Showdown fills in whatever a set leaves out, though its type asks for every field.
  const [p1, p2] = teams.map((team) => ({ team: structuredClone(team) as unknown as PokemonSet[] }));
  const battle = new Battle({ formatid: toID(`gen${generation}customgame`), seed: `1,2,3,${index & 0xffff}`, p1, p2 });
  while (!battle.ended && battle.turn < turns) {
    const asked = battle.sides.filter(({ activeRequest }) => activeRequest && !activeRequest.wait);
    const choices = asked.map((side) => randomOf(legalChoices(side)) ?? 'default');
    asked.forEach(({ id }, i) => battle.choose(id, choices[i]) || battle.choose(id, 'default'));
  }
  return battle;
}

export function showdownWorkload(generation: Generation, pairs: readonly [Team, Team][]): Workload {
  let index = 0;
  return () => playShowdown(generation, pairs[index % pairs.length], index++, TURN_LIMIT).turn;
}

/** Showdown's one way to copy a battle. */
export function cloneShowdown(battle: Battle): Battle {
  return Battle.fromJSON(battle.toJSON());
}
