// One random attack, and its damage according to each calculator.
import * as peer from '@smogon/calc';
import { damageOdds } from '../../src/analysis/index.js';
import type { Dice } from '../../src/analysis/players/dice.js';
import {
  createBattle,
  type BattleSetup,
  type Boosts,
  type Dex,
  type MoveInfo,
  type PokemonSet,
  type Stats,
  type Weather,
} from '../../src/entries/index.js';

export interface Fighter {
  readonly set: PokemonSet;
  readonly boosts: Boosts;
}

export interface Matchup {
  readonly dex: Dex;
  readonly attacker: Fighter;
  readonly defender: Fighter;
  readonly move: MoveInfo;
  readonly screen: 'reflect' | 'lightscreen' | null;
  readonly weather: Weather | undefined;
}

/** The distinct amounts of damage, in order: for an ordinary hit, and for a critical one. */
export type Amounts = readonly [ordinary: readonly number[], critical: readonly number[]];

const WEATHERS = { raindance: 'Rain', sunnyday: 'Sun', sandstorm: 'Sand', hail: 'Hail' } as const;
const ITEMS = [
  'choiceband',
  'charcoal',
  'mysticwater',
  'blackbelt',
  'silkscarf',
  'seaincense',
  'leftovers',
  'thickclub',
  'lightball',
  'souldew',
];

function randomFighter(dice: Dice, dex: Dex, level: number, move: string): Fighter {
  const species = dice.pick(dex.species.all);
  const spread = (stats: readonly string[], most: number): Stats =>
    Object.fromEntries(stats.map((stat) => [stat, dice.below(most + 1)]));
  const others = dex.stats.filter((stat) => stat !== 'hp');
  const boosts = Object.fromEntries(others.filter(() => dice.below(5) === 0).map((stat) => [stat, dice.below(13) - 6]));
  const common = { species: species.id, level, moves: [move] };
  const status =
    dice.below(8) === 0 && !species.types.includes('fire') && !species.abilities.includes('waterveil')
      ? 'brn'
      : undefined;
  if (dex.features.dvs) return { boosts, set: { ...common, status, dvs: spread(others, 15) } };
  const traits = {
    ability: dice.pick(species.abilities),
    nature: dice.pick(dex.natures.all).id,
    item: dice.below(2) ? dice.pick(ITEMS) : undefined,
  };
  return { boosts, set: { ...common, ...traits, status, ivs: spread(dex.stats, 31), evs: spread(dex.stats, 85) } };
}

export function randomMatchup(dice: Dice, dex: Dex): Matchup {
  const move = dice.pick(dex.moves.all.filter(({ power }) => power > 0));
  const level = dice.below(2) ? 100 : 5 + dice.below(96);
  const [attacker, defender] = [0, 1].map(() => randomFighter(dice, dex, level, move.id));
  const screen = dice.pick([null, null, null, null, 'reflect', 'lightscreen'] as const);
  const weather =
    dex.features.weather && dice.below(3) === 0 ? dice.pick(Object.keys(WEATHERS) as Weather[]) : undefined;
  return { dex, attacker, defender, move, screen, weather };
}

export function ourOdds({
  dex: { game, features },
  attacker,
  defender,
  screen,
  weather,
}: Matchup): ReturnType<typeof damageOdds> {
  const effects = screen ? { [screen]: true } : undefined;
  const sides: BattleSetup['sides'] = [
    { party: [attacker.set], active: [{ boosts: attacker.boosts }] },
    {
      party: [defender.set],
      active: [{ boosts: defender.boosts, effects: features.sideEffects ? undefined : effects }],
      effects: features.sideEffects ? effects : undefined,
    },
  ];
  return damageOdds(createBattle({ game, weather, sides }), 1);
}

function peerPokemon({ set, boosts }: Fighter, dex: Dex): peer.Pokemon {
  const dvs = set.dvs && Object.fromEntries(Object.entries(set.dvs).map(([stat, dv]) => [stat, 2 * dv]));
  return new peer.Pokemon(dex.generation, dex.species.get(set.species).name, {
    level: set.level,
    status: set.status,
    boosts,
    ivs: dvs ?? set.ivs,
    evs: set.evs,
    ability: set.ability && dex.abilities.get(set.ability).name,
    nature: set.nature && dex.natures.get(set.nature).name,
    item: set.item && dex.items.get(set.item).name,
  });
}

export function peerAmounts({ dex, attacker, defender, move, screen, weather }: Matchup): Amounts {
  const generation = dex.generation;
  const [ordinary, critical] = [false, true].map((isCrit) => {
    const attack = new peer.Move(generation, move.name, { isCrit, overrides: { willCrit: false, multihit: 1 } });
    const field = new peer.Field({
      weather: weather && WEATHERS[weather],
      defenderSide: { isReflect: screen === 'reflect', isLightScreen: screen === 'lightscreen' },
    });
    const { damage } = peer.calculate(
      generation,
      peerPokemon(attacker, dex),
      peerPokemon(defender, dex),
      attack,
      field,
    );
    return [...new Set([damage].flat(2))];
  });
  return [ordinary, critical];
}
