// The workload: uniformly random legal moves and switches, to a result or the turn limit.
import type { Battle, BattleSetup, Dex, PokemonSet } from 'tallgrass';

export const TURN_LIMIT = 1000;
const TEAM_COUNT = 200;

export type Team = PokemonSet[];

/** Plays its next battle, and returns how many turns that took. */
export type Workload = () => number;

const picker = Int32Array.of(1);

/** Both engines choose with this. */
function randomBelow(count: number): number {
  picker[0] = Math.imul(picker[0], 0x41c64e6d) + 0x6073;
  return ((picker[0] >>> 16) * count) >>> 16;
}

export function randomOf<T>(items: readonly T[]): T {
  return items[randomBelow(items.length)];
}

const COMMON_ITEMS = [
  'leftovers',
  'lumberry',
  'sitrusberry',
  'choiceband',
  'scopelens',
  'shellbell',
  'quickclaw',
  'whiteherb',
];

function randomPokemon(dex: Dex): PokemonSet {
  const species = randomOf(dex.species.all);
  const moves = new Set<string>();
  while (moves.size < 4) {
    const { id } = randomOf(dex.moves.all);
    if (id !== 'struggle') moves.add(id);
  }
  const set = { species: species.id, level: 100, moves: [...moves] };
  if (!dex.features.abilities) return set;
  return {
    ...set,
    ability: randomOf(species.abilities),
    item: randomOf(COMMON_ITEMS),
    nature: randomOf(dex.natures.all).id,
  };
}

export function randomTeams(dex: Dex): Team[] {
  return Array.from({ length: TEAM_COUNT }, () => Array.from({ length: 6 }, () => randomPokemon(dex)));
}

/** Battle i is between teams 2i and 2i + 1, wrapping around. */
export function pairings(teams: readonly Team[]): [Team, Team][] {
  const count = teams.length % 2 === 0 ? teams.length / 2 : teams.length;
  return Array.from({ length: count }, (_, i) => [teams[(2 * i) % teams.length], teams[(2 * i + 1) % teams.length]]);
}

export interface Arena {
  readonly dex: Dex;
  readonly pairs: readonly [Team, Team][];
  readonly create: (setup: Omit<BattleSetup, 'game'>) => Battle;
}

export function linkBattles({ pairs, create }: Arena, packs: BattleSetup['packs'] = []): Battle[] {
  return pairs.map(([p1, p2]) => create({ packs, sides: [{ party: p1 }, { party: p2 }] }));
}

/** Each of the game's singles trainers in turn, against the workload's teams at the level of that trainer's lead. */
export function trainerSetups({ dex, pairs }: Arena): Omit<BattleSetup, 'game'>[] {
  const teams = pairs.flat();
  return dex.trainers.all
    .filter(({ doubles }) => !doubles)
    .map(({ id, party: [{ level }] }, index) => {
      const party = teams[index % teams.length].map((set) => ({ ...set, level }));
      return { sides: [{ party }, { trainer: id }] };
    });
}

const options = new Int32Array(32);

function randomChoice(battle: Battle, position: number, partner?: number): number {
  const count = battle.fastOptions(position, options, partner);
  return count === 0 ? 0 : options[randomBelow(count)];
}

/** Plays a battle at random until it ends or `turns` have begun. In a double battle only p1 can be a player. */
export function playRandomly(battle: Battle, turns: number): void {
  while (battle.request !== null && battle.turn < turns) {
    const p1a = randomChoice(battle, 0);
    battle.fastStep(p1a, randomChoice(battle, 1), randomChoice(battle, 2, p1a));
  }
}

/** The battles were checked when they were created; starting each one again, with a new seed, is part of the work. */
export function tallgrassWorkload(battles: readonly Battle[], turnLimit = TURN_LIMIT): Workload {
  let index = 0;
  return () => {
    const battle = battles[index % battles.length];
    battle.restart(Math.imul(++index, 0x9e3779b1) >>> 2);
    playRandomly(battle, turnLimit);
    return battle.turn;
  };
}
