import { packCheck } from '../../core/check.js';
import { Action } from '../../core/choice.js';
import { quote } from '../../core/errors.js';
import type { Member } from '../../core/rule-api.js';
import { checkMessage } from '../../core/rule-checks.js';
import {
  POSITIONS,
  SIDES,
  type BoostId,
  type Position,
  type Side,
  type StatId,
  type Status,
} from '../../core/vocabulary.js';
import { STAT_IDS } from '../data/formulas.js';
import { Ability } from '../data/ids.generated.js';
import { flinch } from '../effects/flinching.js';
import { isLockedOn } from '../move/accuracy.js';
import {
  abilityOf,
  has,
  hasAbility,
  hasStance,
  hasType,
  isAtFullHp,
  isEndOfTurn,
  isStanding,
  share,
  stageOf,
} from '../state/battler.js';
import { TurnFlag, Volatile } from '../state/flags.js';
import { blockWithAbility, gainAbility, reveal } from '../state/holdings.js';
import { checkFaint, checkTeams, setHp } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Spot, Stride, Turn, Use, type Stat } from '../state/offsets.js';
import { sideOf } from '../state/positions.js';
import { changeStage, isMisted, keepsStat, STAGE_IDS } from '../state/stages.js';
import { confuse, cure, inflict, isSafeguarded, STATUS_IDS, STATUSES, statusId } from '../state/status.js';
import { breakOffMove, STANCE_IDS, VOLATILE_IDS } from '../state/volatiles.js';
import { priorityOf, quickClawWorks, speedOf } from '../turn/order.js';
import { canBeForcedOut, holdsGround } from '../turn/switching-moves.js';
import { Doing, wholeFigure, type ArenaHandle } from './handles.js';
import { canReceiveItem, giveItem, heldItem, takeItem, useUpItem } from './items.js';
import type { EmeraldFighter, EmeraldMove } from './types.js';

const ACTIONS: Partial<Record<Action, EmeraldFighter['action']>> = {
  [Action.Move]: 'move',
  [Action.Switch]: 'switch',
  [Action.Item]: 'item',
  [Action.Run]: 'run',
};
const EFFECT_IDS = [...VOLATILE_IDS, ...STANCE_IDS, 'protect'];
const MOST_STAGES = 12;

/** The place of a word in a list. Only a spelling other than the list's own pays for the full check. */
function placeIn(words: readonly string[], word: string, what: string): number {
  const place = words.indexOf(word);
  return place >= 0 ? place : words.indexOf(packCheck.word(word, what, words));
}

function stageNumber(stat: BoostId): Stat {
  return placeIn(STAGE_IDS, stat, 'stat') + 1;
}

export class FighterHandle implements EmeraldFighter {
  readonly position: Position;
  readonly side: Side;

  constructor(
    readonly b: Gen3Machine,
    readonly p: number,
    readonly arena: ArenaHandle,
  ) {
    this.position = POSITIONS[p];
    this.side = SIDES[sideOf(p)];
  }

  get species(): string {
    return this.b.rules.dex.species.ids[this.b.s[Active.Species + this.p]];
  }

  get level(): number {
    return this.b.s[Active.Level + this.p];
  }

  get hp(): number {
    return this.b.s[Active.Hp + this.p];
  }

  get maxHp(): number {
    return this.b.s[Active.MaxHp + this.p];
  }

  get status(): Status | null {
    return statusId(this.b.s[Active.Status + this.p]);
  }

  get ability(): string {
    return abilityOf(this.b, this.p).id;
  }

  get item(): string | null {
    return this.b.rules.items[heldItem(this.b, this.p)].id || null;
  }

  get types(): readonly string[] {
    const { s, rules } = this.b;
    const numbers = new Set([s[Active.Type1 + this.p], s[Active.Type2 + this.p]]);
    return Array.from(numbers, (type) => rules.dex.types.ids[type + 1]);
  }

  get canReceiveItem(): boolean {
    return canReceiveItem(this.b, this.p);
  }

  get canBeForcedOut(): boolean {
    return isStanding(this.b, this.p) && canBeForcedOut(this.b, this.p);
  }

  get member(): Member {
    return this.party[this.b.s[Active.Slot + this.p]];
  }

  get party(): readonly Member[] {
    return this.arena.partyOf(sideOf(this.p));
  }

  get speed(): number {
    return speedOf(this.b, this.p);
  }

  get priority(): number {
    return priorityOf(this.b, this.p);
  }

  get action(): EmeraldFighter['action'] {
    return ACTIONS[this.b.s[Turn.Action + this.p] as Action] ?? null;
  }

  get chosenMove(): EmeraldMove | null {
    const move = this.b.s[Turn.Move + this.p];
    return move === 0 ? null : this.b.rules.dex.moves.rows[move];
  }

  get chosenTarget(): EmeraldFighter | null {
    return this.b.s[Turn.Move + this.p] === 0 ? null : this.arena.all[this.b.s[Spot.MoveTarget + this.p]];
  }

  isHurried(): boolean {
    return quickClawWorks(this.b, this.p);
  }

  isLockedOn(target: EmeraldFighter): boolean {
    return isLockedOn(this.b, this.p, POSITIONS.indexOf(target.position));
  }

  has(effect: string): boolean {
    const { b, p } = this;
    const place = placeIn(EFFECT_IDS, effect, 'effect');
    if (place === EFFECT_IDS.length - 1) return (b.s[Turn.Flags + p] & TurnFlag.Protected) !== 0;
    return place < VOLATILE_IDS.length ? has(b, p, 1 << place) : hasStance(b, p, 1 << (place - VOLATILE_IDS.length));
  }

  hasType(type: string): boolean {
    return hasType(this.b, this.p, this.b.rules.dex.types.numberOf(type) - 1);
  }

  stat(stat: StatId): number {
    return this.b.s[Active.MaxHp + placeIn(STAT_IDS, stat, 'stat') * Stride.Active + this.p];
  }

  stage(stat: BoostId): number {
    return stageOf(this.b, this.p, stageNumber(stat));
  }

  share(divisor: number): number {
    if (!(divisor > 0))
      packCheck.fail('share', `Expected a divisor, such as 16 for a sixteenth, not ${quote(divisor)}.`);
    return share(this.b, this.p, divisor);
  }

  hurt(hp: number): void {
    const { b, p } = this;
    const { cause, doing } = this.arena;
    const amount = wholeFigure(hp, cause);
    if (amount === 0 || !isStanding(b, p)) return;
    setHp(b, p, this.hp - amount, cause, this.source);
    if (isStanding(b, p) || (doing >= Doing.Hit && p === b.s[Use.Target])) return;
    checkFaint(b, p);
    if (isEndOfTurn(b)) checkTeams(b);
  }

  heal(hp: number): boolean {
    const { b, p, arena } = this;
    const amount = wholeFigure(hp, arena.cause);
    if (amount === 0 || !isStanding(b, p) || isAtFullHp(b, p)) return false;
    setHp(b, p, this.hp + amount, arena.cause, this.source);
    return true;
  }

  boost(stat: BoostId, stages: number): boolean {
    const { b, p, arena } = this;
    const number = stageNumber(stat);
    if (packCheck.integer(stages, 'stages', -MOST_STAGES, MOST_STAGES) === 0 || !isStanding(b, p)) return false;
    if (stages < 0 && arena.actor !== p) {
      if (this.isShielded() || isMisted(b, p)) return false;
      if (keepsStat(b, p, number)) {
        blockWithAbility(b, p);
        return false;
      }
    }
    return changeStage(b, p, number, stages, arena.cause, this.source);
  }

  inflict(status: Status): boolean {
    const bits = STATUSES[STATUS_IDS[placeIn(STATUS_IDS, status, 'status')]];
    return !this.isSafe() && inflict(this.b, this.p, bits, this.source, this.arena.cause);
  }

  cure(): void {
    cure(this.b, this.p, this.arena.cause, this.source);
  }

  confuse(): boolean {
    const { b, p } = this;
    if (this.isSafe() || has(b, p, Volatile.Confusion)) return false;
    confuse(b, p, this.arena.cause, this.source);
    return has(b, p, Volatile.Confusion);
  }

  flinch(): void {
    if (!isEndOfTurn(this.b)) flinch(this.b, this.source, this.p, false);
  }

  liftProtection(): void {
    if (!this.has('protect')) return;
    this.b.s[Turn.Flags + this.p] ^= TurnFlag.Protected;
    this.b.events?.push({ type: 'end', position: this.position, effect: 'protect', cause: this.arena.cause });
  }

  interrupt(): void {
    const { b, p } = this;
    if (!has(b, p, Volatile.Locked)) return;
    breakOffMove(b, p);
    b.s[Turn.Flags + p] |= TurnFlag.Cancelled;
  }

  consumeItem(): void {
    useUpItem(this.b, this.p);
  }

  giveItem(item: string): boolean {
    const { b, p, arena } = this;
    const isMoving = arena.doing !== Doing.Other && p === b.s[Use.User];
    return giveItem(b, p, b.rules.dex.items.numberOf(item, arena.cause), arena.cause, this.source, isMoving);
  }

  takeItem(): string | null {
    const { b, p, arena, item } = this;
    if (arena.actor !== p && arena.doing !== Doing.Other && has(b, p, Volatile.Substitute)) return null;
    return takeItem(b, p, arena.cause, this.source) ? item : null;
  }

  setTypes(first: string, second = first): void {
    const { b, p, position } = this;
    const { cause } = this.arena;
    const [type1, type2] = [first, second].map((type) => b.rules.dex.types.numberOf(type, cause) - 1);
    if (!isStanding(b, p)) return;
    b.s[Active.Type1 + p] = type1;
    b.s[Active.Type2 + p] = type2;
    b.events?.push({ type: 'typechange', position, types: this.types, cause });
  }

  setAbility(ability: string): void {
    const { b, p, arena } = this;
    const number = b.rules.dex.abilities.numberOf(ability, arena.cause);
    if (isStanding(b, p)) gainAbility(b, p, number, arena.cause, this.source);
  }

  revealAbility(): void {
    reveal(this.b, this.p);
  }

  holdsGround(): boolean {
    return holdsGround(this.b, this.p);
  }

  forceOut(): boolean {
    const { b, p, arena } = this;
    if (arena.doing === Doing.Other || p !== b.s[Use.Target] || p === b.s[Use.User])
      packCheck.fail(arena.cause, "Only a move's effect can force a Pokémon out, and only the move's target.");
    if (!this.canBeForcedOut || this.holdsGround()) return false;
    return (arena.isForcingOut = true);
  }

  say(words: string): void {
    const { cause } = this.arena;
    const text = checkMessage(words, cause);
    this.b.events?.push({ type: 'message', position: this.position, cause, text });
  }

  /** A Substitute stops what another's move does, and Shield Dust its added effect. */
  isShielded(): boolean {
    const { b, p } = this;
    const { actor, doing } = this.arena;
    if (actor === p || doing === Doing.Other) return false;
    return has(b, p, Volatile.Substitute) || (doing === Doing.AddedEffect && hasAbility(b, p, Ability.ShieldDust));
  }

  private get source(): number {
    return this.arena.sourceFor(this.p);
  }

  private isSafe(): boolean {
    const { actor, doing } = this.arena;
    return this.isShielded() || (actor !== this.p && doing !== Doing.Other && isSafeguarded(this.b, this.p));
  }
}
