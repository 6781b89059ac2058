// How Showdown's protocol names a battle's players and Pokémon, and what it must remember about them.
import type { Battle } from '../../core/battle.js';
import type { BattleEvent } from '../../core/events.js';
import { toId } from '../../core/names.js';
import type { BattleView } from '../../core/view.js';
import { SIDES, type Position, type Side, type Status } from '../../core/vocabulary.js';
import { Cast, nameIn, sideOf } from '../narration/cast.js';

/** Showdown's limit on names. */
const LONGEST_NAME = 18;

export interface Member {
  readonly slot: number;
  name: string;
  readonly details: string;
  hp: number;
  maxHp: number;
  status: Status | null;
  hasBeenOut: boolean;
}

/** What is known of whoever is in a position, until it leaves. */
interface Occupant {
  lastMove?: string;
  /** It began the turn committed to its last move. */
  isLocked?: boolean;
  /** Whom it has transformed into. */
  copyOf?: { readonly position: Position; readonly slot: number };
  ability: string;
  /** The ability that it had before this one. */
  lostAbility: string;
  /** The move that each of its effects concerns, such as Wrap or the one that is disabled. */
  readonly details: Map<string, string | number>;
}

const LOCKS = ['lockedin', 'lockedmove', 'twoturnmove', 'bide'];

/** A name that fits in one field of a line, and cannot be taken for a `[tag]`. */
function fieldText(name: string): string {
  return name
    .replace(/[|[\]]/g, ' ')
    .trim()
    .slice(0, LONGEST_NAME)
    .replace(/\p{Surrogate}/gu, '')
    .trim();
}

export class Roster extends Cast {
  /** Each party in Showdown's order, where those who are out come first and a switch swaps two places. */
  readonly parties: Readonly<Record<Side, Member[]>>;
  readonly players: Readonly<Record<Side, string>>;
  /** The name of whoever last used Wish in each position. */
  readonly wishers = new Map<Position, string>();
  private readonly occupants = new Map<Position, Occupant>();
  private revivals = 0;

  constructor(
    battle: Battle,
    /** The player who is watching, or null to hide nothing. */
    readonly viewer: Side | null,
  ) {
    super(battle);
    this.parties = { p1: this.enrol('p1'), p2: this.enrol('p2') };
    const [p1, p2] = SIDES.map((side) => fieldText(this.owner(side)) || side);
    this.players = { p1, p2: toId(p1) === toId(p2) ? `${p2} 2` : p2 };
    for (const { position, slot } of this.start.sides.flatMap((side) => side.active)) this.bringOut(position, slot);
  }

  override follow(event: BattleEvent): void {
    super.follow(event);
    this.followOccupant(event);
    if (event.type === 'switch') {
      this.bringOut(event.position, event.slot);
      Object.assign(this.member(event), { hp: event.hp, maxHp: event.maxHp, status: event.status, hasBeenOut: true });
    } else if (event.type === 'damage' || event.type === 'heal') {
      Object.assign(this.member(event), { hp: event.after, maxHp: event.maxHp });
      if (event.before === 0 && this.dex.generation === 1) this.makeNewcomer(this.member(event));
    } else if (event.type === 'levelup') Object.assign(this.member(event), { hp: event.hp, maxHp: event.stats.hp });
    else if (event.type === 'status') this.member(event).status = event.status;
    else if (event.type === 'cure' || event.type === 'faint') this.member(event).status = null;
  }

  /** Takes note of who is locked in, as a turn is about to begin. */
  beginTurn({ sides }: BattleView): void {
    for (const { position, effects } of sides.flatMap(({ active }) => active))
      this.at(position).isLocked = LOCKS.some((id) => id in effects);
  }

  at(position: Position): Occupant {
    const known = this.occupants.get(position);
    if (known) return known;
    const { ability = '' } = this.start.sides[SIDES.indexOf(sideOf(position))].party[this.slotAt(position) - 1];
    const occupant = { ability, lostAbility: ability, details: new Map() };
    this.occupants.set(position, occupant);
    return occupant;
  }

  /** The positions whose Pokémon have not fainted. */
  get standing(): Position[] {
    const positions = this.start.sides.flatMap(({ active }) => active.map(({ position }) => position));
    return positions.filter((position) => this.member({ position }).hp > 0);
  }

  /** The party that a request shows, which leaves out the bench of a partner whom the game plays. */
  listed(side: Side): Member[] {
    return this.parties[side].filter(({ slot }) => !this.isPartners(side, slot) || this.positionOf(side, slot));
  }

  /** Whether the viewer's client drops this Pokémon once it is off the field, because requests leave it out. */
  isForgotten(side: Side, slot: number): boolean {
    return this.viewer === side && this.isPartners(side, slot);
  }

  private isPartners(side: Side, slot: number): boolean {
    return slot >= (this.start.sides[SIDES.indexOf(side)].partnerSlot ?? Infinity);
  }

  member({ position, slot = this.slotAt(position) }: { position: Position; slot?: number }): Member {
    const party = this.parties[sideOf(position)];
    return party.find((member) => member.slot === slot) ?? party[0];
  }

  /** `p1a: Sparky`, or on the bench, `p1: Sparky`. */
  ident(who: { position: Position; slot?: number }): string {
    const member = this.member(who);
    return `${this.positionOf(sideOf(who.position), member.slot) ?? sideOf(who.position)}: ${member.name}`;
  }

  positionOf(side: Side, slot: number): Position | undefined {
    return this.start.sides[SIDES.indexOf(side)].active.find(({ position }) => this.slotAt(position) === slot)
      ?.position;
  }

  /** `35/80 par`. A foe's HP is a percentage, which is 100 only when full. */
  condition(side: Side, { hp, maxHp, status }: Pick<Member, 'hp' | 'maxHp' | 'status'>): string {
    if (hp === 0) return '0 fnt';
    const isExact = this.viewer === null || this.viewer === side;
    const share = hp === maxHp ? 100 : Math.min(99, Math.ceil((100 * hp) / maxHp));
    return `${isExact ? `${hp}/${maxHp}` : `${share}/100`}${status ? ` ${status}` : ''}`;
  }

  private followOccupant(event: BattleEvent): void {
    if (event.type === 'switch') this.occupants.delete(event.position);
    else if (event.type === 'move' && event.move === 'wish') this.wishers.set(event.position, this.member(event).name);
    else if (event.type === 'start' && event.detail !== undefined)
      this.at(event.position).details.set(event.effect, event.detail);
    else if (event.type === 'transform')
      this.at(event.position).copyOf = { position: event.target, slot: this.slotAt(event.target) };
    else if (event.type === 'ability' && event.cause) {
      const occupant = this.at(event.position);
      [occupant.lostAbility, occupant.ability] = [occupant.ability, event.ability];
    }
  }

  /** A first-generation log cannot undo a faint, and a client that saw the same name return would infer an Illusion. */
  private makeNewcomer(member: Member): void {
    member.name = `${member.name.replace(/ \+\d+$/, '')} +${++this.revivals}`;
    member.hasBeenOut = false;
  }

  private bringOut(position: Position, slot: number): void {
    const party = this.parties[sideOf(position)];
    const [from, to] = [party.findIndex((member) => member.slot === slot), position.endsWith('a') ? 0 : 1];
    if (from >= 0 && to < party.length) [party[from], party[to]] = [party[to], party[from]];
  }

  /** Clients tell Pokémon apart by name, so namesakes are numbered. */
  private enrol(side: Side): Member[] {
    const taken = new Set<string>();
    return this.start.sides[SIDES.indexOf(side)].party.map(({ slot, species, level, gender, hp, maxHp, status }) => {
      const speciesName = nameIn(this.dex.species, species);
      const given = fieldText(this.nickname(side, slot)) || speciesName;
      let name = given;
      for (let number = 2; taken.has(name); number++) name = `${given} ${number}`;
      taken.add(name);
      const details = [speciesName, level !== 100 && `L${level}`, gender !== 'N' && gender].filter(Boolean).join(', ');
      return { slot, name, details, hp, maxHp, status, hasBeenOut: false };
    });
  }
}
