// A step as a recording's `expect` describes it.
import {
  gameInfo,
  type ActiveView,
  type Battle,
  type BattleEvent,
  type BattleView,
  type MoveView,
  type PokemonView,
} from 'tallgrass';

export interface Step {
  /** The battle after its opening. */
  start: BattleView;
  events: readonly BattleEvent[];
  draws: number;
  isOpening: boolean;
}

function eventLine(event: BattleEvent): string | string[] {
  switch (event.type) {
    case 'switch':
      return `switch ${event.position} ${event.slot}`;
    case 'move':
      return `move ${event.position} ${event.move}`;
    case 'faint':
      return `faint ${event.position}`;
    case 'crit':
    case 'supereffective':
    case 'resisted':
    case 'noeffect':
    case 'miss':
    case 'fail':
      return event.type;
    default:
      return [];
  }
}

const moveIds = (moves: readonly MoveView[]): string[] => moves.map(({ id }) => id);

function observeActive(view: BattleView, side: number, { slot, boosts, stats }: ActiveView): object {
  if (gameInfo(view.game).generation === 3) return { slot, boosts };
  return view.sides[side].party[slot - 1].hp === 0 ? { slot } : { slot, boosts, stats };
}

function observeMember(view: BattleView, side: number, member: PokemonView, { start, isOpening }: Step): object {
  const isRed = gameInfo(view.game).generation === 1;
  const [active] = view.sides[side].active;
  // Red's recordings read a standing Pokémon from its battle copy, and Emerald's from the party.
  const source = isRed && active.slot === member.slot && member.hp > 0 ? active : member;
  const spendsPp = !isRed || side === 0 || view.kind === 'link';
  const moves = moveIds(member.moves);
  const hasNewMoves = moves.join() !== moveIds(start.sides[side].party[member.slot - 1].moves).join();
  const { hp, item, level, exp, evs, statExp } = member;
  return {
    hp,
    item,
    status: source.status,
    pp: spendsPp && source.moves.map(({ pp }) => pp),
    moves: hasNewMoves && moves,
    stats: isOpening && member.stats,
    ...(side === 0 && view.kind !== 'link' && { level, exp, evs, statExp }),
  };
}

export function observe(battle: Battle, step: Step): object {
  const view = battle.view();
  return {
    draws: step.draws,
    events: step.events.flatMap(eventLine),
    sides: view.sides.map(({ active, party }, side) => ({
      active: active.map((pokemon) => observeActive(view, side, pokemon)),
      party: party.map((member) => observeMember(view, side, member, step)),
    })),
    weather: view.weather,
    options: Object.fromEntries(battle.asked.map((position) => [position, battle.options(position)])),
    result: view.result,
  };
}
