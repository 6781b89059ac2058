// How Showdown's protocol names a battle's players and Pokémon, and what it must remember about them.
import type { Battle } from '../../core/battle.js';
import type { BattleEvent } from '../../core/events.js';
import { toId } from '../../core/names.js';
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
