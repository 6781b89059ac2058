// A player's view as a fixed list of 16-bit integers. The lists of names and the writer must keep the same order.
import type { Catalog, Named } from '../../core/catalog.js';
import type { Dex } from '../../core/dex.js';
import type { Effects } from '../../core/setup.js';
import type { MoveView } from '../../core/view.js';
import { MOVE_SLOTS, PARTY_SIZE, type Boosts, type Stats } from '../../core/vocabulary.js';
import {
  BAR_PIXELS,
  type FoeView,
  type OwnView,
  type PlayerView,
  type SeenActive,
  type SeenPokemon,
} from './player-view.js';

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

type Numbers = ReadonlyMap<string | null | undefined, number>;

function numbering(ids: readonly string[]): Numbers {
  return new Map<string | null, number>([[null, 0], ...ids.map((id, index): [string, number] => [id, index + 1])]);
}

function numberingOf({ all }: Catalog<Named>): Numbers {
  return numbering(all.map(({ id }) => id));
}

const [REQUEST_NUMBERS, WEATHER_NUMBERS, STATUS_NUMBERS] = [REQUESTS, WEATHERS, STATUSES].map(numbering);
const [SIDE_EFFECT_NUMBERS, EFFECT_NUMBERS] = [SIDE_EFFECTS, EFFECTS].map(numbering);

class Writer {
  private readonly numbers: Readonly<Record<'species' | 'moves' | 'types' | 'abilities' | 'items', Numbers>>;
  private out: Int16Array = new Int16Array(0);
  private at = 0;

  constructor(private readonly dex: Dex) {
    const [species, moves, types, abilities, items] = [dex.species, dex.moves, dex.types, dex.abilities, dex.items].map(
      numberingOf,
    );
    this.numbers = { species, moves, types, abilities, items };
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

  private own({ party, active, effects }: OwnView): void {
    this.put(party.length);
    this.put(party.reduce((count, { hp }) => count + Math.sign(hp), 0));
    this.effects(SIDE_EFFECT_NUMBERS, effects);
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
    this.effects(SIDE_EFFECT_NUMBERS, effects);
    for (const member of seen) {
      this.member(member, member.hpBar, BAR_PIXELS);
      for (let slot = 0; slot < MOVE_SLOTS; slot++) this.move(member.moves[slot], UNKNOWN);
    }
    this.out.fill(UNKNOWN, this.at, this.at + (partySize - seen.length) * MEMBER_FIELDS.length);
    this.at += (PARTY_SIZE - seen.length) * MEMBER_FIELDS.length;
    for (const entry of active) this.active(entry);
  }

  private member(member: Omit<SeenPokemon, 'hpBar' | 'moves'>, hp: number, maxHp: number): void {
    const { numbers, dex } = this;
    this.species(member.species, dex.species.get(member.species).types);
    this.put(member.level);
    this.put(hp);
    this.put(maxHp);
    this.id(STATUS_NUMBERS, member.status);
    this.id(numbers.abilities, dex.abilities.all.length === 0 ? null : member.ability);
    this.id(numbers.items, dex.game === 'red' ? null : member.item);
  }

  private active({ slot, species, types, boosts, effects }: SeenActive): void {
    this.put(slot);
    this.species(species, types);
    this.stats(boosts);
    this.put(boosts.accuracy ?? 0);
    this.put(boosts.evasion ?? 0);
    this.effects(EFFECT_NUMBERS, effects);
  }

  private species(id: string, types: readonly string[]): void {
    this.id(this.numbers.species, id);
    this.id(this.numbers.types, types[0]);
    this.id(this.numbers.types, types[1] ?? null);
  }

  private move(id: string | undefined, pp: number): void {
    this.id(this.numbers.moves, id);
    this.put(pp);
  }

  private movesInUse(moves: readonly MoveView[]): void {
    for (const { id, pp } of moves) {
      const move = this.dex.moves.find(id);
      this.move(id, pp);
      this.id(this.numbers.types, move?.type);
      this.put(move?.power ?? UNKNOWN);
    }
    this.at += 4 * (MOVE_SLOTS - moves.length);
  }

  /** Red's Special stands for both of Emerald's. */
  private stats({ atk = 0, def = 0, spc = 0, spa = spc, spd = spc, spe = 0 }: Stats | Boosts): void {
    this.put(atk);
    this.put(def);
    this.put(spa);
    this.put(spd);
    this.put(spe);
  }

  private effects(numbers: Numbers, effects: Effects): void {
    for (const id in effects) {
      const number = numbers.get(id);
      if (number) this.out[this.at + number - 1] = Number(effects[id]);
    }
    this.at += numbers.size - 1;
  }

  private id(numbers: Numbers, id: string | null | undefined): void {
    this.put(numbers.get(id) ?? UNKNOWN);
  }

  private put(value: number): void {
    this.out[this.at++] = Math.min(value, LARGEST);
  }
}

const writers = new WeakMap<Dex, Writer>();

export function writeObservation(view: PlayerView, dex: Dex, out: Int16Array, offset: number): void {
  let writer = writers.get(dex);
  if (!writer) writers.set(dex, (writer = new Writer(dex)));
  writer.write(view, out, offset);
}
