// A plan after its names have been checked. Slots count from 0.

/** One thing to do with a turn. */
export type Step =
  | { readonly kind: 'move'; readonly move: string }
  | { readonly kind: 'switch'; readonly slot: number }
  | { readonly kind: 'item'; readonly item: number };

/** What to do, before anything else, when the Pokémon that is out is in trouble. */
export interface Rescue {
  /** Whom it protects, or null for everyone. */
  readonly slot: number | null;
  /** It applies below this percentage of HP. */
  readonly below: number;
  /** The first of these that is possible is taken. */
  readonly steps: readonly Step[];
}

export interface Plan {
  readonly rescues: readonly Rescue[];
  readonly opening: readonly Step[];
  /** By the foe's species. The last step repeats. */
  readonly versus: ReadonlyMap<string, readonly Step[]>;
  /** The slots to send in after a faint, best first. */
  readonly next: readonly number[];
}

/** As a key of `versus`: every foe that has no rule of its own. */
export const ANY_FOE = '*';
