// The objects through which a pack's code reads and changes a battle.
import { drawTable, pickFrom, REDRAW, tableBelow, type DrawTable } from '../../core/chance.js';
import { packCheck } from '../../core/check.js';
import { quote } from '../../core/errors.js';
import type { Cause } from '../../core/events.js';
import { Head } from '../../core/machine.js';
import type { Arena, Member } from '../../core/rule-api.js';
import { checkMessage } from '../../core/rule-checks.js';
import {
  PARTY_SIZE,
  type BattleKind,
  type BoostId,
  type Position,
  type StatId,
  type Status as StatusName,
} from '../../core/vocabulary.js';
import { RED_STAGE_NAMES } from '../data/types.js';
import { becomeConfused } from '../effects/confusion.js';
import { flinch } from '../effects/flinch-recharge.js';
import { startToxic } from '../effects/poison.js';
import { heal, hurt } from '../state/hp.js';
import { COUNTER_WORDS } from '../state/layout.js';
import { foeOf, has, hasType, hpOf, levelOf, maxHpOf, memberAt, type Gen1Machine } from '../state/machine.js';
import {
  KIND_NAMES,
  positionOf,
  STATUS_MASKS,
  STATUS_NAMES,
  statusName,
  typeNames,
  VOLATILES,
} from '../state/names.js';
import { Active, Battler, Field, Has, Party, SideField, type Stat } from '../state/offsets.js';
import { lowerStage, raiseStage } from '../state/stages.js';
import { Limit, stageOf } from '../state/stats.js';
import { cure, inflict } from '../state/status.js';
import { end } from '../state/volatiles.js';
import type { RedFighter } from './types.js';

const IMMUNE_TYPES: Readonly<Record<string, string>> = { psn: 'poison', brn: 'fire', frz: 'ice' };
const evenDraws = new Map<number, DrawTable>();

/** A byte modulo 100 would favour low numbers by half, so the uneven end of the range is drawn again. */
function evenDraw(count: number, where: string): DrawTable {
  const limit = 256 - (256 % packCheck.integer(count, where, 1, 256));
  const table = evenDraws.get(count) ?? drawTable(256, 256, (draw) => (draw < limit ? draw % count : REDRAW));
  evenDraws.set(count, table);
  return table;
}

/** Rounds and clamps a figure from a pack's code. What is not a number at all is the pack's fault. */
export function wholeWithin(figure: number, least: number, most: number, cause: Cause): number {
  return packCheck.integer(Math.min(Math.max(Math.floor(figure), least), most), cause, least, most);
}

export class MemberHandle implements Member {
  constructor(
    private readonly b: Gen1Machine,
    private readonly mon: number,
    /** Its place among both parties. */
    private readonly place: number,
  ) {}

  get species(): string {
    return this.b.rules.dex.species.ids[this.b.s[this.mon + Party.Species]];
  }

  get hp(): number {
    return this.b.s[this.mon + Party.Hp];
  }

  get status(): StatusName | null {
    return statusName(this.b.s[this.mon + Party.Status]);
  }

  counter(index: number): number {
    return this.b.s[this.counterAt(index)];
  }

  setCounter(index: number, value: number): void {
    this.b.s[this.counterAt(index)] = value;
  }

  private counterAt(index: number): number {
    return this.b.rules.countersAt + index * COUNTER_WORDS + this.place;
  }
}

class FighterHandle implements RedFighter {
  private members: readonly MemberHandle[] = [];

  constructor(
    private readonly b: Gen1Machine,
    private readonly side: Battler,
    readonly arena: Handles,
  ) {}

  get position(): Position {
    return positionOf(this.side);
  }

  get species(): string {
    return this.b.rules.dex.species.ids[this.b.s[this.side + Active.Species]];
  }

  get level(): number {
    return levelOf(this.b, this.side);
  }

  get hp(): number {
    return hpOf(this.b, this.side);
  }

  get maxHp(): number {
    return maxHpOf(this.b, this.side);
  }

  get status(): StatusName | null {
    return this.member.status;
  }

  get member(): Member {
    return this.party[this.b.s[this.side + SideField.Slot]];
  }

  get party(): readonly Member[] {
    const { b, side } = this;
    const length = b.s[side + SideField.PartySize];
    // Another battle, with another size of party, may have been copied into this machine.
    if (this.members.length !== length) {
      const first = side === Battler.P1 ? 0 : PARTY_SIZE;
      this.members = Array.from({ length }, (_, slot) => new MemberHandle(b, memberAt(side, slot), first + slot));
    }
    return this.members;
  }

  has(effect: string): boolean {
    return VOLATILES.some(({ id, flag }) => id === effect && has(this.b, this.side, flag));
  }

  get types(): readonly string[] {
    return typeNames(this.b, this.side);
  }

  hasType(type: string): boolean {
    return hasType(this.b, this.side, this.b.rules.dex.types.numberOf(type));
  }

  stat(stat: StatId): number {
    return stat === 'hp' ? this.maxHp : this.b.s[this.side + Active.Stats + statNumber(stat)];
  }

  stage(stat: BoostId): number {
    return stageOf(this.b, this.side, statNumber(stat));
  }

  share(divisor: number): number {
    if (!(divisor > 0))
      packCheck.fail('share', `Expected a divisor, such as 16 for a sixteenth, not ${quote(divisor)}.`);
    return Math.floor(this.maxHp / divisor) || 1;
  }

  hurt(hp: number): void {
    hurt(this.b, this.side, wholeWithin(hp, 0, Limit.Stat, this.arena.cause), this.arena.cause);
  }

  heal(hp: number): boolean {
    const before = this.hp;
    heal(this.b, this.side, wholeWithin(hp, 0, Limit.Stat, this.arena.cause), this.arena.cause);
    return this.hp > before;
  }

  boost(stat: BoostId, stages: number): boolean {
    const before = this.stage(stat);
    const size = Math.abs(packCheck.integer(stages, 'stages', -2 * Limit.Stage, 2 * Limit.Stage));
    if (this.hp === 0 || size === 0 || (stages < 0 && this.isShielded(Has.Substitute | Has.Mist))) return false;
    (stages > 0 ? raiseStage : lowerStage)(this.b, this.side, statNumber(stat), size, this.arena.cause);
    return this.stage(stat) !== before;
  }

  inflict(status: StatusName): boolean {
    const { b, side, arena } = this;
    const name = status === 'tox' ? 'psn' : packCheck.word(status, 'status', STATUS_NAMES);
    const isImmune = name in IMMUNE_TYPES && this.hasType(IMMUNE_TYPES[name]);
    if (this.hp === 0 || this.status !== null || isImmune || this.isShielded(Has.Substitute)) return false;
    if (!inflict(b, side, STATUS_MASKS[name], arena.actor, arena.cause)) return false;
    if (status === 'tox') startToxic(b, side);
    return true;
  }

  cure(): void {
    cure(this.b, this.side, this.arena.cause);
    end(this.b, this.side, Has.Toxic, this.arena.cause);
  }

  confuse(): boolean {
    const { b, side } = this;
    if (this.hp === 0 || has(b, side, Has.Confusion) || this.isShielded(Has.Substitute)) return false;
    becomeConfused(b, side, this.arena.cause);
    return true;
  }

  flinch(): void {
    if (this.hp > 0 && !this.isShielded(Has.Substitute)) flinch(this.b, this.side);
  }

  setTypes(first: string, second = first): void {
    const { b, side, position } = this;
    const { cause } = this.arena;
    const [type1, type2] = [first, second].map((type) => b.rules.dex.types.numberOf(type, cause));
    if (this.hp === 0) return;
    b.s[side + Active.Type1] = type1;
    b.s[side + Active.Type2] = type2;
    b.events?.push({ type: 'typechange', position, types: this.types, cause });
  }

  say(words: string): void {
    const { cause } = this.arena;
    const text = checkMessage(words, cause);
    this.b.events?.push({ type: 'message', position: this.position, cause, text });
  }

  /** These effects stop only what the foe does. */
  private isShielded(effects: Has): boolean {
    return this.arena.actor !== this.side && has(this.b, this.side, effects);
  }
}

/** This generation has one Special where later games have two. */
function statNumber(stat: BoostId): Stat {
  const name = stat === 'spa' || stat === 'spd' ? 'spc' : stat;
  return RED_STAGE_NAMES.indexOf(packCheck.word(name, 'stat', RED_STAGE_NAMES));
}

/** One machine's handles, with whose doing the pack code that is now running counts as. */
class Handles implements Arena {
  cause: Cause = 'effect:pack';
  actor: Battler = Battler.P1;
  private readonly p1: RedFighter;
  private readonly p2: RedFighter;

  constructor(private readonly b: Gen1Machine) {
    this.p1 = new FighterHandle(b, Battler.P1, this);
    this.p2 = new FighterHandle(b, Battler.P2, this);
  }

  get kind(): BattleKind {
    return KIND_NAMES[this.b.s[Field.Kind]];
  }

  get turn(): number {
    return this.b.s[Head.Turn];
  }

  chance(tag: string, times: number, outOf: number): boolean {
    return tableBelow(this.b, tag, evenDraw(outOf, 'outOf, in chance(tag, times, outOf)'), times);
  }

  pick(tag: string, count: number): number {
    return pickFrom(this.b, tag, evenDraw(count, 'count, in pick(tag, count)'));
  }

  fighter(side: Battler): RedFighter {
    return side === Battler.P1 ? this.p1 : this.p2;
  }
}

const handlesOf = new WeakMap<Gen1Machine, Handles>();

/** Runs pack code as the doing of `actor`, and hands it that side's fighter and its foe's. */
export function runAs<T>(
  b: Gen1Machine,
  actor: Battler,
  cause: Cause,
  code: (own: RedFighter, foe: RedFighter) => T,
): T {
  let handles = handlesOf.get(b);
  if (handles === undefined) handlesOf.set(b, (handles = new Handles(b)));
  const { cause: outerCause, actor: outerActor } = handles;
  handles.cause = cause;
  handles.actor = actor;
  const result = code(handles.fighter(actor), handles.fighter(foeOf(actor)));
  handles.cause = outerCause;
  handles.actor = outerActor;
  return result;
}
