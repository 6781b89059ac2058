import { gameInfo, type Battle, type BattleSetup, type SideSetup } from 'tallgrass';

/**
 * A setup that starts where this battle stands. It has all that a setup can say, which leaves out what the game only
 * remembers: the last moves used, and the items that a trainer has spent.
 */
export function positionOf(battle: Battle, origin: BattleSetup): BattleSetup {
  const view = battle.view();
  const [p1, p2] = view.sides.map(({ party, active, effects, bag }, index): SideSetup => ({
    ...origin.sides[index],
    party: battle.party(index === 0 ? 'p1' : 'p2', { live: true }),
    // A position that stands empty is not given a slot.
    active: active.map(({ slot, boosts, effects }) => (party[slot - 1].hp > 0 ? { slot, boosts, effects } : {})),
    // A setup gives effects on the whole field with p1's.
    ...(gameInfo(view.game).features.sideEffects && {
      effects: index === 0 ? { ...effects, ...view.effects } : effects,
    }),
    ...(index === 0 && view.kind !== 'link' && { bag }),
  }));
  return {
    ...origin,
    sides: [p1, p2],
    // Not the first seed again, which would repeat the luck of the opening turns.
    seed: battle.hash() % 2 ** 32,
    weather: view.weather ?? 'none',
    weatherTurns: view.weatherTurns ?? undefined,
  };
}
