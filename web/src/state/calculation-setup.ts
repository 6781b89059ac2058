import type { BattleSetup, GameId, PokemonSet } from 'tallgrass';
import type { PositionEdit, SideEdit } from 'tallgrass/analysis';
import type { Calculation, Fighter } from './schema.js';

/** What the library pairs up, without its packs. */
export interface CalculationPosition {
  readonly setup: BattleSetup;
  readonly edit: PositionEdit;
}

/** Its HP and status go in the edit, as the command's flags do: they came about while it was out. */
function sideOf({
  set,
  boosts,
  effects,
  party: { others, place } = { others: [], place: 0 },
}: Fighter): [PokemonSet[], SideEdit] {
  const { hp, status, sleepTurns, ...rest } = set;
  const slot = Math.min(place, others.length) + 1;
  const member = { hp, status, sleepTurns, boosts, effects: Object.fromEntries(effects.map((id) => [id, true])) };
  return [others.toSpliced(place, 0, rest), { out: [slot], party: { [slot]: member } }];
}

export function positionOf(
  { fighters, badges, weather, doubles, origin }: Calculation,
  game: GameId,
): CalculationPosition {
  const [[own, p1], [foe, p2]] = fighters.map(sideOf);
  const fits = origin?.kind === 'wild' ? !doubles : origin?.kind !== 'link' || badges.length === 0;
  const { kind, trainer } = (fits && origin) || { kind: 'trainer' as const };
  return {
    setup: {
      game,
      kind,
      doubles,
      sides: [
        { party: own, badges },
        { party: foe, trainer, ...(kind === 'wild' && { random: true }) },
      ],
    },
    edit: { p1, p2, weather: weather === 'none' ? null : (weather ?? undefined) },
  };
}
