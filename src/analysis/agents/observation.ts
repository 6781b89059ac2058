// What `player-view.ts` shows a player, as a fixed list of 16-bit integers. It is written at every step of every battle,
// so the parties are read as numbers and not through a view.
import type { Catalog, Named, Table } from '../../core/catalog.js';
import type { Dex, MoveInfo, SpeciesInfo } from '../../core/dex.js';
import { Figure } from '../../core/gauges.js';
import { Head, REQUESTS as STOP_REQUESTS, type Machine } from '../../core/machine.js';
import type { Effects } from '../../core/setup.js';
import type { ActiveView, SideView } from '../../core/view.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { BAR_PIXELS, barOf } from '../knowledge/index.js';
import {
  EFFECTS,
  MEMBER_FIELDS,
  OBSERVATION_FIELDS,
  OWN_ACTIVE_FIELDS,
  OWN_MEMBER_FIELDS,
  REQUESTS,
  SIDE_EFFECTS,
  WEATHERS,
} from './observation-fields.js';
import { knownEffects } from './player-view.js';
import type { Sighting, Sightings } from './sightings.js';

const UNKNOWN = -1;
const LARGEST = 0x7fff;

/** By id, from 1. */
type Numbering = ReadonlyMap<string, number>;

function numbering(ids: readonly string[]): Numbering {
  return new Map(ids.map((id, index) => [id, index + 1]));
}

function numberOf(numbers: Numbering, id: string | null | undefined): number {
  return id === null || id === undefined ? 0 : (numbers.get(id) ?? UNKNOWN);
}

const [WEATHER_NUMBERS, SIDE_EFFECT_NUMBERS, EFFECT_NUMBERS] = [WEATHERS, SIDE_EFFECTS, EFFECTS].map(numbering);
const STOP_NUMBERS = STOP_REQUESTS.map((request) => numberOf(numbering(REQUESTS), request));

/** One of the dex's catalogs, numbered by its `all`. What a pack has hidden is unknown. */
class Numbered<T extends Named> {
  readonly byId: Numbering;
  readonly byRow: Int16Array;
  readonly ids: readonly string[];

  constructor(private readonly catalog: Catalog<T>) {
    this.byId = numbering(catalog.all.map(({ id }) => id));
    this.ids = ['', ...(catalog as Table<T>).ids.slice(1)];
    this.byRow = Int16Array.from(this.ids, (id) => numberOf(this.byId, id || null));
  }

  /** A figure for each number, to be read with `at`, which takes `UNKNOWN` for the last. */
  column(figure: (row: T) => number): number[] {
    return [0, ...this.catalog.all.map(figure), UNKNOWN];
  }
}

class Writer {
  private readonly types: Numbering;
  private readonly species: Numbered<SpeciesInfo>;
  private readonly moves: Numbered<MoveInfo>;
  private readonly abilities: Numbered<Named>;
  private readonly items: Numbered<Named>;
  private readonly hasAbilitiesAndItems: boolean;
  private readonly speciesTypes: readonly number[][];
  private readonly moveTypes: readonly number[];
  private readonly movePowers: readonly number[];
  private readonly figures = new Int32Array(Figure.Count);
  private out: Int16Array = new Int16Array(0);
  private at = 0;

  constructor(dex: Dex) {
    const types = (this.types = numbering(dex.types.all.map(({ id }) => id)));
    this.species = new Numbered(dex.species);
    this.moves = new Numbered(dex.moves);
    this.abilities = new Numbered(dex.abilities);
    this.items = new Numbered<Named>(dex.items);
    this.hasAbilitiesAndItems = dex.features.abilities;
    this.speciesTypes = [0, 1].map((index) => this.species.column((species) => numberOf(types, species.types[index])));
    this.moveTypes = this.moves.column(({ type }) => numberOf(types, type));
    this.movePowers = this.moves.column(({ power }) => power);
  }

  write(b: Machine, side: number, sightings: Sightings, withLastMoves: boolean, out: Int16Array, offset: number): void {
    const { weather, weatherTurns, sides } = b.engine.view(b, true);
    this.out = out.fill(0, offset, offset + OBSERVATION_FIELDS.length);
    this.at = offset;
    this.put(b.live[Head.Turn]);
    this.put(STOP_NUMBERS[b.live[Head.Stop]]);
    this.put(numberOf(WEATHER_NUMBERS, weather));
    this.put(weatherTurns ?? 0);
    this.own(b, side, sides[side]);
    this.foe(b, side ^ 1, sides[side ^ 1], sightings.sides[side ^ 1]);
    if (!withLastMoves) return;
    this.at = offset + OBSERVATION_FIELDS.length;
    for (let i = 0; i < 4; i++)
      this.put(numberOf(this.moves.byId, sightings.lastMove(((i >> 1) ^ side) + 2 * (i & 1))));
  }

  private own(b: Machine, side: number, { active, effects }: SideView): void {
    const { figures } = this;
    const size = this.party(b, side, effects);
    for (let slot = 0; slot < size; slot++) {
      b.engine.gauges.member(b, side, slot, figures);
      this.member(b, side, slot, figures[Figure.Hp], figures[Figure.MaxHp], true, true);
      for (let move = 0; move < MOVE_SLOTS; move++) {
        this.put(this.moves.byRow[figures[Figure.Moves + move]]);
        this.put(figures[Figure.Pp + move]);
      }
      for (let at = Figure.Stats; at < Figure.Moves; at++) this.put(figures[at]);
    }
    this.at += (PARTY_SIZE - size) * OWN_MEMBER_FIELDS.length;
    for (const entry of active) {
      this.active(entry, entry.slot, true);
      for (const { id, pp } of entry.moves) {
        const number = numberOf(this.moves.byId, id);
        this.put(number);
        this.put(pp);
        this.put(this.moveTypes.at(number) ?? UNKNOWN);
        this.put(this.movePowers.at(number) ?? UNKNOWN);
      }
      this.at += 4 * (MOVE_SLOTS - entry.moves.length);
    }
    this.at += (2 - active.length) * OWN_ACTIVE_FIELDS.length;
  }

  private foe(b: Machine, side: number, { active, effects }: SideView, seen: readonly Sighting[]): void {
    const { figures } = this;
    const size = this.party(b, side, effects);
    for (const { slot, moves, abilities, hasShownItem } of seen) {
      b.engine.gauges.member(b, side, slot - 1, figures);
      const hasShownAbility = abilities.length > 0 && abilities.includes(this.abilities.ids[figures[Figure.Ability]]);
      const bar = barOf(figures[Figure.Hp], figures[Figure.MaxHp]);
      this.member(b, side, slot - 1, bar, BAR_PIXELS, hasShownAbility, hasShownItem);
      const end = this.at + 2 * MOVE_SLOTS;
      for (const id of moves) this.moveIfOwn(id);
      this.unknownTo(end);
    }
    this.unknownTo(this.at + (size - seen.length) * MEMBER_FIELDS.length);
    this.at += (PARTY_SIZE - size) * MEMBER_FIELDS.length;
    for (const entry of active) this.active(entry, seen.findIndex(({ slot }) => slot === entry.slot) + 1, false);
  }

  /** Writes how many there are and how many stand, and the side's effects. Returns the first. */
  private party(b: Machine, side: number, effects: Effects): number {
    let size = 0;
    let standing = 0;
    for (; size < PARTY_SIZE && b.engine.maxHp(b, side, size) !== 0; size++)
      standing += Math.sign(b.engine.hp(b, side, size));
    this.put(size);
    this.put(standing);
    this.effects(SIDE_EFFECT_NUMBERS, effects);
    return size;
  }

  /** The member whose figures have just been read, up to its moves. */
  private member(
    b: Machine,
    side: number,
    slot: number,
    hp: number,
    maxHp: number,
    showsAbility: boolean,
    showsItem: boolean,
  ): void {
    const { figures, hasAbilitiesAndItems } = this;
    const species = this.species.byRow[figures[Figure.Species]];
    this.put(species);
    this.put(this.speciesTypes[0].at(species) ?? UNKNOWN);
    this.put(this.speciesTypes[1].at(species) ?? UNKNOWN);
    this.put(figures[Figure.Level]);
    this.put(hp);
    this.put(maxHp);
    this.put(b.engine.gauges.status(b, side, slot));
    this.put(showsAbility || !hasAbilitiesAndItems ? this.abilities.byRow[figures[Figure.Ability]] : UNKNOWN);
    this.put(showsItem || !hasAbilitiesAndItems ? this.items.byRow[figures[Figure.Item]] : UNKNOWN);
  }

  /** A move that the member was seen to use, unless it was only borrowed. */
  private moveIfOwn(id: string): void {
    for (let at = Figure.Moves; at < Figure.Pp; at++) {
      if (this.moves.ids[this.figures[at]] !== id) continue;
      this.put(this.moves.byRow[this.figures[at]]);
      return this.put(UNKNOWN);
    }
  }

  private active({ species, types, boosts, effects }: ActiveView, slot: number, isOwn: boolean): void {
    // Red's Special stands for both of Emerald's.
    const { atk = 0, def = 0, spc = 0, spa = spc, spd = spc, spe = 0, accuracy = 0, evasion = 0 } = boosts;
    this.put(slot);
    this.put(numberOf(this.species.byId, species));
    this.put(numberOf(this.types, types[0]));
    this.put(numberOf(this.types, types.at(1)));
    for (const stage of [atk, def, spa, spd, spe, accuracy, evasion]) this.put(stage);
    this.effects(EFFECT_NUMBERS, knownEffects(effects, isOwn));
  }

  private effects(numbers: Numbering, effects: Effects): void {
    for (const id in effects) {
      const number = numbers.get(id);
      if (number) this.out[this.at + number - 1] = Number(effects[id]);
    }
    this.at += numbers.size;
  }

  private unknownTo(end: number): void {
    while (this.at < end) this.out[this.at++] = UNKNOWN;
  }

  private put(value: number): void {
    this.out[this.at++] = Math.min(value, LARGEST);
  }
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
  writer.write(b, side, sightings, withLastMoves, out, offset);
}
