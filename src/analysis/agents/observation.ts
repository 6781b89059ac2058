// What `player-view.ts` shows a player, as a fixed list of 16-bit integers. It is written at every step of every battle,
// so the battle is read as numbers and not through a view.
import type { Catalog, Named, Table } from '../../core/catalog.js';
import type { Dex } from '../../core/dex.js';
import { ActiveFigure, Figure, STAGE_PLACES, stageAt } from '../../core/gauges.js';
import { Head, REQUESTS as STOP_REQUESTS, type Machine } from '../../core/machine.js';
import type { Effects } from '../../core/setup.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { BAR_PIXELS, barOf } from '../knowledge/index.js';
import {
  ACTIVE_FIELDS,
  BOOSTS,
  EFFECTS,
  LAST_MOVE_FIELDS,
  MEMBER_FIELDS,
  OBSERVATION_FIELDS,
  OWN_ACTIVE_FIELDS,
  OWN_MEMBER_FIELDS,
  REQUESTS,
  SIDE_EFFECTS,
  WEATHERS,
} from './observation-fields.js';
import { OPEN_COUNTERS } from './player-view.js';
import { slotSeen, type Sighting, type Sightings } from './sightings.js';

const UNKNOWN = -1;
const LARGEST = 0x7fff;

/** By id, from 1. */
type Numbering = ReadonlyMap<string, number>;

function numbering(ids: readonly string[]): Numbering {
  return new Map(ids.map((id, index) => [id, index + 1]));
}

function numberOf(numbers: Numbering, id: string | null | undefined): number {
  return id ? (numbers.get(id) ?? UNKNOWN) : 0;
}

const [WEATHER_NUMBERS, SIDE_EFFECT_NUMBERS, EFFECT_NUMBERS] = [WEATHERS, SIDE_EFFECTS, EFFECTS].map(numbering);
const STOP_NUMBERS = STOP_REQUESTS.map((request) => numberOf(numbering(REQUESTS), request));
const BOOST_PLACES = BOOSTS.map((stat) => STAGE_PLACES[stat]);

function numberingOf(catalog: Catalog<Named>): Numbering {
  return numbering(catalog.all.map(({ id }) => id));
}

/** A figure for each of a catalog's rows, which is given its number in `all`. What a pack has hidden is unknown. */
function column<T extends Named>(catalog: Catalog<T>, figure = (_: T, number: number): number => number): Int16Array {
  const numbers = numberingOf(catalog);
  return Int16Array.from((catalog as Table<T>).rows, (entry, index) => {
    const number = index === 0 ? 0 : numberOf(numbers, entry.id);
    return number > 0 ? Math.min(figure(entry, number), LARGEST) : number;
  });
}

// V8 reads and writes constant arrays with far fewer instructions.
const row = new Int16Array(OBSERVATION_FIELDS.length + LAST_MOVE_FIELDS.length);
const plainRow = row.subarray(0, OBSERVATION_FIELDS.length);
const figures = new Int32Array(Figure.Count);
const activeFigures = new Int32Array(ActiveFigure.Count);

/** Each method writes into `row` from `at`, and returns where it ended. */
class Writer {
  private readonly moveNumbers: Numbering;
  private readonly species: Int16Array;
  private readonly firstTypes: Int16Array;
  private readonly secondTypes: Int16Array;
  private readonly types: Int16Array;
  private readonly moves: Int16Array;
  private readonly moveTypes: Int16Array;
  private readonly movePowers: Int16Array;
  private readonly abilities: Int16Array;
  private readonly items: Int16Array;
  /** What stands for an ability or an item that has not been shown. */
  private readonly unshown: number;

  constructor(dex: Dex) {
    const typeNumbers = numberingOf(dex.types);
    this.moveNumbers = numberingOf(dex.moves);
    this.species = column(dex.species);
    this.firstTypes = column(dex.species, ({ types }) => numberOf(typeNumbers, types[0]));
    this.secondTypes = column(dex.species, ({ types }) => numberOf(typeNumbers, types.at(1)));
    this.types = column(dex.types);
    this.moves = column(dex.moves);
    this.moveTypes = column(dex.moves, ({ type }) => numberOf(typeNumbers, type));
    this.movePowers = column(dex.moves, ({ power }) => power);
    this.abilities = column(dex.abilities);
    this.items = column<Named>(dex.items);
    this.unshown = dex.features.abilities ? UNKNOWN : 0;
  }

  write(b: Machine, side: number, sightings: Sightings, withLastMoves: boolean): void {
    const { gauges } = b.engine;
    let at = 0;
    row.fill(0);
    row[at++] = Math.min(b.live[Head.Turn], LARGEST);
    row[at++] = STOP_NUMBERS[b.live[Head.Stop]];
    row[at++] = numberOf(WEATHER_NUMBERS, gauges.weather(b));
    row[at++] = gauges.weatherTurns(b);
    at = this.own(b, side, at);
    at = this.foe(b, side ^ 1, sightings.sides[side ^ 1], at);
    if (!withLastMoves) return;
    for (let i = 0; i < 4; i++)
      row[at++] = numberOf(this.moveNumbers, sightings.lastMove(((i >> 1) ^ side) + 2 * (i & 1)));
  }

  private own(b: Machine, side: number, start: number): number {
    let at = this.party(b, side, start);
    const size = row[start];
    for (let slot = 0; slot < size; slot++) {
      b.engine.gauges.member(b, side, slot, figures);
      at = this.member(b, side, slot, figures[Figure.Hp], figures[Figure.MaxHp], at);
      row[at++] = this.abilities[figures[Figure.Ability]];
      row[at++] = this.items[figures[Figure.Item]];
      for (let move = 0; move < MOVE_SLOTS; move++) {
        row[at++] = this.moves[figures[Figure.Moves + move]];
        row[at++] = figures[Figure.Pp + move];
      }
      for (let stat = Figure.Stats; stat < Figure.Moves; stat++) row[at++] = Math.min(figures[stat], LARGEST);
    }
    at += (PARTY_SIZE - size) * OWN_MEMBER_FIELDS.length;
    for (let position = side; position < 4; position += 2, at += OWN_ACTIVE_FIELDS.length) {
      const slot = b.engine.activeSlot(b, position);
      if (slot >= 0) this.activeMoves(b, position, this.active(b, position, slot + 1, at));
    }
    return at;
  }

  private foe(b: Machine, side: number, seen: readonly Sighting[], start: number): number {
    let at = this.party(b, side, start);
    const size = row[start];
    for (const sighting of seen) {
      b.engine.gauges.member(b, side, sighting.slot - 1, figures);
      const bar = barOf(figures[Figure.Hp], figures[Figure.MaxHp]);
      at = this.member(b, side, sighting.slot - 1, bar, BAR_PIXELS, at);
      row[at++] = sighting.hasShownAbility ? this.abilities[figures[Figure.Ability]] : this.unshown;
      row[at++] = sighting.hasShownItem ? this.items[figures[Figure.Item]] : this.unshown;
      for (let index = 0; index < MOVE_SLOTS; index++) {
        const slot = slotSeen(sighting, index);
        row[at++] = slot < 0 ? UNKNOWN : this.moves[figures[Figure.Moves + slot]];
        row[at++] = UNKNOWN;
      }
    }
    for (const end = at + (size - seen.length) * MEMBER_FIELDS.length; at < end;) row[at++] = UNKNOWN;
    at += (PARTY_SIZE - size) * MEMBER_FIELDS.length;
    for (let position = side; position < 4; position += 2, at += ACTIVE_FIELDS.length) {
      const slot = b.engine.activeSlot(b, position) + 1;
      if (slot > 0) this.active(b, position, seen.findIndex((sighting) => sighting.slot === slot) + 1, at);
    }
    return at;
  }

  /** How many there are and how many stand, and the side's effects. */
  private party(b: Machine, side: number, at: number): number {
    for (let slot = 0; slot < PARTY_SIZE && b.engine.maxHp(b, side, slot) !== 0; slot++) {
      row[at]++;
      row[at + 1] += Math.sign(b.engine.hp(b, side, slot));
    }
    return writeEffects(b.engine.sideEffects(b, side), SIDE_EFFECT_NUMBERS, at + 2);
  }

  /** The member whose figures have just been read, up to its status. */
  private member(b: Machine, side: number, slot: number, hp: number, maxHp: number, at: number): number {
    const species = figures[Figure.Species];
    row[at++] = this.species[species];
    row[at++] = this.firstTypes[species];
    row[at++] = this.secondTypes[species];
    row[at++] = figures[Figure.Level];
    row[at++] = Math.min(hp, LARGEST);
    row[at++] = Math.min(maxHp, LARGEST);
    row[at++] = b.engine.gauges.status(b, side, slot);
    return at;
  }

  private active(b: Machine, position: number, place: number, at: number): number {
    b.engine.gauges.active(b, position, activeFigures);
    const firstType = activeFigures[ActiveFigure.Type1];
    const secondType = activeFigures[ActiveFigure.Type2];
    row[at++] = place;
    row[at++] = this.species[activeFigures[ActiveFigure.Species]];
    row[at++] = this.types[firstType];
    row[at++] = secondType === firstType ? 0 : this.types[secondType];
    const stages = b.engine.gauges.stages(b, position);
    for (let i = 0; i < BOOST_PLACES.length; i++) row[at++] = stageAt(stages, BOOST_PLACES[i]);
    return writeEffects(b.engine.pokemonEffects(b, position), EFFECT_NUMBERS, at);
  }

  /** The moves of the Pokémon that `active` has just read. */
  private activeMoves(b: Machine, position: number, at: number): number {
    const pp = b.engine.gauges.pp(b, position);
    for (let slot = 0; slot < MOVE_SLOTS; slot++) {
      const move = activeFigures[ActiveFigure.Moves + slot];
      row[at++] = this.moves[move];
      row[at++] = move === 0 ? 0 : (pp >> (8 * slot)) & 0xff;
      row[at++] = this.moveTypes[move];
      row[at++] = this.movePowers[move];
    }
    return at;
  }
}

/** A side's counters are open, and most of a Pokémon's are secret. */
function writeEffects(effects: Effects, numbers: Numbering, at: number): number {
  for (const id in effects) {
    const number = numbers.get(id);
    if (number) row[at + number - 1] = numbers === EFFECT_NUMBERS && !OPEN_COUNTERS.has(id) ? 1 : Number(effects[id]);
  }
  return at + numbers.size;
}

const writers = new WeakMap<Dex, Writer>();

/** `side` is 0 or 1. */
export function writeObservation(
  b: Machine,
  side: number,
  sightings: Sightings,
  withLastMoves: boolean,
  out: Int16Array,
  offset: number,
): void {
  const { dex } = b.rules;
  let writer = writers.get(dex);
  if (!writer) writers.set(dex, (writer = new Writer(dex)));
  writer.write(b, side, sightings, withLastMoves);
  out.set(withLastMoves ? row : plainRow, offset);
}
