// Every game draws from this linear congruential generator.
const enum Lcg {
  Multiplier = 0x41c64e6d,
  Increment = 0x6073,
}

export function nextState(state: number): number {
  return (Math.imul(state, Lcg.Multiplier) + Lcg.Increment) | 0;
}

/** How many draws lead from one generator state to another. */
export function drawsBetween(from: number, to: number): number {
  // A jump of 2ⁿ draws flips bit n and keeps the bits below it, so the distance can be read a bit at a time.
  let multiplier: number = Lcg.Multiplier;
  let increment: number = Lcg.Increment;
  let state = from;
  let draws = 0;
  for (let bit = 1; bit !== 0; bit <<= 1) {
    if ((state ^ to) & bit) {
      state = (Math.imul(state, multiplier) + increment) | 0;
      draws |= bit;
    }
    increment = Math.imul(increment, multiplier + 1);
    multiplier = Math.imul(multiplier, multiplier);
  }
  return draws >>> 0;
}

function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** The seed of the `index`th battle of a run. Neighbouring seeds give the games' generator related luck; these do not. */
export function seedFor(seed: number, index: number): number {
  return scramble((scramble(seed ^ 0x9e3779b9) + Math.imul(index, 0x9e3779b9)) | 0) >>> 0;
}

/** Successive draws of `bits` bits from the generator in the state `seed`, for use outside a battle. */
export function drawsFrom(seed: number, bits: 8 | 16): () => number {
  let state = seed;
  return () => {
    state = nextState(state);
    return state >>> (32 - bits);
  };
}
