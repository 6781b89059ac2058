import { createBattle, type BattleSetup, type Dex, type Pack } from 'tallgrass';
import type { Calculation, Fighter } from '../state/schema.js';
import { freshSet } from '../team/sets.js';

const UNTOUCHED = { boosts: {}, effects: [] } satisfies Partial<Fighter>;
const FIRST_LEVEL = 30;

/** A member of each party of a fight, by slot from 0, exactly as that fight sets them up. */
export function calculationOf(
  setup: BattleSetup,
  packs: readonly Pack[],
  [own, foe]: readonly [number, number],
): Calculation {
  const battle = createBattle({ ...setup, packs });
  const { doubles, sides, weather } = battle.view();
  return {
    fighters: [
      { ...UNTOUCHED, set: battle.party('p1', { live: true })[own] },
      { ...UNTOUCHED, set: battle.party('p2', { live: true })[foe] },
    ],
    attacker: 0,
    move: 0,
    badges: [...sides[0].badges],
    weather,
    doubles,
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
