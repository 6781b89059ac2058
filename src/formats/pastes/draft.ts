// What the three text formats are read into, before any game's names and rules are applied.
import { Checker } from '../../core/check.js';
import type { Dex } from '../../core/dex.js';
import type { PokemonSet } from '../../core/setup.js';
import type { StatId } from '../../core/vocabulary.js';

export const teamCheck: Checker = new Checker('bad-team');

/** A Pokémon's fields as written: names are unchecked, and the other game's fields may be among them. */
export type Fields = { -readonly [Key in keyof PokemonSet]: PokemonSet[Key] } & {
  moves: string[];
  /** The type asked of Hidden Power, where it is given apart from the move. */
  hiddenPower?: string;
  /** The stats that the nature raises and lowers, where a line of EVs marks them. */
  natureSigns?: { plus?: StatId; minus?: StatId };
  /** Its HP as a percentage. */
  hpPercent?: number;
};

export interface Draft {
  readonly fields: Fields;
  /** Where it starts: `line 12`. */
  readonly where: string;
  /** Where each field was written, if not at `where`. A move's key is like `moves[0]`. */
  readonly places: Map<string, string>;
  /** It stands apart from the Pokémon above, so with no other lines it may be only a title. */
  readonly mayBeTitle?: boolean;
}

/** One team of a file. It is read only once chosen, so a fault in one team does not spoil the rest of a backup. */
export interface Section {
  readonly name: string | null;
  /** Showdown's format, such as `gen3ou`. */
  readonly format: string | null;
  /** Without a dex, a line that could be a Pokémon's name is taken for one. */
  read(notes: Notes, dex?: Dex): Contents;
}

export interface Contents {
  readonly drafts: readonly Draft[];
  readonly boxes?: readonly (readonly Draft[])[];
  readonly style?: 'set' | 'shift';
  readonly badges?: readonly string[];
  readonly bag?: Readonly<Record<string, unknown>>;
}

export function placeOf({ places, where }: Draft, field: string): string {
  return places.get(field) ?? where;
}

export const COSMETIC = 'Ignored what plays no part in these games';

const MOST_PLACES = 6;
const MOST_NOTES = 50;

/** Collects what a reader ignored or assumed, saying each thing once with all its places. */
export class Notes {
  private readonly places = new Map<string, Set<string>>();
  private readonly lists = new Map<string, Set<string>>();

  add(text: string, where?: string): void {
    const places = this.places.get(text) ?? new Set();
    this.places.set(text, where ? places.add(where) : places);
  }

  /** Adds to a notice that is a list, such as `Ignored what Red lacks: ability, item`. */
  addToList(heading: string, entry: string): void {
    this.lists.set(heading, (this.lists.get(heading) ?? new Set<string>()).add(entry));
  }

  list(): string[] {
    const notices = Array.from(this.places, ([text, places]) => {
      const shown = [...places].slice(0, MOST_PLACES).join(', ') + (places.size > MOST_PLACES ? ', …' : '');
      const where = places.size > 1 ? shown.replaceAll(', line ', ', ').replace(/^line /, 'lines ') : shown;
      return where ? `${text} (${where}).` : `${text}.`;
    });
    for (const [heading, entries] of this.lists) notices.push(`${heading}: ${[...entries].join(', ')}.`);
    const more = notices.length - MOST_NOTES;
    return more > 0 ? [...notices.slice(0, MOST_NOTES), `There are ${more} more notices.`] : notices;
  }
}
