import type { Named, Table } from '../../core/catalog.js';
import type { BattleEvent, Cause } from '../../core/events.js';
import { Figure } from '../../core/gauges.js';
import type { Machine } from '../../core/machine.js';
import { MOVE_SLOTS, PARTY_SIZE, POSITIONS, type Position } from '../../core/vocabulary.js';

/** What the other player has seen of one Pokémon. A move or an ability that was only borrowed does not count. */
export interface Sighting {
  /** From 1. */
  readonly slot: number;
  /** The slots of the moves that it has used, or been seen to sketch, in one number: see `slotSeen`. */
  moves: number;
  hasShownAbility: boolean;
  hasShownItem: boolean;
}

const SLOT_BITS = 3;

/** The slot, from 0, of the `index`th of its moves to be seen, or -1 if it has not shown so many. */
export function slotSeen({ moves }: Sighting, index: number): number {
  return ((moves >> (SLOT_BITS * index)) & ((1 << SLOT_BITS) - 1)) - 1;
}

export function slotsSeen(sighting: Sighting): number[] {
  return Array.from({ length: MOVE_SLOTS }, (_, index) => slotSeen(sighting, index)).filter((slot) => slot >= 0);
}

/** A move's id for each position whose Pokémon has used one since it came out. */
export type LastMoves = { readonly [position in Position]?: string | undefined };

/** The fields that many kinds of event have. */
interface Caused {
  readonly position: Position;
  readonly cause: Cause;
  readonly source: Position;
}

/** -1 for anything but a position. */
export function positionNumber(position: Position): number {
  return position === 'p1a' ? 0 : position === 'p2a' ? 1 : POSITIONS.indexOf(position);
}

/** A party member's bit in a mask of both parties. `slot` is from 0. */
export function memberBit(side: number, slot: number): number {
  return 1 << (side * PARTY_SIZE + slot);
}

export const EVERYONE = -1;

const figures = new Int32Array(Figure.Count);

function idOf(table: unknown, figure: number): string {
  return (table as Table<Named>).ids[figures[figure]];
}

/** What the battle has given away so far, which its state does not record. */
export class Sightings {
  /** For each side, in order of appearance. */
  readonly sides: [Sighting[], Sighting[]] = [[], []];
  /** By position: who is out, whether it has transformed, and the move that it last announced as its own choice. */
  private out: (Sighting | undefined)[] = POSITIONS.map(() => undefined);
  private transformed = POSITIONS.map(() => false);
  private announced: (string | undefined)[] = POSITIONS.map(() => undefined);
  /** By side: the members that may have changed since it last asked. */
  private readonly changed = [EVERYONE, EVERYONE];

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
      copy.sides[index] = side.map((seen) => ({ ...seen }));
    }
    copy.out = this.out.map((sighting, p) => copy.find(p, sighting?.slot ?? 0));
    copy.transformed = [...this.transformed];
    copy.announced = [...this.announced];
    return copy;
  }

  /** Notes who is in a position. */
  meet(p: number, slot: number): void {
    let sighting = this.find(p, slot);
    if (!sighting) this.sides[p & 1].push((sighting = { slot, moves: 0, hasShownAbility: false, hasShownItem: false }));
    if (this.out[p] !== sighting) this.transformed[p] = false;
    this.out[p] = sighting;
    this.noteChange(memberBit(p & 1, slot - 1));
  }

  /**
   * The members that may have changed since this was last called for `side`. In a link battle with no packs, nothing but
   * a cure reaches the bench.
   */
  takeChanged(b: Machine, side: number): number {
    if (b.rules.packs.length > 0 || b.engine.kind(b) !== 'link') return EVERYONE;
    const changed = this.changed[side];
    this.changed[side] = 0;
    for (let p = 0; p < POSITIONS.length; p++) {
      const sighting = this.out[p];
      if (sighting) this.changed[side] |= memberBit(p & 1, sighting.slot - 1);
    }
    return changed;
  }

  /** `b` is the battle at the stop that followed the event. */
  hear(b: Machine, event: BattleEvent): void {
    switch (event.type) {
      case 'switch':
        this.meet(positionNumber(event.position), event.slot);
        this.announced[positionNumber(event.position)] = undefined;
        break;
      case 'cure':
        this.noteChange(EVERYONE);
        break;
      case 'transform':
        this.transformed[positionNumber(event.position)] = true;
        break;
      case 'move': {
        const { cause, move } = event;
        const p = positionNumber(event.position);
        if (cause === undefined) this.announced[p] = move;
        if (cause === undefined || cause === 'move:sleeptalk') this.seeMove(b, p, move);
        break;
      }
      case 'prepare':
        this.announced[positionNumber(event.position)] = event.move;
        this.seeMove(b, positionNumber(event.position), event.move);
        break;
      case 'ability':
        this.seeCause(b, event.position, `ability:${event.ability}`);
        // One that was copied or swapped gives away the other Pokémon's too.
        if (event.source) this.seeCause(b, event.source, `ability:${event.ability}`);
        if (event.cause) this.seeCause(b, event.position, event.cause);
        return;
      case 'item': {
        const holder = this.find(positionNumber(event.position), event.slot);
        if (holder) holder.hasShownItem = true;
        break;
      }
    }
    const { cause } = event as Partial<Caused>;
    if (cause === undefined) return;
    const { position, source = position } = event as Partial<Caused>;
    if (source) this.seeCause(b, source, cause);
  }

  private noteChange(members: number): void {
    this.changed[0] |= members;
    this.changed[1] |= members;
  }

  private find(p: number, slot: number): Sighting | undefined {
    return this.sides[p & 1].find((sighting) => sighting.slot === slot);
  }

  private seeMove(b: Machine, p: number, move: string): void {
    const user = this.out[p];
    if (!user || this.transformed[p] || slotSeen(user, MOVE_SLOTS - 1) >= 0) return;
    b.engine.gauges.member(b, p & 1, user.slot - 1, figures);
    let slot = 0;
    while (slot < MOVE_SLOTS && idOf(b.rules.dex.moves, Figure.Moves + slot) !== move) slot++;
    if (slot === MOVE_SLOTS) return;
    let index = 0;
    while (slotSeen(user, index) >= 0) if (slotSeen(user, index++) === slot) return;
    user.moves |= (slot + 1) << (SLOT_BITS * index);
  }

  private seeCause(b: Machine, position: Position, cause: Cause): void {
    const p = positionNumber(position);
    const owner = this.out[p];
    if (!owner) return;
    if (cause.startsWith('item:')) owner.hasShownItem = true;
    if (owner.hasShownAbility || !cause.startsWith('ability:')) return;
    b.engine.gauges.member(b, p & 1, owner.slot - 1, figures);
    owner.hasShownAbility = cause === `ability:${idOf(b.rules.dex.abilities, Figure.Ability)}`;
  }
}
