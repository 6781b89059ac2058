import type { Effects } from '../../core/setup.js';
import type { ActiveView, BattleView, PokemonView, SideView } from '../../core/view.js';
import type { Boosts, Position, Side, Status } from '../../core/vocabulary.js';
import { barOf } from '../knowledge/index.js';
import { slotsSeen, type LastMoves, type Sighting } from './sightings.js';

/** A foe that has been out, as far as it is known. */
export interface SeenPokemon {
  readonly species: string;
  readonly level: number;
  /** Its HP bar, from 0 to 48 pixels. It is empty only when it has fainted. */
  readonly hpBar: number;
  readonly status: Status | null;
  /** The moves that it has used, first seen first. */
  readonly moves: readonly string[];
  /** Left out until it has been shown, as is `item`. */
  readonly ability?: string | undefined;
  readonly item?: string | null | undefined;
  readonly gender?: 'M' | 'F' | 'N' | undefined;
}

/** A foe on the field. */
export interface SeenActive {
  readonly position: Position;
  /** Its place in `seen`, from 1. */
  readonly slot: number;
  readonly species: string;
  readonly types: readonly string[];
  readonly boosts: Boosts;
  readonly effects: Effects;
}

/** The other side, as a player knows it. */
export interface FoeView {
  readonly partySize: number;
  /** How many of the party have not fainted, seen or not. */
  readonly standing: number;
  /** In order of appearance. */
  readonly seen: readonly SeenPokemon[];
  readonly active: readonly SeenActive[];
  readonly effects: Effects;
  readonly trainer: string | null;
}

/** A player's own side, less the counters that the game keeps from them, such as sleep's. */
export interface OwnView extends Omit<SideView, 'party' | 'active'> {
  readonly party: readonly Omit<PokemonView, 'sleepTurns'>[];
  readonly active: readonly Omit<ActiveView, 'statusWords'>[];
}

/** A battle as one player knows it. An effect whose counter is a secret, such as confusion's, shows as `true`. */
export interface PlayerView extends Omit<BattleView, 'sides' | 'money'> {
  readonly side: Side;
  readonly own: OwnView;
  readonly foe: FoeView;
  readonly lastMoves: LastMoves;
}

/** The effects whose counters anyone watching could keep. */
export const OPEN_COUNTERS: ReadonlySet<string> = new Set([
  'perishsong',
  'stockpile',
  'taunt',
  'yawn',
  'wish',
  'charge',
  'toxic',
  'rollout',
  'furycutter',
]);
/** What only its owner knows: these would give away an ability, an item or the order of its moves. */
const PRIVATE_EFFECTS = new Set(['choicelock', 'loafing', 'disabledslot', 'encoredslot']);

function knownEffects(effects: Effects, isOwn: boolean): Effects {
  const known: Record<string, number | boolean> = {};
  for (const id in effects) {
    if (!PRIVATE_EFFECTS.has(id)) known[id] = OPEN_COUNTERS.has(id) ? effects[id] : true;
    else if (isOwn) known[id] = effects[id];
  }
  return known;
}

// These name each field that they pass on, so that one added to the full view stays hidden until it is added here.
function ownMember(member: PokemonView): OwnView['party'][number] {
  const { slot, species, level, hp, maxHp, status, moves, stats, exp, statExp, evs, ability, item, gender } = member;
  return { slot, species, level, hp, maxHp, status, moves, stats, exp, statExp, evs, ability, item, gender };
}

function ownActive(active: ActiveView): OwnView['active'][number] {
  const { position, slot, species, types, status, moves, stats, boosts, effects, ability, item } = active;
  return {
    position,
    slot,
    species,
    types,
    status,
    moves,
    stats,
    boosts,
    effects: knownEffects(effects, true),
    ability,
    item,
  };
}

function seenMember(member: PokemonView, sighting: Sighting): SeenPokemon {
  const { species, level, hp, maxHp, status, moves, ability, item, gender } = member;
  return {
    species,
    level,
    hpBar: barOf(hp, maxHp),
    status,
    moves: slotsSeen(sighting).map((slot) => moves[slot].id),
    ability: sighting.hasShownAbility ? ability : undefined,
    item: sighting.hasShownItem ? item : undefined,
    gender,
  };
}

function foeView({ party, active, effects, trainer }: SideView, sightings: readonly Sighting[]): FoeView {
  return {
    partySize: party.length,
    standing: party.reduce((count, { hp }) => count + Math.sign(hp), 0),
    seen: sightings.map((sighting) => seenMember(party[sighting.slot - 1], sighting)),
    active: active.map(({ position, slot, species, types, boosts, effects }) => ({
      position,
      slot: sightings.findIndex((sighting) => sighting.slot === slot) + 1,
      species,
      types,
      boosts,
      effects: knownEffects(effects, false),
    })),
    effects,
    trainer,
  };
}

/** `sightings` are those of the other side. */
export function playerView(
  view: BattleView,
  side: Side,
  sightings: readonly Sighting[],
  lastMoves: LastMoves,
): PlayerView {
  const { game, kind, doubles, turn, request, result, weather, weatherTurns, effects, sides } = view;
  const [{ party, active, effects: sideEffects, trainer, badges, bag }, foe] =
    side === 'p1' ? sides : [sides[1], sides[0]];
  const own = {
    party: party.map(ownMember),
    active: active.map(ownActive),
    effects: sideEffects,
    trainer,
    badges,
    bag,
  };
  return {
    side,
    game,
    kind,
    doubles,
    turn,
    request,
    result,
    weather,
    weatherTurns,
    effects,
    own,
    foe: foeView(foe, sightings),
    lastMoves,
  };
}
