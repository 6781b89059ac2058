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

function remember(known: string[], id: string): void {
  if (!known.includes(id)) known.push(id);
}

/** What the battle has given away so far, which its state does not record. */
export class Sightings {
  /** For each side, in order of appearance. */
  readonly sides: [Sighting[], Sighting[]] = [[], []];
  /** The move that the Pokémon in each position last announced as its own choice. */
  lastMoves: LastMoves = {};
  private readonly out: { [position in Position]?: Sighting } = {};
  private readonly transformed: { [position in Position]?: boolean } = {};

  copy(): Sightings {
    const copy = new Sightings();
    for (const [index, side] of this.sides.entries()) {
      copy.sides[index] = side.map((seen) => ({ ...seen, moves: [...seen.moves], abilities: [...seen.abilities] }));
    }
    for (const position of POSITIONS) copy.out[position] = copy.find(position, this.out[position]?.slot ?? 0);
    Object.assign(copy.transformed, this.transformed);
    copy.lastMoves = this.lastMoves;
    return copy;
  }

  /** Notes who is in a position. */
  meet(position: Position, slot: number): void {
    let sighting = this.find(position, slot);
    if (!sighting) this.sideOf(position).push((sighting = { slot, moves: [], abilities: [], hasShownItem: false }));
    if (this.out[position] !== sighting) this.transformed[position] = false;
    this.out[position] = sighting;
  }

  hear(event: BattleEvent): void {
    switch (event.type) {
      case 'switch':
        this.meet(event.position, event.slot);
        this.noteLastMove(event.position, undefined);
        break;
      case 'transform':
        this.transformed[event.position] = true;
        break;
      case 'move':
        if (event.cause === undefined) this.noteLastMove(event.position, event.move);
        if (event.cause === undefined || event.cause === 'move:sleeptalk') this.seeMove(event.position, event.move);
        break;
      case 'prepare':
        this.noteLastMove(event.position, event.move);
        this.seeMove(event.position, event.move);
        break;
      case 'ability':
        this.seeCause(event.position, `ability:${event.ability}`);
        // One that was copied or swapped gives away the other Pokémon's too.
        if (event.source) this.seeCause(event.source, `ability:${event.ability}`);
        if (event.cause) this.seeCause(event.position, event.cause);
        return;
      case 'item': {
        const holder = this.find(event.position, event.slot);
        if (holder) holder.hasShownItem = true;
        break;
      }
    }
    if (!('cause' in event) || event.cause === undefined) return;
    const owner = ('source' in event && event.source) || ('position' in event && event.position);
    if (owner) this.seeCause(owner, event.cause);
  }

  private sideOf(position: Position): Sighting[] {
    return this.sides[position[1] === '1' ? 0 : 1];
  }

  private find(position: Position, slot: number): Sighting | undefined {
    return this.sideOf(position).find((sighting) => sighting.slot === slot);
  }

  /** Views share the record, so it is replaced and never changed. */
  private noteLastMove(position: Position, move: string | undefined): void {
    const { p1a, p2a, p1b, p2b } = this.lastMoves;
    const moves = { p1a, p2a, p1b, p2b };
    moves[position] = move;
    this.lastMoves = moves;
  }

  private seeMove(position: Position, move: string): void {
    const user = this.out[position];
    if (user && !this.transformed[position]) remember(user.moves, move);
  }

  private seeCause(position: Position, cause: Cause): void {
    const owner = this.out[position];
    if (owner && cause.startsWith('ability:')) remember(owner.abilities, cause.slice('ability:'.length));
    if (owner && cause.startsWith('item:')) owner.hasShownItem = true;
  }
}
