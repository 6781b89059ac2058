// Seeded teams, for variety in training and testing.
import { argumentCheck as check } from '../core/check.js';
import { LARGEST_SEED } from '../core/check-setup.js';
import type { Dex, MoveInfo, SpeciesInfo } from '../core/dex.js';
import type { Evolution } from '../core/party-rules.js';
import type { PokemonSet } from '../core/setup.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../core/vocabulary.js';
import { learnableMoves } from './between/moves.js';
import { Dice } from './players/dice.js';

/** What kind of team to make. */
export interface RandomTeamOptions {
  /** 1 to 6. Default 6. */
  readonly size?: number | undefined;
  /** Everyone's. Default 100. */
  readonly level?: number | undefined;
}

/** The items that do something in a battle, whoever holds them. */
// prettier-ignore
const HELD_ITEMS = [
  'leftovers', 'lumberry', 'sitrusberry', 'chestoberry', 'salacberry', 'liechiberry', 'petayaberry', 'choiceband',
  'quickclaw', 'kingsrock', 'scopelens', 'focusband', 'brightpowder', 'shellbell', 'whiteherb',
];

/** When one that evolves by a stone, a trade or friendship is taken to have done so. */
const USUAL_EVOLUTION_LEVEL = 35;

/** Those that a Pokémon of this level would be: past any evolution that its level brings, and not ahead of one. */
function speciesAt(dex: Dex, level: number): SpeciesInfo[] {
  const steps = dex.species.all.flatMap(({ id, evolutions }) =>
    evolutions.map((evolution) => ({ from: id, ...evolution })),
  );
  const levelOf = ({ method, parameter }: Evolution): number =>
    method.startsWith('level') ? Number(parameter) : USUAL_EVOLUTION_LEVEL;
  const unfit = new Set(steps.map((step) => (levelOf(step) <= level ? step.from : step.species)));
  const fit = dex.species.all.filter(({ id }) => !unfit.has(id));
  return fit.length > 0 ? fit : [...dex.species.all];
}

function take<T>(items: T[], dice: Dice, suits: (item: T) => boolean = () => true): T[] {
  const suited = items.filter(suits);
  return suited.length === 0 ? [] : items.splice(items.indexOf(dice.pick(suited)), 1);
}

/** An attack of its own type and one of another come first, where it can learn them. */
function movesFor({ id, types, learnset }: SpeciesInfo, level: number, dex: Dex, dice: Dice): string[] {
  const { level: learnt, machines, tutors } = learnableMoves({ species: id, level, moves: [] }, dex);
  const ids = new Set([...learnt, ...machines.map(({ move }) => move), ...tutors]);
  const pool: MoveInfo[] = [...ids].map((move) => dex.moves.get(move));
  const moves = [true, false].flatMap((isOwn) =>
    take(pool, dice, ({ power, type }) => power > 1 && types.includes(type) === isOwn),
  );
  while (moves.length < MOVE_SLOTS && pool.length > 0) moves.push(...take(pool, dice));
  return moves.length > 0
    ? moves.map((move) => move.id)
    : [dex.moves.find(learnset[0]?.[1] ?? '')?.id ?? dex.moves.all[0].id];
}

/**
 * A team of different species, each with moves that it can learn by its level, from machines or from tutors, and one of
 * its own abilities. The same dex, seed and options give the same team.
 */
export function randomTeam(dex: Dex, seed: number, options: RandomTeamOptions = {}): PokemonSet[] {
  const { size = PARTY_SIZE, level = 100 } = check.fields(options, 'options', ['size', 'level']) as RandomTeamOptions;
  const dice = new Dice().reset(check.integer(seed, 'seed', 0, LARGEST_SEED));
  const all = speciesAt(dex, check.integer(level, 'level', 1, 100));
  const unused = [...all];
  const items = HELD_ITEMS.filter((item) => dex.features.heldItems && dex.items.find(item));
  return Array.from({ length: check.integer(size, 'size', 1, PARTY_SIZE) }, () => {
    const [species = dice.pick(all)] = take(unused, dice);
    const [item] = take(items, dice);
    return {
      species: species.id,
      level,
      moves: movesFor(species, level, dex, dice),
      ...(species.abilities.length > 0 && { ability: dice.pick(species.abilities) }),
      ...(dex.features.natures && { nature: dice.pick(dex.natures.all).id }),
      ...(item && { item }),
    };
  });
}
