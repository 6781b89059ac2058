// A player's view as a fixed list of 16-bit integers. The lists of names and the writer must keep the same order.
import type { Dex } from '../../core/dex.js';
import type { Effects } from '../../core/setup.js';
import type { MoveView } from '../../core/view.js';
import { MOVE_SLOTS, PARTY_SIZE, type Boosts, type Stats } from '../../core/vocabulary.js';
import { BAR_PIXELS } from '../knowledge/index.js';
import type { FoeView, OwnView, PlayerView, SeenActive, SeenPokemon } from './player-view.js';

const UNKNOWN = -1;
const LARGEST = 0x7fff;

const REQUESTS = ['turn', 'replace', 'batonpass', 'mimic', 'shift', 'forget'];
const WEATHERS = ['raindance', 'sunnyday', 'sandstorm', 'hail'];
const STATUSES = ['slp', 'psn', 'tox', 'brn', 'frz', 'par'];
const SIDE_EFFECTS = ['reflect', 'lightscreen', 'mist', 'safeguard', 'spikes'];
// prettier-ignore
const EFFECTS = [
  'confusion', 'substitute', 'leechseed', 'partiallytrapped', 'mustrecharge', 'lockedmove', 'focusenergy', 'disable',
  'bide', 'rage', 'toxic', 'reflect', 'lightscreen', 'mist', 'attract', 'trapped', 'lockon', 'yawn', 'perishsong',
  'encore', 'taunt', 'torment', 'curse', 'nightmare', 'ingrain', 'destinybond', 'stockpile', 'flashfire',
  'trapping', 'twoturnmove', 'transformed',
];

function each(count: number, name: string, fields: readonly string[]): string[] {
  return Array.from({ length: count }, (_, index) => fields.map((field) => `${name}${index + 1}.${field}`)).flat();
}

const MEMBER_FIELDS = [
  ...['species', 'type1', 'type2', 'level', 'hp', 'maxHp', 'status', 'ability', 'item'],
  ...each(MOVE_SLOTS, 'move', ['id', 'pp']),
];
const ACTIVE_FIELDS = [
  ...['slot', 'species', 'type1', 'type2'],
  ...['atk', 'def', 'spa', 'spd', 'spe', 'accuracy', 'evasion'].map((stat) => `boost.${stat}`),
  ...EFFECTS,
];
const OWN_MEMBER_FIELDS = [...MEMBER_FIELDS, 'atk', 'def', 'spa', 'spd', 'spe'];
const OWN_ACTIVE_FIELDS = [...ACTIVE_FIELDS, ...each(MOVE_SLOTS, 'move', ['id', 'pp', 'type', 'power'])];

function sideFields(side: string, member: readonly string[], active: readonly string[]): string[] {
  const fields = [
    'size',
    'standing',
    ...SIDE_EFFECTS,
    ...each(PARTY_SIZE, 'party', member),
    ...each(2, 'active', active),
  ];
  return fields.map((field) => `${side}.${field}`);
}

/**
 * The name of each number in an observation, such as `foe.active1.type1`. A species, move, type, ability or item is
 * its place, from 1, in the dex's `all`. 0 is none or an empty slot, and -1 is unknown. A foe's `maxHp` is 48.
 */
export const OBSERVATION_FIELDS: readonly string[] = [
  ...['turn', 'request', 'weather', 'weatherTurns'],
  ...sideFields('own', OWN_MEMBER_FIELDS, OWN_ACTIVE_FIELDS),
  ...sideFields('foe', MEMBER_FIELDS, ACTIVE_FIELDS),
];

/** What an `Environment` with `lastMoves` adds: the move that each Pokémon last used since it came out. */
export const LAST_MOVE_FIELDS: readonly string[] = ['own', 'foe'].flatMap((side) =>
  each(2, `${side}.active`, ['lastMove']),
);

/** Looked up a hundred times in each observation, for which a plain object is quicker than a Map. */
type ById<T> = Readonly<Record<string, T | undefined>>;

function byId<Row extends { readonly id: string }, T>(
  rows: readonly Row[],
  entry: (row: Row, number: number) => T,
): ById<T> {
  const entries = rows.map((row, index) => [row.id, entry(row, index + 1)]);
  return Object.assign(Object.create(null), Object.fromEntries(entries));
}

function numbering(rows: readonly { readonly id: string }[]): ById<number> {
  return byId(rows, (_, number) => number);
}

function numberOf(numbers: ById<number>, id: string | null | undefined): number {
  return id === null ? 0 : id === undefined ? UNKNOWN : (numbers[id] ?? UNKNOWN);
}

const [REQUEST_NUMBERS, WEATHER_NUMBERS, STATUS_NUMBERS, SIDE_EFFECT_NUMBERS, EFFECT_NUMBERS] = [
  REQUESTS,
  WEATHERS,
  STATUSES,
  SIDE_EFFECTS,
  EFFECTS,
].map((ids) => numbering(ids.map((id) => ({ id }))));

// For what a pack has hidden from the dex.
const UNKNOWN_SPECIES = { number: UNKNOWN, type1: UNKNOWN, type2: UNKNOWN };
const UNKNOWN_MOVE = { number: UNKNOWN, type: UNKNOWN, power: UNKNOWN };

class Writer {
  private readonly types: ById<number>;
  private readonly abilities: ById<number>;
  private readonly items: ById<number>;
  private readonly species: ById<typeof UNKNOWN_SPECIES>;
  private readonly moves: ById<typeof UNKNOWN_MOVE>;
  private readonly hasAbilitiesAndItems: boolean;
  private out: Int16Array = new Int16Array(0);
  private at = 0;

  constructor(dex: Dex) {
    const types = (this.types = numbering(dex.types.all));
    this.abilities = numbering(dex.abilities.all);
    this.items = numbering(dex.items.all);
    this.species = byId(dex.species.all, ({ types: [first, second = null] }, number) => {
      return { number, type1: numberOf(types, first), type2: numberOf(types, second) };
    });
    this.moves = byId(dex.moves.all, ({ type, power }, number) => ({ number, type: numberOf(types, type), power }));
    this.hasAbilitiesAndItems = dex.features.abilities;
  }

  write(view: PlayerView, out: Int16Array, offset: number): void {
    this.out = out.fill(0, offset, offset + OBSERVATION_FIELDS.length);
    this.at = offset;
    this.put(view.turn);
    this.id(REQUEST_NUMBERS, view.request);
    this.id(WEATHER_NUMBERS, view.weather);
    this.put(view.weatherTurns ?? 0);
    this.own(view.own);
    this.foe(view.foe);
  }

  lastMoves({ own, foe, lastMoves }: PlayerView, offset: number): void {
    this.at = offset + OBSERVATION_FIELDS.length;
    for (const { active } of [own, foe]) {
      for (let i = 0; i < 2; i++) {
        const id = i < active.length ? lastMoves[active[i].position] : undefined;
        this.put(id === undefined ? 0 : (this.moves[id] ?? UNKNOWN_MOVE).number);
      }
    }
  }

  private own({ party, active, effects }: OwnView): void {
    this.put(party.length);
    this.put(party.reduce((count, { hp }) => count + Math.sign(hp), 0));
    this.effects(SIDE_EFFECT_NUMBERS, SIDE_EFFECTS.length, effects);
    for (const member of party) {
      this.member(member, member.hp, member.maxHp);
      for (const { id, pp } of member.moves) this.move(id, pp);
      this.at += 2 * (MOVE_SLOTS - member.moves.length);
      this.stats(member.stats);
    }
    this.at += (PARTY_SIZE - party.length) * OWN_MEMBER_FIELDS.length;
    for (const entry of active) {
      this.active(entry);
      this.movesInUse(entry.moves);
    }
    this.at += (2 - active.length) * OWN_ACTIVE_FIELDS.length;
  }

  private foe({ partySize, standing, seen, active, effects }: FoeView): void {
    this.put(partySize);
    this.put(standing);
    this.effects(SIDE_EFFECT_NUMBERS, SIDE_EFFECTS.length, effects);
    for (const member of seen) {
      this.member(member, member.hpBar, BAR_PIXELS);
      for (const id of member.moves) this.move(id, UNKNOWN);
      this.unknown(2 * (MOVE_SLOTS - member.moves.length));
    }
    this.unknown((partySize - seen.length) * MEMBER_FIELDS.length);
    this.at += (PARTY_SIZE - partySize) * MEMBER_FIELDS.length;
    for (const entry of active) this.active(entry);
  }

  private member(member: Omit<SeenPokemon, 'hpBar' | 'moves'>, hp: number, maxHp: number): void {
    const { number, type1, type2 } = this.species[member.species] ?? UNKNOWN_SPECIES;
    this.put(number);
    this.put(type1);
    this.put(type2);
    this.put(member.level);
    this.put(hp);
    this.put(maxHp);
    this.id(STATUS_NUMBERS, member.status);
    this.id(this.abilities, this.hasAbilitiesAndItems ? member.ability : null);
    this.id(this.items, this.hasAbilitiesAndItems ? member.item : null);
  }

  private active({ slot, species, types, boosts, effects }: SeenActive): void {
    this.put(slot);
    this.put((this.species[species] ?? UNKNOWN_SPECIES).number);
    this.id(this.types, types[0]);
    this.id(this.types, types.length > 1 ? types[1] : null);
    this.stats(boosts);
    this.put(boosts.accuracy ?? 0);
    this.put(boosts.evasion ?? 0);
    this.effects(EFFECT_NUMBERS, EFFECTS.length, effects);
  }

  private move(id: string, pp: number): typeof UNKNOWN_MOVE {
    const move = this.moves[id] ?? UNKNOWN_MOVE;
    this.put(move.number);
    this.put(pp);
    return move;
  }

  private movesInUse(moves: readonly MoveView[]): void {
    for (const { id, pp } of moves) {
      const { type, power } = this.move(id, pp);
      this.put(type);
      this.put(power);
    }
    this.at += 4 * (MOVE_SLOTS - moves.length);
  }

  private unknown(count: number): void {
    for (let i = 0; i < count; i++) this.put(UNKNOWN);
  }

  /** Red's Special stands for both of Emerald's. */
  private stats({ atk = 0, def = 0, spc = 0, spa = spc, spd = spc, spe = 0 }: Stats | Boosts): void {
    this.put(atk);
    this.put(def);
    this.put(spa);
    this.put(spd);
    this.put(spe);
  }

  private effects(numbers: ById<number>, count: number, effects: Effects): void {
    for (const id in effects) {
      const number = numbers[id];
      if (number) this.out[this.at + number - 1] = Number(effects[id]);
    }
    this.at += count;
  }

  private id(numbers: ById<number>, id: string | null | undefined): void {
    this.put(numberOf(numbers, id));
  }

  private put(value: number): void {
    this.out[this.at++] = Math.min(value, LARGEST);
  }
}

const writers = new WeakMap<Dex, Writer>();

export function writeObservation(
  view: PlayerView,
  dex: Dex,
  out: Int16Array,
  offset: number,
  withLastMoves: boolean,
): void {
  let writer = writers.get(dex);
  if (!writer) writers.set(dex, (writer = new Writer(dex)));
  writer.write(view, out, offset);
  if (withLastMoves) writer.lastMoves(view, offset);
}
