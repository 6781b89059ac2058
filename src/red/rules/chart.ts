import type { Table } from '../../core/catalog.js';
import type { ChartRow, TypeInfo } from '../../core/dex.js';

export const enum Tenths {
  Neutral = 10,
}

/** The ordered chart, indexed by pair. Rows count from 1; row 0 stands for a pair that has none, and is neutral. */
export class TypeChart {
  /** Each row's multiplier. */
  readonly tenths: Uint8Array;
  private readonly rowOfPair: Uint16Array;
  private readonly width: number;

  constructor(
    readonly rows: readonly ChartRow[],
    types: Table<TypeInfo>,
  ) {
    this.width = types.rows.length;
    this.tenths = Uint8Array.from([Tenths.Neutral, ...rows.map((row) => row.tenths)]);
    this.rowOfPair = new Uint16Array(this.width * this.width);
    rows.forEach(({ attack, defend }, index) => {
      const where = `chart[${index}]`;
      this.rowOfPair[types.numberOf(attack, where) * this.width + types.numberOf(defend, where)] = index + 1;
    });
  }

  /** The earlier of two rows that apply, or 0 if fewer do. */
  earlierRow(attack: number, type1: number, type2: number): number {
    return type1 === type2 ? 0 : Math.min(this.rowOf(attack, type1), this.rowOf(attack, type2));
  }

  /** The last row that applies, which is the only one that the game's message remembers. */
  lastRow(attack: number, type1: number, type2: number): number {
    return Math.max(this.rowOf(attack, type1), this.rowOf(attack, type2));
  }

  private rowOf(attack: number, defend: number): number {
    return this.rowOfPair[attack * this.width + defend];
  }
}

/** What the game prints for the multiplier that it remembers. `DisplayEffectiveness`, `PrintMoveFailureText`. */
export function messageFor(
  tenths: number,
  landed: boolean,
): 'supereffective' | 'resisted' | 'noeffect' | 'miss' | null {
  if (!landed) return tenths === 0 ? 'noeffect' : 'miss';
  if (tenths === Tenths.Neutral) return null;
  return tenths > Tenths.Neutral ? 'supereffective' : 'resisted';
}
