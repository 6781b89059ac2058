import type { BattleEvent, Cause } from '../../core/events.js';
import { POSITIONS, type Position } from '../../core/vocabulary.js';

/** What the other player has seen of one Pokémon. */
export interface Sighting {
  /** From 1. */
  readonly slot: number;
  /** The moves that it has used, first seen first. Some may not be its own, such as Struggle. */
  readonly moves: string[];
  /** The abilities that it has shown. Some may have been borrowed. */
  readonly abilities: string[];
  hasShownItem: boolean;
}

/** A move's id for each position whose Pokémon has used one since it came out. */
export type LastMoves = { readonly [position in Position]?: string | undefined };

/** The fields that many kinds of event have. */
interface Caused {
  readonly position: Position;
  readonly cause: Cause;
  readonly source: Position;
}

function numberOf(position: Position): number {
  return position === 'p1a' ? 0 : position === 'p2a' ? 1 : POSITIONS.indexOf(position);
}

function remember(known: string[], id: string): void {
  if (!known.includes(id)) known.push(id);
}

/** What the battle has given away so far, which its state does not record. */
export class Sightings {
  /** For each side, in order of appearance. */
  readonly sides: [Sighting[], Sighting[]] = [[], []];
  /** By position: who is out, whether it has transformed, and the move that it last announced as its own choice. */
  private out: (Sighting | undefined)[] = POSITIONS.map(() => undefined);
  private transformed = POSITIONS.map(() => false);
  private announced: (string | undefined)[] = POSITIONS.map(() => undefined);

  get lastMoves(): LastMoves {
    const [p1a, p2a, p1b, p2b] = this.announced;
    return { p1a, p2a, p1b, p2b };
  }

  lastMove(position: number): string | undefined {
    return this.announced[position];
  }

  copy(): Sightings {
    const copy = new Sightings();
    for (const [index, side] of this.sides.entries()) {
      copy.sides[index] = side.map((seen) => ({ ...seen, moves: [...seen.moves], abilities: [...seen.abilities] }));
    }
    copy.out = this.out.map((sighting, p) => copy.find(p, sighting?.slot ?? 0));
    copy.transformed = [...this.transformed];
    copy.announced = [...this.announced];
    return copy;
  }

  /** Notes who is in a position. */
  meet(p: number, slot: number): void {
    let sighting = this.find(p, slot);
    if (!sighting) this.sides[p & 1].push((sighting = { slot, moves: [], abilities: [], hasShownItem: false }));
    if (this.out[p] !== sighting) this.transformed[p] = false;
    this.out[p] = sighting;
  }

  hear(event: BattleEvent): void {
    const { cause, position } = event as Partial<Caused>;
    const p = position === undefined ? -1 : numberOf(position);
    switch (event.type) {
      case 'switch':
        this.meet(p, event.slot);
        this.announced[p] = undefined;
        break;
      case 'transform':
        this.transformed[p] = true;
        break;
      case 'move':
        if (cause === undefined) this.announced[p] = event.move;
        if (cause === undefined || cause === 'move:sleeptalk') this.seeMove(p, event.move);
        break;
      case 'prepare':
        this.announced[p] = event.move;
        this.seeMove(p, event.move);
        break;
      case 'ability':
        this.seeCause(p, `ability:${event.ability}`);
        // One that was copied or swapped gives away the other Pokémon's too.
        if (event.source) this.seeCause(numberOf(event.source), `ability:${event.ability}`);
        if (cause) this.seeCause(p, cause);
        return;
      case 'item': {
        const holder = this.find(p, event.slot);
        if (holder) holder.hasShownItem = true;
        break;
      }
    }
    const owner = cause === undefined ? undefined : ((event as Partial<Caused>).source ?? position);
    if (cause && owner) this.seeCause(numberOf(owner), cause);
  }

  private find(p: number, slot: number): Sighting | undefined {
    return this.sides[p & 1].find((sighting) => sighting.slot === slot);
  }

  private seeMove(p: number, move: string): void {
    const user = this.out[p];
    if (user && !this.transformed[p]) remember(user.moves, move);
  }

  private seeCause(p: number, cause: Cause): void {
    const owner = this.out[p];
    if (owner && cause.startsWith('ability:')) remember(owner.abilities, cause.slice('ability:'.length));
    if (owner && cause.startsWith('item:')) owner.hasShownItem = true;
  }
}
