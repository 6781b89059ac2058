// The solver beside the best possible play, in fights small enough to solve exactly by value iteration.
import { createBattle, type Battle, type BattleSetup, type BattleView, type Dex, type PokemonSet } from 'tallgrass';
import { simulate, solve, turnOdds } from 'tallgrass/analysis';
import type { Bench, Figures } from './sections.js';

const FIGHTS = 10;
const EFFORT = 300_000;
const BATTLES = 100_000;
const MOST_POSITIONS = 400;
/** A fight counts only if `greedy` is this far from both certain success and certain failure. */
const INTEREST = 0.1;
const HP = 9;
const SWEEPS = 200;

const ATTACKS = [
  'Tackle',
  'Quick Attack',
  'Water Gun',
  'Vine Whip',
  'Peck',
  'Rock Throw',
  'Slam',
  'Mega Kick',
  'Karate Chop',
  'Sonic Boom',
];
const TRICKS = ['Thunder Wave', 'Poison Powder', 'Reflect', 'Super Fang', 'Ember', 'Bite'];
const SPECIES = ['Rattata', 'Geodude', 'Squirtle', 'Bulbasaur', 'Pidgey', 'Mankey', 'Gastly', 'Vulpix', 'Sandshrew'];

/** Two Pokémon against a trainer's one, all of them hurt. */
function smallFight({ game }: Bench, dex: Dex, seed: number): BattleSetup {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const pick = <T>(items: readonly T[]): T => items[((state = Math.imul(state, 0x2c9277b5) + 1) >>> 16) % items.length];
  const pokemon = (level: number, second: readonly string[]): PokemonSet => ({
    species: pick(SPECIES),
    level,
    hp: HP,
    moves: [...new Set([pick(ATTACKS), pick(second)])],
  });
  const trainer = dex.trainers.all.find(({ items, doubles }) => items.length === 0 && !doubles)?.id;
  return {
    game,
    sides: [{ party: [pokemon(5, TRICKS), pokemon(5, ATTACKS)] }, { trainer, party: [pokemon(5, ATTACKS)] }],
  };
}

/** A position apart from its PP and its turn, neither of which runs out in so short a fight. */
function keyOf({ request, sides }: BattleView): string {
  const parts = sides.map(({ party, active: [{ slot, boosts, effects, stats }], effects: screens }) => [
    party.map(({ hp, status }) => [hp, status]),
    [slot, boosts, effects, stats, screens],
  ]);
  return JSON.stringify([request, parts]);
}

/** The best chance to win with nobody fainting, knowing the foe's exact HP, or null if there are too many positions. */
function bestPossible(start: Battle): number | null {
  const [LOST, WON] = [0, 1];
  const battles = [start, start, start];
  const numbers = new Map([[keyOf(start.view()), 2]]);
  const numberOf = (battle: Battle): number => {
    const view = battle.view();
    if (view.sides[0].party.some(({ hp }) => hp === 0)) return LOST;
    if (battle.result !== null) return battle.result === 'p1' ? WON : LOST;
    const key = keyOf(view);
    if (!numbers.has(key)) numbers.set(key, battles.push(battle) - 1);
    return numbers.get(key) ?? LOST;
  };
  const choices: [next: number, chance: number][][][] = [[], []];
  for (let position = 2; position < battles.length; position++) {
    if (battles.length > MOST_POSITIONS) return null;
    const battle = battles[position];
    const outcomesOf = (p1a: string): [number, number][] =>
      turnOdds(battle, { p1a }).outcomes.map((outcome) => [numberOf(outcome.battle()), outcome.chance]);
    choices.push(battle.options('p1a').map(outcomesOf));
  }
  const values = battles.map((_, position) => Number(position === WON));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let position = battles.length - 1; position >= 2; position--) {
      const worths = choices[position].map((outcomes) =>
        outcomes.reduce((sum, [next, chance]) => sum + chance * values[next], 0),
      );
      values[position] = Math.max(...worths);
    }
  }
  return values[2];
}

export function smallFights(bench: Bench): Figures {
  const gaps: number[] = [];
  for (let seed = 0; gaps.length < FIGHTS; seed++) {
    const setup = smallFight(bench, bench.dex, seed);
    const greedy = simulate({ setup }, 2000).flawless / 2000;
    const best = greedy > INTEREST && greedy < 1 - INTEREST ? bestPossible(createBattle(setup)) : null;
    if (best === null) continue;
    const solution = solve(setup, { goal: 'flawless', keepOrder: true, effort: EFFORT });
    const reached = solution.exact?.flawless ?? simulate(solution, BATTLES).flawless / BATTLES;
    gaps.push(best - reached);
    console.error(
      `fight ${seed}: greedy ${greedy.toFixed(3)} best ${best.toFixed(4)} solver ${reached.toFixed(4)}${solution.exact ? ' exact' : ''}`,
    );
  }
  return {
    smallFights: FIGHTS,
    widestGapFromBest: Math.max(...gaps),
    meanGapFromBest: gaps.reduce((a, b) => a + b) / FIGHTS,
  };
}
