const enum Shape {
  SlotBits = 13,
  /** The key's four words, then the value plus one. */
  Words = 5,
  Value = 4,
}

/** What `Memo.get` gives for a key that it does not hold. */
export const NOT_KEPT = -1;

function placeOf(a: number, b: number, c: number, d: number): number {
  const mixed =
    Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35) + Math.imul(d, 0x27d4eb2f);
  return (mixed >>> (32 - Shape.SlotBits)) * Shape.Words;
}

/**
 * Keeps recent results of a pure function of four words, since a fight meets the same pairings turn after turn. A key
 * has one place, and takes it from whatever was there. Values are 0 to 2³¹ − 2.
 */
export class Memo {
  private readonly words = new Int32Array(Shape.Words << Shape.SlotBits);

  get(a: number, b: number, c: number, d: number): number {
    const { words } = this;
    const at = placeOf(a, b, c, d);
    const isKept = ((words[at] ^ a) | (words[at + 1] ^ b) | (words[at + 2] ^ c) | (words[at + 3] ^ d)) === 0;
    return isKept ? words[at + Shape.Value] - 1 : NOT_KEPT;
  }

  /** Returns the value. It takes the key again, because a pack's code may have used the memo since `get`. */
  keep(a: number, b: number, c: number, d: number, value: number): number {
    const { words } = this;
    const at = placeOf(a, b, c, d);
    words[at] = a;
    words[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = d;
    words[at + Shape.Value] = value + 1;
    return value;
  }
}
