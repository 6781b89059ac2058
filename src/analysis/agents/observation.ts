// What `player-view.ts` shows a player, as a fixed list of 16-bit integers. It is written at every step of every battle,
// so the battle is read as numbers and not through a view.
import { ActiveFigure, Figure, STAGE_PLACES, stageAt } from '../../core/gauges.js';
import { Head, REQUESTS as STOP_REQUESTS, type Machine } from '../../core/machine.js';
import type { Effects } from '../../core/setup.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { BAR_PIXELS, barOf } from '../knowledge/index.js';
import { codesOf, LARGEST, numbering, numberOf, UNKNOWN, type Codes, type Numbering } from './observation-codes.js';
import {
  ACTIVE_FIELDS,
  BOOSTS,
  EFFECTS,
  MEMBER_FIELDS,
  OBSERVATION_FIELDS,
  OWN_ACTIVE_FIELDS,
  OWN_MEMBER_FIELDS,
  REQUESTS,
  SIDE_EFFECTS,
  WEATHERS,
} from './observation-fields.js';
import { OPEN_COUNTERS } from './player-view.js';
import { EVERYONE, memberBit, slotSeen, type Sighting, type Sightings } from './sightings.js';

const [WEATHER_NUMBERS, SIDE_EFFECT_NUMBERS, EFFECT_NUMBERS] = [WEATHERS, SIDE_EFFECTS, EFFECTS].map(numbering);
const STOP_NUMBERS = STOP_REQUESTS.map((request) => numberOf(numbering(REQUESTS), request));
const BOOST_PLACES = BOOSTS.map((stat) => STAGE_PLACES[stat]);

const figures = new Int32Array(Figure.Count);
const activeFigures = new Int32Array(ActiveFigure.Count);

const [OWN, OWN_PARTY, OWN_ACTIVE, FOE, FOE_PARTY, FOE_ACTIVE] = ['own', 'foe'].flatMap((side) =>
  ['size', 'party1.species', 'active1.slot'].map((field) => OBSERVATION_FIELDS.indexOf(`${side}.${field}`)),
);
const END = OBSERVATION_FIELDS.length;

/** One side's observation of one battle. Most of it is the bench, which is written again only where it may have changed. */
export class Observation {
  readonly row: Int16Array;
  private readonly codes: Codes;
  /** Where the row shows an effect. */
  private readonly effectsAt: number[] = [];

  /** `side` is 0 or 1. A `length` past `OBSERVATION_FIELDS` holds the last moves. */
  constructor(
    private readonly b: Machine,
    private readonly side: number,
    length: number,
  ) {
    this.row = new Int16Array(length);
    this.codes = codesOf(b.rules.dex);
  }

  update(sightings: Sightings): void {
    const { b, side, row } = this;
    const { gauges } = b.engine;
    const changed = sightings.takeChanged(b, side);
    const seen = sightings.sides[side ^ 1];
    if (changed === EVERYONE) this.clear();
    for (let at = this.effectsAt.pop(); at !== undefined; at = this.effectsAt.pop()) row[at] = 0;
    row[0] = Math.min(b.live[Head.Turn], LARGEST);
    row[1] = STOP_NUMBERS[b.live[Head.Stop]];
    row[2] = numberOf(WEATHER_NUMBERS, gauges.weather(b));
    row[3] = gauges.weatherTurns(b);
    if (b.rules.dex.features.sideEffects) {
      this.effects(b.engine.sideEffects(b, side), SIDE_EFFECT_NUMBERS, OWN + 2);
      this.effects(b.engine.sideEffects(b, side ^ 1), SIDE_EFFECT_NUMBERS, FOE + 2);
    }
    for (let slot = 0; slot < row[OWN]; slot++) {
      if (changed & memberBit(side, slot)) this.ownMember(slot, OWN_PARTY + slot * OWN_MEMBER_FIELDS.length);
    }
    for (let place = 0; place < seen.length; place++) {
      if (changed & memberBit(side ^ 1, seen[place].slot - 1))
        this.foeMember(seen[place], FOE_PARTY + place * MEMBER_FIELDS.length);
    }
    for (let i = 0; i < 2; i++) {
      const [own, foe] = [side + 2 * i, (side ^ 1) + 2 * i];
      const slot = b.engine.activeSlot(b, own);
      if (slot < 0) break;
      this.activeMoves(own, this.active(own, slot + 1, OWN_ACTIVE + i * OWN_ACTIVE_FIELDS.length));
      this.active(foe, placeOf(b.engine.activeSlot(b, foe) + 1, seen), FOE_ACTIVE + i * ACTIVE_FIELDS.length);
    }
    for (let i = 0; END + i < row.length; i++)
      row[END + i] = numberOf(this.codes.moveNumbers, sightings.lastMove(((i >> 1) ^ side) + 2 * (i & 1)));
  }

  /** Starts afresh, with none of the foe's party known. */
  private clear(): void {
    const { row, side } = this;
    row.fill(0);
    this.count(side);
    this.count(side ^ 1);
    row.fill(UNKNOWN, FOE_PARTY, FOE_PARTY + row[FOE] * MEMBER_FIELDS.length);
  }

  /** How many a side has, and how many of them stand. */
  private count(side: number): void {
    const { b, row } = this;
    const at = side === this.side ? OWN : FOE;
    let [size, standing] = [0, 0];
    for (; size < PARTY_SIZE && b.engine.maxHp(b, side, size) !== 0; size++)
      standing += Math.sign(b.engine.hp(b, side, size));
    row[at] = size;
    row[at + 1] = standing;
  }

  private ownMember(slot: number, start: number): void {
    const { b, side, row, codes } = this;
    b.engine.gauges.member(b, side, slot, figures);
    let at = this.member(side, slot, figures[Figure.Hp], figures[Figure.MaxHp], start);
    row[at++] = codes.abilities[figures[Figure.Ability]];
    row[at++] = codes.items[figures[Figure.Item]];
    for (let move = 0; move < MOVE_SLOTS; move++) {
      row[at++] = codes.moves[figures[Figure.Moves + move]];
      row[at++] = figures[Figure.Pp + move];
    }
    for (let stat = Figure.Stats; stat < Figure.Moves; stat++) row[at++] = Math.min(figures[stat], LARGEST);
  }

  private foeMember(sighting: Sighting, start: number): void {
    const { b, row, codes } = this;
    const side = this.side ^ 1;
    b.engine.gauges.member(b, side, sighting.slot - 1, figures);
    let at = this.member(side, sighting.slot - 1, barOf(figures[Figure.Hp], figures[Figure.MaxHp]), BAR_PIXELS, start);
    row[at++] = sighting.hasShownAbility ? codes.abilities[figures[Figure.Ability]] : codes.unshown;
    row[at++] = sighting.hasShownItem ? codes.items[figures[Figure.Item]] : codes.unshown;
    for (let index = 0; index < MOVE_SLOTS; index++, at += 2) {
      const slot = slotSeen(sighting, index);
      row[at] = slot < 0 ? UNKNOWN : codes.moves[figures[Figure.Moves + slot]];
    }
  }

  /** The member whose figures have just been read, up to its status. Returns where it ended. */
  private member(side: number, slot: number, hp: number, maxHp: number, at: number): number {
    const { b, row, codes } = this;
    const species = figures[Figure.Species];
    if (hp === 0) this.count(side);
    row[at++] = codes.species[species];
    row[at++] = codes.firstTypes[species];
    row[at++] = codes.secondTypes[species];
    row[at++] = figures[Figure.Level];
    row[at++] = Math.min(hp, LARGEST);
    row[at++] = Math.min(maxHp, LARGEST);
    row[at++] = b.engine.gauges.status(b, side, slot);
    return at;
  }

  /** Returns where it ended. */
  private active(position: number, place: number, at: number): number {
    const { b, row, codes } = this;
    b.engine.gauges.active(b, position, activeFigures);
    const firstType = activeFigures[ActiveFigure.Type1];
    const secondType = activeFigures[ActiveFigure.Type2];
    row[at++] = place;
    row[at++] = codes.species[activeFigures[ActiveFigure.Species]];
    row[at++] = codes.types[firstType];
    row[at++] = secondType === firstType ? 0 : codes.types[secondType];
    const stages = b.engine.gauges.stages(b, position);
    for (let i = 0; i < BOOST_PLACES.length; i++) row[at++] = stageAt(stages, BOOST_PLACES[i]);
    this.effects(b.engine.pokemonEffects(b, position), EFFECT_NUMBERS, at);
    return at + EFFECTS.length;
  }

  /** The moves of the Pokémon that `active` has just read. */
  private activeMoves(position: number, at: number): void {
    const { b, row, codes } = this;
    const pp = b.engine.gauges.pp(b, position);
    for (let slot = 0; slot < MOVE_SLOTS; slot++) {
      const move = activeFigures[ActiveFigure.Moves + slot];
      row[at++] = codes.moves[move];
      row[at++] = move === 0 ? 0 : (pp >> (8 * slot)) & 0xff;
      row[at++] = codes.moveTypes[move];
      row[at++] = codes.movePowers[move];
    }
  }

  /** A side's counters are open, and most of a Pokémon's are secret. */
  private effects(effects: Effects, numbers: Numbering, at: number): void {
    for (const id in effects) {
      const number = numbers.get(id);
      if (!number) continue;
      this.row[at + number - 1] = numbers === EFFECT_NUMBERS && !OPEN_COUNTERS.has(id) ? 1 : Number(effects[id]);
      this.effectsAt.push(at + number - 1);
    }
  }
}

/** From 1, in order of appearance. */
function placeOf(slot: number, seen: readonly Sighting[]): number {
  return seen.findIndex((sighting) => sighting.slot === slot) + 1;
}
