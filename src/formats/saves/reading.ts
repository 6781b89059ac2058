// What reading a save involves in either generation, once its numbers are out of their bytes.
import type { Dex, SpeciesInfo } from '../../core/dex.js';
import { toId } from '../../core/names.js';
import type { Pack } from '../../core/pack.js';
import type { PokemonSet } from '../../core/setup.js';
import type { StoryMarks } from '../../core/story.js';
import { MOVE_SLOTS, type GameId, type Stats, type Status } from '../../core/vocabulary.js';
import { getDex } from '../../games/index.js';
import { GenderRatio } from '../../gen3/data/formulas.js';
import { refuse, times } from './bytes.js';
import { numbersOf, type Numbers } from './numbers.js';
import { fitsFormula, mend } from './soundness.js';

/** A Pokémon by the cartridge's numbers. */
export interface StoredPokemon {
  readonly species: number;
  readonly nickname: string;
  readonly moves: readonly { readonly number: number; readonly pp: number; readonly ppUps: number }[];
  readonly item?: number;
  readonly exp: number;
  readonly traded: boolean;
  /** Absent outside the party, where the level follows from the experience. */
  readonly level?: number;
  /** In a Day Care: its level or experience when it was left. */
  readonly left?: { readonly level: number } | { readonly exp: number };
  /** What only one generation stores. */
  rest(species: SpeciesInfo, genderRatio: number): Partial<PokemonSet>;
}

/** Why what is in a place cannot battle, as the end of a sentence about it. */
interface Fault {
  readonly nickname: string;
  readonly fault: string;
}

/** What one place in the party, a box or a Day Care holds. */
export type Place = StoredPokemon | Fault | 'egg' | null;

export type Slot = readonly [item: number, count: number];

/** A save of either generation, by the cartridge's numbers. */
export interface SaveContents {
  readonly trainer: string;
  readonly party: readonly Place[];
  readonly boxes: readonly (readonly Place[])[];
  readonly dayCare: readonly Place[];
  readonly bag: readonly Slot[];
  readonly pc: readonly Slot[];
  /** A flag for each Pokédex number. */
  readonly caught: Uint8Array;
  readonly style: 'set' | 'shift';
  readonly marks: StoryMarks;
  hasBadge(index: number): boolean;
}

interface KnownMove {
  readonly id: string;
  readonly pp: number;
  readonly ppUps: number;
}

const TOP_LEVEL = 100;
const SLEEP_TURNS = 7;
/** From bit 3 up, in both generations. */
const STATUS_BITS: readonly Status[] = ['psn', 'brn', 'frz', 'par', 'tox'];

export function condition(hp: number, word: number): Pick<PokemonSet, 'hp' | 'status' | 'sleepTurns'> {
  if (hp === 0) return { hp };
  if (word & SLEEP_TURNS) return { hp, status: 'slp', sleepTurns: word & SLEEP_TURNS };
  const status = STATUS_BITS.find((_, bit) => word & (8 << bit));
  return status ? { hp, status } : { hp };
}

export function statsFrom<K extends keyof Stats>(
  order: readonly K[],
  read: (index: number) => number,
): Record<K, number> {
  return Object.fromEntries(order.map((stat, index) => [stat, read(index)])) as Record<K, number>;
}

/** One save being read: the game's tables, and the notices so far. */
export class Reading {
  readonly dex: Dex;
  private readonly numbers: Numbers;

  constructor(
    game: GameId,
    packs: readonly Pack[],
    readonly notices: string[],
  ) {
    this.dex = getDex(game, packs);
    this.numbers = numbersOf(game);
  }

  /** Refuses a party of which nobody can battle. */
  party(places: readonly Place[]): PokemonSet[] {
    const before = this.notices.length;
    const party = places.flatMap((place, slot) => {
      if (place === 'egg') this.notices.push(`Party member ${slot + 1} is an egg, and is left out.`);
      return this.member(place, `Party member ${slot + 1}`);
    });
    if (party.length === 0) {
      const cause = places.some((place) => place && place !== 'egg') && this.notices[before];
      refuse(
        cause ? `${cause} Nobody else can battle: is this a ROM hack's save?` : 'The party in this save is empty.',
      );
    }
    const misfits = party.filter((set) => !fitsFormula(set, this.dex));
    if (misfits.length > 0) {
      const names = misfits.map((set) => this.dex.species.get(set.species).name).join(', ');
      this.notices.push(
        `The stats of ${names} fit no retail game. If this save is from a randomizer or a ROM hack, its types, ` +
          'moves and trainers may differ too, and the odds may not apply.',
      );
    }
    return party;
  }

  /** The Pokémon of a box or a Day Care. */
  stored(places: readonly Place[], where: string): PokemonSet[] {
    return places.flatMap((place) => this.member(place, `A Pokémon in ${where}`));
  }

  /** How many there are of each item that the game knows. */
  count(slots: readonly Slot[]): Record<string, number> {
    const counts: Record<string, number> = {};
    for (const [number, count] of slots) {
      const id = this.numbers.items.get(number)?.id;
      if (id && count > 0) counts[id] = (counts[id] ?? 0) + count;
    }
    return counts;
  }

  private member(place: Place, position: string): PokemonSet[] {
    if (!place || place === 'egg') return [];
    const species =
      'fault' in place ? undefined : this.dex.species.find(this.numbers.species.get(place.species)?.id ?? '');
    const name = species?.name ?? place.nickname;
    const note = (text: string): void => void this.notices.push(`${position}${name && ` (${name})`} ${text}.`);
    const read = 'fault' in place ? place.fault : this.pokemon(place, species, note);
    if (typeof read !== 'string') return [read];
    note(`${read}, and is left out`);
    return [];
  }

  /** The Pokémon, or why it cannot battle. */
  private pokemon(
    stored: StoredPokemon,
    species: SpeciesInfo | undefined,
    note: (text: string) => void,
  ): PokemonSet | string {
    const row = this.numbers.species.get(stored.species);
    if (!species || !row) return `has the unknown species number ${stored.species}`;
    const thresholds = times(TOP_LEVEL + 1, (level) => level && this.dex.experienceAt(species.id, level));
    const levelAt = (exp: number): number => Math.max(1, thresholds.filter((least) => least <= exp).length - 1);
    const level = stored.level ?? levelAt(stored.exp);
    if (level < 1 || level > TOP_LEVEL) return `is at level ${level}`;

    const { left } = stored;
    let moves = this.knownMoves(stored, note);
    if (left) moves = this.learn(moves, species, 'level' in left ? left.level : levelAt(left.exp), level);
    if (moves.length === 0) return 'has no moves';

    const isExpSound = level === levelAt(stored.exp);
    if (!isExpSound) note(`has experience that does not fit level ${level}, so it starts that level afresh`);
    const item = stored.item ? this.dex.items.find(this.numbers.items.get(stored.item)?.id ?? '') : undefined;
    if (stored.item && !item) note(`holds the unknown item number ${stored.item}, which is left out`);
    const { hp, ...rest } = stored.rest(species, row.genderRatio ?? GenderRatio.Genderless);
    const isNicknamed = stored.nickname !== '' && toId(stored.nickname) !== species.id;
    const set = {
      species: species.id,
      ...(isNicknamed && { nickname: stored.nickname }),
      level,
      moves: moves.map((move) => move.id),
      pp: moves.map((move) => move.pp),
      ppUps: moves.map((move) => move.ppUps),
      exp: isExpSound ? Math.min(Math.max(stored.exp, thresholds[level]), thresholds[TOP_LEVEL]) : thresholds[level],
      ...(stored.traded && { traded: true }),
      ...(item && { item: item.id }),
      ...rest,
      ...(hp !== undefined && !left && { hp }),
    };
    if (set.disobedient) note('lacks the mark of an event Pokémon, so it never obeys, as in the game');
    return mend(set, this.dex, note);
  }

  private knownMoves(stored: StoredPokemon, note: (text: string) => void): KnownMove[] {
    return stored.moves.flatMap(({ number, pp, ppUps }) => {
      const move = this.dex.moves.find(this.numbers.moves.get(number)?.id ?? '');
      if (!move && number !== 0) note(`has the unknown move number ${number}, which is left out`);
      return move ? { id: move.id, pp, ppUps } : [];
    });
  }

  /** A Day Care teaches every move of the levels gained, each in place of the oldest. */
  private learn(known: KnownMove[], species: SpeciesInfo, from: number, to: number): KnownMove[] {
    return species.learnset.reduce((moves, [level, id]) => {
      if (level <= from || level > to || moves.some((move) => move.id === id)) return moves;
      return [...moves, { id, pp: this.dex.moves.get(id).pp, ppUps: 0 }].slice(-MOVE_SLOTS);
    }, known);
  }
}
