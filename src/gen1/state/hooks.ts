// The points at which code packs step in, as the rules call them. Each is null until a pack fills it.
import type { Cause } from '../../core/events.js';
import type { Gen1Machine } from './machine.js';
import type { Battler } from './offsets.js';
import type { Move } from './rows.js';
import type { TypeChart } from './type-chart.js';

/** Gives another figure for one that the cartridge worked out for this move. */
export type Adjustment = (b: Gen1Machine, user: Battler, move: Move, figure: number) => number;

/** Gives another figure for one that follows from a packed pair of chart rows. */
export type Rating = (chart: TypeChart, rows: number, figure: number) => number;

export interface PackHooks {
  /** The cause that keeps a status away, if there is one. */
  blocksStatus: ((b: Gen1Machine, target: Battler, status: number, source: Battler) => Cause | null) | null;
  onStatus: ((b: Gen1Machine, target: Battler, status: number, source: Battler) => void) | null;
  afterMove: ((b: Gen1Machine, side: Battler) => void) | null;
  critChance: Adjustment | null;
  hitChance: Adjustment | null;
  /** The AI's score, of which the lowest is best. */
  moveScore: Adjustment | null;
  chartDamage: Rating | null;
  messageTenths: Rating | null;
  aiTenths: Rating | null;
}

export const NO_HOOKS: Readonly<PackHooks> = {
  blocksStatus: null,
  onStatus: null,
  afterMove: null,
  critChance: null,
  hitChance: null,
  chartDamage: null,
  moveScore: null,
  messageTenths: null,
  aiTenths: null,
};

/** A pack's number for each party member. */
export interface PackCounter {
  readonly id: string;
  readonly max: number;
}
