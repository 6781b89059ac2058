// What the stage shows. Between stops it is moved along by events alone, since the battle is already at the next one.
import type { Battle, BattleEvent, Boosts, Position, Side, Status, Weather } from 'tallgrass';

/** The Pokémon in one position. */
export interface Figure {
  readonly slot: number;
  /** What it looks like, which Transform changes. */
  readonly species: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Shown in place of `hp`, where that is not known exactly. */
  readonly hpRange?: string;
  readonly status: Status | null;
  readonly boosts: Boosts;
  readonly effects: readonly string[];
  /** It has fainted or been caught, and has left the stage. */
  readonly isGone: boolean;
}

export interface Scene {
  readonly figures: { readonly [position in Position]?: Figure };
  /** For each side, whether each party member can still fight. */
  readonly standing: Readonly<Record<Side, readonly boolean[]>>;
  readonly weather: Weather | null;
  readonly effects: Readonly<Record<Side | 'field', readonly string[]>>;
}

export function sideOf(position: Position): Side {
  return position.startsWith('p1') ? 'p1' : 'p2';
}

export function sceneOf(battle: Battle): Scene {
  const { sides, weather, effects, result } = battle.view();
  const figures = sides.flatMap(({ party, active }) =>
    active.map(({ position, slot, species, status, boosts, effects }): [Position, Figure] => {
      const { level, hp, maxHp } = party[slot - 1];
      const isGone = hp === 0 || (result === 'caught' && position === 'p2a');
      return [position, { slot, species, level, hp, maxHp, status, boosts, effects: Object.keys(effects), isGone }];
    }),
  );
  const [p1, p2] = sides.map(({ party }) => party.map(({ hp }) => hp > 0));
  return {
    figures: Object.fromEntries(figures),
    standing: { p1, p2 },
    weather,
    effects: { p1: Object.keys(sides[0].effects), p2: Object.keys(sides[1].effects), field: Object.keys(effects) },
  };
}

function changeOf(event: BattleEvent, { boosts, effects }: Figure): Partial<Figure> {
  switch (event.type) {
    case 'damage':
    case 'heal':
      return { hp: event.after, maxHp: event.maxHp };
    case 'status':
      return { status: event.status };
    case 'cure':
      return { status: null };
    case 'boost':
      return { boosts: { ...boosts, [event.stat]: event.stage } };
    case 'start':
      return { effects: [...new Set([...effects, event.effect])] };
    case 'end':
      return { effects: effects.filter((effect) => effect !== event.effect) };
    case 'transform':
      return { species: event.species };
    case 'levelup':
      return { level: event.level, hp: event.hp, maxHp: event.stats.hp };
    case 'faint':
      return { isGone: true };
    default:
      return {};
  }
}

/** The position whose Pokémon an event is about, unless it is about one on the bench or about nobody. */
export function subjectOf(event: BattleEvent, { figures }: Scene): Position | null {
  if (!('position' in event)) return null;
  const isBenched = event.type !== 'switch' && 'slot' in event && event.slot !== figures[event.position]?.slot;
  return isBenched ? null : event.position;
}

export function sceneAfter(scene: Scene, event: BattleEvent): Scene {
  if (event.type === 'weather') return { ...scene, weather: event.change === 'end' ? null : event.weather };
  const position = subjectOf(event, scene);
  if (position === null) return scene;
  const place = (figure: Figure): Scene => ({ ...scene, figures: { ...scene.figures, [position]: figure } });
  if (event.type === 'switch') {
    const { slot, species, level, hp, maxHp, status } = event;
    return place({ slot, species, level, hp, maxHp, status, boosts: {}, effects: [], isGone: false });
  }
  const figure = scene.figures[position];
  if (!figure) return scene;
  const changed = place({ ...figure, ...changeOf(event, figure) });
  if (event.type !== 'faint') return changed;
  const side = sideOf(position);
  return { ...changed, standing: { ...scene.standing, [side]: scene.standing[side].with(event.slot - 1, false) } };
}
