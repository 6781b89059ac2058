// What can be said about a position. Whatever is left out stays as it is.
import { argumentCheck as check } from '../../core/check.js';
import type { Effects, PokemonSet } from '../../core/setup.js';
import { PARTY_SIZE, SIDES, type Boosts, type Status, type Weather } from '../../core/vocabulary.js';

/** Changes to a Pokémon that it takes with it when it leaves the field. Stats left out of a spread keep their values. */
export interface SetEdit
  extends
    Partial<Pick<PokemonSet, 'species' | 'level' | 'moves' | 'pp' | 'ability' | 'nature'>>,
    Pick<PokemonSet, 'ivs' | 'evs' | 'dvs' | 'statExp' | 'stats' | 'friendship' | 'sleepTurns'> {
  /** The HP left, or a share of the whole such as `30%`. */
  readonly hp?: number | `${number}%`;
  /** Null cures it. */
  readonly status?: Status | null;
  /** Null takes it away. */
  readonly item?: string | null;
}

/** Changes to one party member. Only one that is out can be given stages and effects. */
export interface PokemonEdit extends SetEdit {
  /** The stages as they now stand, whatever Intimidate has done. */
  readonly boosts?: Boosts;
  /** As in a setup; `false` ends one. An effect of its side, such as Reflect, goes where the game keeps it. */
  readonly effects?: Effects;
}

/** Changes to one side. */
export interface SideEdit {
  /** The party slots, from 1, of those who are out. In place of one that faints comes the first that can fight. */
  readonly out?: readonly number[];
  /** By party slot, from 1. */
  readonly party?: Readonly<Record<number, PokemonEdit>>;
  /** All that is left in the player's bag, or in the trainer's. */
  readonly bag?: Readonly<Record<string, number>>;
}

/** Changes to a position, as plain data. */
export interface PositionEdit {
  readonly p1?: SideEdit;
  readonly p2?: SideEdit;
  /** Null clears it. Weather that is new lasts for ever, unless `weatherTurns` is given. */
  readonly weather?: Weather | null;
  readonly weatherTurns?: number;
}

const POKEMON_KEYS: readonly (keyof PokemonEdit)[] = [
  ...(['species', 'level', 'moves', 'pp', 'ability', 'nature', 'ivs', 'evs', 'dvs', 'statExp'] as const),
  ...(['stats', 'friendship', 'sleepTurns', 'hp', 'status', 'item', 'boosts', 'effects'] as const),
];

/** Both sides' edits, once their outline is checked. The game judges the values. */
export function sideEdits(edit: PositionEdit, partySizes: readonly number[]): SideEdit[] {
  check.fields(edit, 'edit', [...SIDES, 'weather', 'weatherTurns']);
  return SIDES.map((side, index) => {
    const { [side]: given = {} } = edit;
    check.fields(given, side, ['out', 'party', 'bag']);
    if (given.out !== undefined) check.list(given.out, `${side}.out`, 0, PARTY_SIZE);
    for (const slot of given.out ?? []) check.integer(slot, `${side}.out`, 1, partySizes[index]);
    const { party = {} } = given;
    for (const [slot, member] of Object.entries(check.record(party, `${side}.party`))) {
      const where = `${side}.party[${check.integer(Number(slot), `${side}.party`, 1, partySizes[index])}]`;
      const { boosts = {}, effects = {} } = check.fields(member, where, POKEMON_KEYS);
      check.record(boosts, `${where}.boosts`);
      check.record(effects, `${where}.effects`);
    }
    return given;
  });
}

/** A side's edit with each member's changed by `change`. */
export function mapMembers(side: SideEdit, change: (member: PokemonEdit, slot: number) => PokemonEdit): SideEdit {
  const members = Object.entries(side.party ?? {}).map(([slot, member]) => [slot, change(member, Number(slot))]);
  return { ...side, party: Object.fromEntries(members) };
}

/** A side's edit with more said about one member. */
export function withMember(side: SideEdit = {}, slot: number, more: PokemonEdit): SideEdit {
  return { ...side, party: { ...side.party, [slot]: { ...side.party?.[slot], ...more } } };
}

/** The same object without its undefined fields. */
export function stated<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
