import { TallgrassError } from '../../core/errors.js';

export function refuse(problem: string): never {
  throw new TallgrassError('bad-save', problem);
}

export function refuseShort(bytes: Uint8Array, wanted: number): never {
  return refuse(`The save is cut short: it has ${bytes.length} of ${wanted} bytes.`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function sumOf(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => sum + byte, 0);
}

/** Reads flags that are packed from each byte's lowest bit. */
export function hasFlag(flags: Uint8Array, flag: number): boolean {
  return (flags[flag >> 3] & (1 << (flag & 7))) !== 0;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Are these the bytes at `at`? Each character of `mark` stands for one. */
export function hasMark(bytes: Uint8Array, at: number, mark: string): boolean {
  return [...mark].every((letter, i) => bytes[at + i] === letter.charCodeAt(0));
}
