// Scenarios with round figures. Unless a test says otherwise everyone is a Mew with no ability to speak of, 320 HP and
// 100 in each stat, so a move of power P does 0.84 × P + 2. Speed falls in position order: p1a, p2a, p1b, p2b.
import { scenario, type Scenario, type ScenarioSetup } from '../../testing/index.js';
import type { Boosts, Effects, PokemonSet } from '../../games/emerald/index.js';

/** Changes to the usual Pokémon. `boosts` and `effects` are for one that leads, and `side` is its side's effects. */
type Part = Partial<PokemonSet> & { boosts?: Boosts; effects?: Effects; side?: Effects };
type Rest = Omit<ScenarioSetup, 'p1' | 'p2'> & { game?: string };

function cast(parts: Part | Part[], side: number, positions: number) {
  const members = [parts].flat();
  const party = members.map((part, slot) => {
    const stats = { hp: 320, atk: 100, def: 100, spa: 100, spd: 100, spe: 200 - 10 * (side + 2 * slot), ...part.stats };
    const set = Object.entries(part).filter(([key]) => !['boosts', 'effects', 'side'].includes(key));
    return { species: 'Mew', ability: 'Pickup', ...Object.fromEntries(set), stats };
  });
  const leads = members.slice(0, positions).map(({ boosts, effects }) => ({ boosts, effects }));
  const isPlaced = leads.some(({ boosts, effects }) => boosts ?? effects);
  return { party, effects: members[0].side, active: isPlaced ? leads : undefined };
}

export function duel(
  p1: Part | Part[] = {},
  p2: Part | Part[] = {},
  { game = 'emerald', ...rest }: Rest = {},
): Scenario {
  return scenario(game, { p1: cast(p1, 0, 1), p2: cast(p2, 1, 1), ...rest });
}

export function doubles(
  p1: Part[] = [{}, {}],
  p2: Part[] = [{}, {}],
  { game = 'emerald', ...rest }: Rest = {},
): Scenario {
  return scenario(game, { p1: cast(p1, 0, 2), p2: cast(p2, 1, 2), doubles: true, ...rest });
}

/** Each amount of HP that a position lost in these lines. */
export function losses(lines: readonly string[], position = 'p2a'): number[] {
  return lines.filter((line) => line.startsWith(`damage ${position} `)).map((line) => Number(line.split(' ')[2]));
}

/** The HP that p1's move takes from p2 at the best roll. */
export function damage(move: string, p1: Part = {}, p2: Part = {}, rest: Rest = {}): number {
  return losses(duel(p1, p2, rest).play({ p1: move }))[0] ?? 0;
}

/** The lines of several turns that are all the same. */
export function turns(battle: Scenario, count: number, ...turn: Parameters<Scenario['play']>): string[][] {
  return Array.from({ length: count }, () => battle.play(...turn));
}

/** Who moved, in order. */
export function movers(lines: readonly string[]): string[] {
  return lines.filter((line) => line.startsWith('move ')).map((line) => line.split(' ')[1]);
}
