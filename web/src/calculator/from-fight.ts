import { createBattle, getDex, type BattleSetup, type Dex, type Pack, type PokemonSet } from 'tallgrass';
import type { Calculation, Fighter } from '../state/schema.js';
import { freshSet } from '../team/sets.js';

const UNTOUCHED = { boosts: {}, effects: [] } satisfies Partial<Fighter>;
const FIRST_LEVEL = 30;

/** A member of each party of a fight, by slot from 0, exactly as that fight sets them up. */
export function calculationOf(
  setup: BattleSetup,
  packs: readonly Pack[],
  slots: readonly [number, number],
): Calculation {
  const { kind, doubles, sides } = createBattle({ ...setup, packs }).view();
  const { trainer } = setup.sides[1];
  const [own, foe] = slots.map((place, side): Fighter => {
    const party = setup.sides[side].party ?? getDex(setup.game, packs).trainers.get(trainer ?? '').party;
    const others = party.toSpliced(place, 1);
    return { ...UNTOUCHED, set: party[place], ...(others.length > 0 && { party: { others, place } }) };
  });
  const { weather = null } = setup;
  return {
    fighters: [own, foe],
    attacker: 0,
    move: 0,
    badges: [...sides[0].badges],
    weather,
    doubles,
    origin: { kind, trainer },
  };
}

function isKnown({ species, moves, item, ability }: PokemonSet, dex: Dex): boolean {
  const hasTraits =
    (item === undefined || dex.items.find(item)) && (ability === undefined || dex.abilities.find(ability));
  return Boolean(dex.species.find(species) && moves.every((move) => dex.moves.find(move)) && hasTraits);
}

/**
 * The calculation as far as the packs in force have its Pokémon, with a stand-in for one that they lack. What is stored stays
 * until something is changed, so it comes back with its pack.
 */
export function withinDex(calculation: Calculation, dex: Dex): { calculation: Calculation; lost: string[] } {
  const lost = calculation.fighters.filter(({ set }) => !isKnown(set, dex));
  const [own, foe] = calculation.fighters.map((fighter, side): Fighter => {
    if (lost.includes(fighter)) return firstCalculation(dex).fighters[side];
    const first = fighter.first?.filter((step) => dex.moves.find(step) ?? dex.items.find(step));
    return {
      ...fighter,
      first,
      party: fighter.party?.others.every((set) => isKnown(set, dex)) ? fighter.party : undefined,
    };
  });
  const { origin, attacker } = calculation;
  const isWhole = (foe.party?.others.length ?? 0) === (calculation.fighters[1].party?.others.length ?? 0);
  const hasOrigin = origin?.trainer === undefined || (isWhole && dex.trainers.find(origin.trainer));
  const move = Math.min(calculation.move, [own, foe][attacker].set.moves.length - 1);
  return {
    calculation: { ...calculation, fighters: [own, foe], move, origin: hasOrigin ? origin : undefined },
    lost: lost.map(({ set }) => set.nickname ?? set.species),
  };
}

/** Something to start from: two starters, if the game has them. */
export function firstCalculation(dex: Dex): Calculation {
  const [own, foe] = (dex.generation === 1 ? ['wartortle', 'charmeleon'] : ['marshtomp', 'combusken']).map(
    (species): Fighter => {
      return { ...UNTOUCHED, set: freshSet(dex, dex.species.find(species)?.id, FIRST_LEVEL) };
    },
  );
  const powers = own.set.moves.map((move) => dex.moves.get(move).power);
  return {
    fighters: [own, foe],
    attacker: 0,
    move: powers.indexOf(Math.max(...powers)),
    badges: [],
    weather: null,
    doubles: false,
  };
}
