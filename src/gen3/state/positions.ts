// The four positions are numbered p1a, p2a, p1b, p2b. A single battle has the first two. Which side a position is on
// is settled here; whose Pokémon stand in it is in `owners.ts`.

/** 0 for p1 and 1 for p2. A side's number is also that of its first position. */
export function sideOf(p: number): number {
  return p & 1;
}

export function foeSideOf(p: number): number {
  return (p & 1) ^ 1;
}

export function isOnP1(p: number): boolean {
  return (p & 1) === 0;
}

export function isOnP2(p: number): boolean {
  return (p & 1) === 1;
}

export function areFoes(p: number, other: number): boolean {
  return ((p ^ other) & 1) !== 0;
}

/** The other position on the same side. */
export function allyOf(p: number): number {
  return p ^ 2;
}

/** The foe's position with the same letter, which is the only foe in a single battle. */
export function oppositeOf(p: number): number {
  return p ^ 1;
}

/** The foe's position with the other letter. */
export function diagonalOf(p: number): number {
  return p ^ 3;
}

/** The foes' first position, which is where a move goes when nothing else decides. */
export function firstFoe(p: number): number {
  return (p & 1) ^ 1;
}
