function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

const PRECISION = 1n << 256n;

/** An exact probability, in lowest terms. As a string it reads `255/256`. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
  toNumber(): number;
}

/** A `Ratio` with arithmetic. */
export class Fraction implements Ratio {
  static readonly ZERO: Fraction = new Fraction(0n, 1n);
  static readonly ONE: Fraction = new Fraction(1n, 1n);

  // Reducing costs more than all the other arithmetic, so it waits until someone reads the terms.
  private constructor(
    private readonly top: bigint,
    private readonly bottom: bigint,
  ) {}

  static of(numerator: number | bigint, denominator: number | bigint): Fraction {
    return new Fraction(BigInt(numerator), BigInt(denominator));
  }

  /** A chance that is only known as a number, kept to its full precision down to 2⁻¹²⁸. */
  static near(chance: number): Fraction {
    return new Fraction(BigInt(Math.ceil(chance * 2 ** 128)), 1n << 128n);
  }

  static sum(fractions: Iterable<Fraction>): Fraction {
    let total = Fraction.ZERO;
    for (const fraction of fractions) total = total.plus(fraction);
    return total;
  }

  /** In lowest terms, as is `denominator`. */
  get numerator(): bigint {
    return this.top / gcd(this.top, this.bottom);
  }

  get denominator(): bigint {
    return this.bottom / gcd(this.top, this.bottom);
  }

  plus({ top, bottom }: Fraction): Fraction {
    if (bottom === this.bottom) return new Fraction(this.top + top, bottom);
    const shared = gcd(this.bottom, bottom);
    return new Fraction(this.top * (bottom / shared) + top * (this.bottom / shared), (this.bottom / shared) * bottom);
  }

  times({ top, bottom }: Fraction): Fraction {
    return new Fraction(this.top * top, this.bottom * bottom);
  }

  /** The chance of this given `condition`, of which it is a part. */
  given({ top, bottom }: Fraction): Fraction {
    return new Fraction(this.top * bottom, this.bottom * top);
  }

  equals({ top, bottom }: Fraction): boolean {
    return this.top * bottom === top * this.bottom;
  }

  toNumber(): number {
    // Either term alone can be too large for a number.
    return Number((this.top * PRECISION) / this.bottom) / Number(PRECISION);
  }

  /** In lowest terms: `255/256`. */
  toString(): string {
    const shared = gcd(this.top, this.bottom);
    return `${this.top / shared}/${this.bottom / shared}`;
  }

  toJSON(): string {
    return this.toString();
  }
}
