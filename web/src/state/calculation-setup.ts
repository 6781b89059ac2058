import type { BattleSetup, Dex, SideSetup } from 'tallgrass';
import type { Calculation, Fighter } from './schema.js';

function sideOf({ set, boosts, effects: ids }: Fighter, doubles: boolean, dex: Dex): SideSetup {
  const effects = Object.fromEntries(ids.map((id) => [id, true]));
  // A setup gives Red's screens to the Pokémon, and Emerald's to its side.
  if (!dex.features.sideEffects) return { party: [set], active: [{ slot: 1, boosts, effects }] };
  if (!doubles) return { party: [set], active: [{ slot: 1, boosts }], effects };
  // A partner who changes nothing: its ability could, as Plus does for Minus.
  const partner = { species: set.species, moves: set.moves, ability: 'runaway' };
  return { party: [set, partner], active: [{ slot: 1, boosts }, { slot: 2 }], effects };
}

/** The two Pokémon already on the field. Badges count only outside link battles, and no wild battle is a double. */
export function calculationSetup({ fighters, badges, weather, doubles }: Calculation, dex: Dex): BattleSetup {
  const [p1, p2] = fighters.map((fighter) => sideOf(fighter, doubles, dex));
  const trainer = doubles && badges.length > 0 ? dex.trainers.all[0]?.id : undefined;
  return {
    game: dex.game,
    kind: trainer ? 'trainer' : doubles ? 'link' : 'wild',
    sides: [
      { ...p1, badges },
      { ...p2, trainer },
    ],
    doubles,
    weather: weather ?? undefined,
  };
}
