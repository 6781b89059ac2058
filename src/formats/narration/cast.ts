// Who is where, and what everything is called.
import type { Battle } from '../../core/battle.js';
import type { Catalog, Named } from '../../core/catalog.js';
import type { Dex } from '../../core/dex.js';
import type { BattleEvent } from '../../core/events.js';
import type { BattleView } from '../../core/view.js';
import { SIDES, type Position, type Side } from '../../core/vocabulary.js';
import { singleLine } from '../text.js';

export function sideOf(position: Position): Side {
  return position.startsWith('p1') ? 'p1' : 'p2';
}

/** A thing's display name, or its id if the dex does not list it. */
export function nameIn(catalog: Catalog<Named>, id: string): string {
  return catalog.find(id)?.name ?? id;
}

/** Where two trainers share a side, the name of the game's trainer who owns the Pokémon in a slot. Otherwise null. */
export function sharedOwner({ sides }: BattleView, dex: Dex, side: Side, slot: number): string | null {
  const { partnerSlot } = sides[SIDES.indexOf(side)];
  if (partnerSlot === undefined) return null;
  const { members = [], partner } = dex.trainers.get(sides[1].trainer ?? '');
  if (side === 'p1') return slot < partnerSlot ? null : singleLine(partner?.name ?? 'Partner');
  return singleLine(nameIn(dex.trainers, members[Number(slot >= partnerSlot)] ?? ''));
}

/** Follows a battle's events, to know which party member each position holds at the time. */
export class Cast {
  readonly dex: Dex;
  /** The battle when the following began. */
  readonly start: BattleView;
  private readonly slots = new Map<Position, number>();

  constructor(private readonly battle: Battle) {
    this.dex = battle.dex;
    this.start = battle.view();
    for (const { position, slot } of this.start.sides.flatMap((side) => side.active)) this.slots.set(position, slot);
  }

  follow(event: BattleEvent): void {
    if (event.type === 'switch') this.slots.set(event.position, event.slot);
  }

  slotAt(position: Position): number {
    return this.slots.get(position) ?? 1;
  }

  /** A side's own name, or one such as `Player 1`. */
  owner(side: Side): string {
    const index = SIDES.indexOf(side);
    const { kind } = this.start;
    const unnamed = kind === 'link' ? `Player ${index + 1}` : side === 'p1' ? 'Player' : 'Wild';
    return singleLine(this.battle.names[index].name ?? '').trim() || unnamed;
  }

  /** A party member's name, with its slot if another has the same. */
  distinctName(side: Side, slot: number): string {
    const name = this.nickname(side, slot);
    const { party } = this.start.sides[SIDES.indexOf(side)];
    return party.some((other) => other.slot !== slot && this.nickname(side, other.slot) === name)
      ? `${name} #${slot}`
      : name;
  }

  /** A party member's nickname, or its species. */
  nickname(side: Side, slot: number): string {
    const index = SIDES.indexOf(side);
    const given = singleLine(this.battle.names[index].nicknames[slot - 1] ?? '').trim();
    return given || nameIn(this.dex.species, this.start.sides[index].party[slot - 1].species);
  }
}
