import type { Table } from '../../core/catalog.js';
import type { ChartRow, Matchup, TypeInfo } from '../../core/dex.js';
import type { Rating } from './hooks.js';

export const enum Tenths {
  Neutral = 10,
}

const enum Packed {
  Shift = 15,
  Mask = (1 << Shift) - 1,
}

/** The rows of the chart that apply to a defender, in order, and their true product. */
export type RedMatchup = Pick<Matchup, 'rows' | 'multiplier'>;

/** The ordered chart, indexed by pair. Rows count from 1; row 0 stands for a pair that has none, and is neutral. */
export class TypeChart {
  /** Each row's multiplier. */
  readonly tenths: Uint8Array;
  /** `rowsFor`, for every attacking type and pair of defending types. */
  private readonly packedRows: Int32Array;
  private readonly width: number;

  constructor(
    readonly rows: readonly ChartRow[],
    types: Table<TypeInfo>,
  ) {
    const width = (this.width = types.rows.length);
    this.tenths = Uint8Array.from([Tenths.Neutral, ...rows.map((row) => row.tenths)]);
    const rowOfPair = new Uint16Array(width * width);
    rows.forEach(({ attack, defend }, index) => {
      const where = `chart[${index}]`;
      rowOfPair[types.numberOf(attack, where) * width + types.numberOf(defend, where)] = index + 1;
    });
    this.packedRows = new Int32Array(width ** 3);
    for (let pair = 0; pair < width * width; pair++) {
      const attackAt = pair - (pair % width);
      for (let type2 = 0; type2 < width; type2++) {
        this.packedRows[pair * width + type2] = pack(rowOfPair[pair], rowOfPair[attackAt + type2]);
      }
    }
  }

  /** The rows that a type meets on a defender, packed for `earlierRow` and `lastRow`. It is 0 if there are none. */
  rowsFor(attack: number, type1: number, type2: number): number {
    return this.packedRows[(attack * this.width + type1) * this.width + type2];
  }

  /** Damage after one row, rounded down and kept to two bytes. Row 0 leaves it as it is. */
  apply(row: number, damage: number): number {
    return (((damage * this.tenths[row]) | 0) / Tenths.Neutral) & 0xffff;
  }

  /** Those rows in order, with their true product. */
  describe(packed: number): RedMatchup {
    const rows = [earlierRow(packed), lastRow(packed)].filter((row) => row > 0).map((row) => this.rows[row - 1]);
    return { rows, multiplier: rows.reduce((product, row) => (product * row.tenths) / Tenths.Neutral, 1) };
  }

  /** What the game prints. It remembers only the last row. `DisplayEffectiveness`, `PrintMoveFailureText`. */
  message(packed: number, landed: boolean, rating: Rating | null): Matchup['message'] {
    const remembered = this.tenths[lastRow(packed)];
    const tenths = rating === null ? remembered : rating(this, packed, remembered);
    if (!landed) return tenths === 0 ? 'noeffect' : 'miss';
    if (tenths === Tenths.Neutral) return null;
    return tenths > Tenths.Neutral ? 'supereffective' : 'resisted';
  }
}

function pack(one: number, other: number): number {
  return one === other ? one : (Math.min(one, other) << Packed.Shift) | Math.max(one, other);
}

/** The earlier of two rows, or 0 if fewer apply. */
export function earlierRow(packed: number): number {
  return packed >> Packed.Shift;
}

export function lastRow(packed: number): number {
  return packed & Packed.Mask;
}
