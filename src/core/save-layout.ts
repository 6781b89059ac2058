// Where a cartridge's save keeps what differs between the games of its generation.

/** What a save's bytes show that it is from. */
export type Cartridge = 'Red/Blue' | 'Yellow' | 'Emerald' | 'Ruby/Sapphire' | 'FireRed/LeafGreen';

interface Layout {
  readonly cartridge: Cartridge;
  /** The cartridge's own fights are not built, so the game that lists this layout stands in for it. */
  readonly isStandIn?: boolean;
}

/** The first generation's games lay their saves out alike. */
export interface Gen1SaveLayout extends Layout {
  readonly generation: 1;
  /** Does this intact save come from the cartridge? */
  recognises(save: Uint8Array): boolean;
}

/** A list of items: where it starts, and how many it has room for. */
export type Pocket = readonly [at: number, capacity: number];

/** Offsets count from the start of pret's `SaveBlock1`, except for `key`, which is in `SaveBlock2`. */
export interface Gen3SaveLayout extends Layout {
  readonly generation: 3;
  /** The cartridge's number, which marks each Pokémon that is met in it. */
  readonly version: number;
  /** The key that hides the bag's counts, if there is one. */
  readonly key: number | null;
  /** The party's size, which comes four bytes before its members. */
  readonly party: number;
  readonly pc: Pocket;
  /** Every pocket but that of the key items. */
  readonly pockets: readonly Pocket[];
  readonly flags: number;
  readonly variables: number;
  readonly firstBadgeFlag: number;
  /** Each place in a Day Care: its Pokémon, and the steps walked since it was left. */
  readonly dayCare: readonly (readonly [pokemon: number, steps: number])[];
  /** Tells the cartridge by `SaveBlock2`, where the place of the party does not. */
  recognises(block: Uint8Array): boolean;
  /** Are these the stats of the cartridge's form of Deoxys, and not those of its twin's? */
  hasOwnDeoxys?(stats: { readonly atk: number; readonly def: number; readonly spe: number }): boolean;
}

/** How to recognise and read one cartridge's saves. */
export type SaveLayout = Gen1SaveLayout | Gen3SaveLayout;
