// What reading a save involves in either generation, once its numbers are out of their bytes.
import type { Dex, ItemInfo, SpeciesInfo } from '../../core/dex.js';
import { toId } from '../../core/names.js';
import type { PokemonSet } from '../../core/setup.js';
import type { GameId, Stats, Status } from '../../core/vocabulary.js';
import { GenderRatio } from '../../gen3/data/formulas.js';
import { getDex } from '../../games/index.js';
import { hasFlag, refuse } from './bytes.js';
import { numbersOf, type Numbers } from './numbers.js';

/** The parts of a stored Pokémon that both generations have. */
interface StoredPokemon {
  readonly species: number;
  readonly nickname: string;
  readonly moves: readonly { readonly number: number; readonly pp: number; readonly ppUps: number }[];
  readonly exp: number;
  readonly traded: boolean;
  /** Absent in a box, where the level follows from the experience. */
  readonly level?: number | undefined;
}

/** A Pokémon, or the reason why it cannot be one of the retail game's. */
export type Decoded = PokemonSet | string;

const SLEEP_TURNS = 7;
/** From bit 3 up, in both generations. */
const STATUS_BITS: readonly Status[] = ['psn', 'brn', 'frz', 'par', 'tox'];

export function condition(hp: number, word: number): Pick<PokemonSet, 'hp' | 'status' | 'sleepTurns'> {
  if (hp === 0) return { hp };
  if (word & SLEEP_TURNS) return { hp, status: 'slp', sleepTurns: word & SLEEP_TURNS };
  const status = STATUS_BITS.find((_, bit) => word & (8 << bit));
  return status ? { hp, status } : { hp };
}

export function statsFrom(order: readonly (keyof Stats)[], read: (index: number) => number): Stats {
  return Object.fromEntries(order.map((stat, index) => [stat, read(index)]));
}

/** One save being read: the game's tables, and the notices so far. */
export class Reading {
  readonly dex: Dex;
  readonly numbers: Numbers;
  readonly notices: string[] = [];

  constructor(game: GameId) {
    this.dex = getDex(game);
    this.numbers = numbersOf(game);
  }

  /** `rest` adds what only one generation stores. */
  pokemon(stored: StoredPokemon, rest: (species: SpeciesInfo, genderRatio: number) => Partial<PokemonSet>): Decoded {
    const row = this.numbers.species.get(stored.species);
    if (!row) return `has the unknown species number ${stored.species}`;
    const { id, growthRate, genderRatio = GenderRatio.Genderless } = row;
    const species = this.dex.species.get(id);

    const known = stored.moves.filter((move) => move.number !== 0);
    if (known.length === 0) return 'has no moves';
    const moves: string[] = [];
    for (const { number } of known) {
      const move = this.numbers.moves.get(number);
      if (!move) return `has the unknown move number ${number}`;
      moves.push(move.id);
    }

    const thresholds = this.numbers.experience[growthRate];
    const earned = Math.max(1, thresholds.filter((least) => least <= stored.exp).length - 1);
    const level = stored.level ?? earned;
    if (level < 1 || level > 100) return `is at level ${level}`;
    if (level !== earned) {
      this.notices.push(`${species.name}'s experience does not fit level ${level}, so it starts that level afresh.`);
    }

    const isNicknamed = stored.nickname !== '' && toId(stored.nickname) !== species.id;
    return {
      species: species.id,
      ...(isNicknamed && { nickname: stored.nickname }),
      level,
      moves,
      pp: known.map((move) => move.pp),
      ppUps: known.map((move) => move.ppUps),
      exp: level === earned ? Math.min(stored.exp, thresholds[100]) : thresholds[level],
      ...(stored.traded && { traded: true }),
      ...rest(species, genderRatio),
    };
  }

  /** Null stands for an egg. */
  party(members: readonly (Decoded | null)[]): PokemonSet[] {
    const party = members.flatMap((member, slot) => {
      if (typeof member === 'string') {
        refuse(`Party member ${slot + 1} ${member}: this is a ROM hack's save, or a glitched one.`);
      }
      if (member === null) this.notices.push(`Party member ${slot + 1} is an egg, and is left out.`);
      return member ?? [];
    });
    return party.length > 0 ? party : refuse('The party in this save is empty.');
  }

  /** Null stands for an empty place or an egg. */
  box(index: number, members: readonly (Decoded | null)[]): PokemonSet[] {
    return members.flatMap((member) => {
      if (typeof member !== 'string') return member ?? [];
      this.notices.push(`A Pokémon in box ${index + 1} ${member}, and is left out.`);
      return [];
    });
  }

  item(number: number): ItemInfo | undefined {
    return this.dex.items.find(this.numbers.items.get(number)?.id ?? '');
  }

  bag(slots: readonly (readonly [number: number, count: number])[]): Record<string, number> {
    const bag: Record<string, number> = {};
    for (const [number, count] of slots) {
      const item = this.item(number);
      if (item?.battleUse && count > 0) bag[item.id] = (bag[item.id] ?? 0) + count;
    }
    return bag;
  }

  badges(flags: Uint8Array, firstFlag: number): string[] {
    return this.dex.badges.filter((_, badge) => hasFlag(flags, firstFlag + badge));
  }

  caught(flags: Uint8Array): string[] {
    return this.dex.species.all.filter((species) => hasFlag(flags, species.number - 1)).map((species) => species.id);
  }
}
