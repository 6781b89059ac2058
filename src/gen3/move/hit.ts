// The steps of a hit, from the critical draw to the target's faint.
import { modBelow, pick, spend } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { isWonderGuarded, judge, rowsOrLift, Tenths, withTypes, type Rows } from '../damage/chart.js';
import { baseDamage, Blow, boostedDamage, isSpecial, rolledDamage } from '../damage/formula.js';
import { criticalOdds } from '../damage/odds.js';
import { modified, noted } from '../damage/workings.js';
import { Ability, Move } from '../data/ids.generated.js';
import {
  abilityOf,
  has,
  hasAbility,
  hasTrait,
  isAbsent,
  isEndOfTurn,
  isStanding,
  itemOf,
  memberAt,
  moveRowIn,
} from '../state/battler.js';
import { Brief, Mark, Miss, MoveFlag, Need, Result, TurnFlag, Volatile } from '../state/flags.js';
import { revealItem } from '../state/holdings.js';
import { checkFaint, hadNoEffect, hurt, setHp } from '../state/hp.js';
import { hasAllowance } from '../state/lesson.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Spot, Stride, Turn, Use } from '../state/offsets.js';
import { areFoes } from '../state/positions.js';
import { reportActivation, reportVerdict } from '../state/report.js';
import type { MoveRow } from '../state/rows.js';
import { PlayerFlag } from '../state/solo-offsets.js';
import { countOf, setCount } from '../state/volatiles.js';
import { connects, meetImmunity, missByAbility } from './accuracy.js';
import { addResult, armHitItems, currentMove, isMarked, moveType, unmark } from './current.js';
import { showResult } from './messages.js';

/** A hit's damage and whether it is critical, in one number so that a turn allocates nothing. */
export type Hit = number & { readonly brand: 'hit' };

export function hitFor(damage: number, critical = false): Hit {
  return ((damage << 1) | (critical ? 1 : 0)) as Hit;
}

export function rollCritical(b: Gen3Machine, user: number, target: number): boolean {
  const odds = criticalOdds(b, user, target, currentMove(b));
  return odds !== 0 && modBelow(b, 'crit', odds, 1) && !hasAllowance(b, PlayerFlag.NoCriticals);
}

function judgeRows(b: Gen3Machine, user: number, target: number, move: MoveRow, rows: Rows): void {
  const s = b.s;
  if (rows === Tenths.Lifted) {
    missByAbility(b, target, Miss.Levitate);
    addResult(b, Result.Immune);
  } else s[Use.Result] = judge(s[Use.Result], rows, move.power !== 0);
  if (isWonderGuarded(b, target, move, s[Use.Result])) missByAbility(b, target, Miss.WonderGuard);
  if (s[Use.Result] & Result.Immune) meetImmunity(b, user);
}

/** The part of `Cmd_typecalc` that settles the result: Levitate, the chart's verdict and Wonder Guard. */
export function judgeTypes(b: Gen3Machine, user: number, target: number): void {
  const move = currentMove(b);
  if (move.number !== Move.Struggle) judgeRows(b, user, target, move, rowsOrLift(b, moveType(b, move), target));
}

/** Damage after STAB and the chart, whose verdict goes into the result. Struggle skips both. */
export function applyTypes(
  b: Gen3Machine,
  user: number,
  target: number,
  move: MoveRow,
  type: number,
  damage: number,
): number {
  if (move.number === Move.Struggle) return damage;
  const rows = rowsOrLift(b, type, target);
  const typed = withTypes(b, user, target, type, damage, rows);
  judgeRows(b, user, target, move, rows);
  return typed;
}

/** The formula, STAB and the chart. */
export function workOutDamage(b: Gen3Machine, user: number, target: number, critical: boolean): number {
  const move = currentMove(b);
  const type = moveType(b, move);
  const power = b.s[Use.Power] || move.power;
  const base = baseDamage(b, user, target, move, power, type, critical ? Blow.Critical : Blow.Ordinary);
  return applyTypes(
    b,
    user,
    target,
    move,
    type,
    boostedDamage(b, user, move, base, critical, isMarked(b, Mark.Doubled)),
  );
}

/** Once a Focus Band's draw comes up, it holds for the rest of the action. */
export function rollFocusBand(b: Gen3Machine, target: number): void {
  if (!hasTrait(b, target, Need.AltersHit)) return;
  const item = itemOf(b, target);
  if (item.hold !== 'focusband' || !modBelow(b, 'focusBand', 100, item.amount)) return;
  b.s[Turn.Brief + target] |= Brief.FocusBand;
  revealItem(b, target);
}

/** Whether Endure or a Focus Band leaves the target 1 HP, which goes into the result. */
export function hangsOn(b: Gen3Machine, target: number): boolean {
  const endures = (b.s[Turn.Flags + target] & TurnFlag.Endured) !== 0;
  if (!endures && (b.s[Turn.Brief + target] & Brief.FocusBand) === 0) return false;
  addResult(b, endures ? Result.Endured : Result.HungOn);
  return true;
}

/** `Cmd_adjustsetdamage`: the damage after Focus Band, Endure and False Swipe. */
export function spareLastHp(b: Gen3Machine, target: number, damage: number, holdsBack = false): number {
  rollFocusBand(b, target);
  const hp = b.s[Active.Hp + target];
  if (damage < hp || has(b, target, Volatile.Substitute)) return damage;
  return hangsOn(b, target) || holdsBack ? hp - 1 : damage;
}

/** The damage after the random factor. The draw is taken even against an immune target. */
export function applyRoll(b: Gen3Machine, damage: number): number {
  if (damage !== 0 && (b.s[Use.Result] & Result.Immune) === 0) return rolledDamage(b, damage, pick(b, 'roll', 16));
  spend(b);
  return damage;
}

function applyFinalModifiers(b: Gen3Machine, target: number, damage: number): number {
  const type = moveType(b, currentMove(b));
  const ability = abilityOf(b, target);
  const item = itemOf(b, target);
  const value =
    ability.finalDamage === null ? damage : modified(b, 'final', ability, ability.finalDamage, target, damage, type);
  return item.finalDamage === null ? value : modified(b, 'final', item, item.finalDamage, target, value, type);
}

/** `Cmd_adjustnormaldamage`. The random factor, then whatever leaves the target 1 HP. */
export function rollDamage(b: Gen3Machine, target: number, damage: number): number {
  const rolled = applyRoll(b, damage);
  const final = b.rules.changesFinalDamage ? applyFinalModifiers(b, target, rolled) : rolled;
  return spareLastHp(b, target, final, (currentMove(b).flags & MoveFlag.LeavesOneHp) !== 0);
}

export function storeForBide(b: Gen3Machine, p: number, from: number, damage: number): void {
  if (!has(b, p, Volatile.Bide)) return;
  b.s[Active.BideDamage + p] += damage;
  b.s[Active.BideTarget + p] = from;
}

function countsAsSpecial(b: Gen3Machine): boolean {
  const move = currentMove(b);
  return isSpecial(b, isMarked(b, Mark.CountsAsListed) ? move.type : moveType(b, move));
}

/** The HP that the move in progress last took from a Pokémon that it has damaged. */
export function lastDealt(b: Gen3Machine, p: number): number {
  return b.s[(countsAsSpecial(b) ? Turn.Special : Turn.Physical) + p];
}

function rememberHit(b: Gen3Machine, p: number, from: number, dealt: number): void {
  const s = b.s;
  const special = countsAsSpecial(b);
  const took = special ? Brief.TookSpecial : Brief.TookPhysical;
  s[(special ? Turn.Special : Turn.Physical) + p] = dealt;
  s[(special ? Turn.SpecialBy : Turn.PhysicalBy) + p] = from;
  s[Turn.Brief + p] = dealt === 0 ? s[Turn.Brief + p] & ~took : s[Turn.Brief + p] | took;
  if (s[Turn.ShellBell + p] === 0) s[Turn.ShellBell + p] = dealt;
}

/**
 * Takes HP as a hit does, so that Counter, Bide and contact abilities notice, and returns how much it took. A move's
 * cost to its user counts too.
 */
export function takeHit(b: Gen3Machine, p: number, from: number, damage: number, cause?: Cause, source = p): number {
  armHitItems(b, damage);
  if (hadNoEffect(b)) return 0;
  const hp = b.s[Active.Hp + p];
  if (!isEndOfTurn(b)) storeForBide(b, p, from, damage);
  const dealt = Math.min(hp, damage);
  setHp(b, p, hp - damage, cause, source);
  rememberHit(b, p, from, dealt);
  return dealt;
}

function hitSubstitute(b: Gen3Machine, target: number, hp: number, damage: number): number {
  const dealt = Math.min(hp, damage);
  armHitItems(b, damage);
  if (b.s[Turn.ShellBell + target] === 0) b.s[Turn.ShellBell + target] = dealt;
  setCount(b, target, Volatile.Substitute, hp - dealt);
  reportActivation(b, target, 'substitute', dealt);
  if (dealt === hp) b.events?.push({ type: 'end', position: POSITIONS[target], effect: 'substitute' });
  return dealt;
}

/** Deals a hit to the target or its Substitute, announces a critical one, and returns the HP that it took. */
export function dealDamage(b: Gen3Machine, user: number, target: number, hit: Hit, cause?: Cause): number {
  if (hadNoEffect(b)) return 0;
  const damage = noted(b, 'damage', hit >> 1, POSITIONS[target]);
  const substitute = countOf(b, target, Volatile.Substitute);
  const dealt =
    substitute === 0 ? takeHit(b, target, user, damage, cause) : hitSubstitute(b, target, substitute, damage);
  if (hit & 1) reportVerdict(b, 'crit', target);
  return dealt;
}

function addedChance(b: Gen3Machine, user: number): number {
  return currentMove(b).chance * (hasAbility(b, user, Ability.SereneGrace) ? 2 : 1);
}

export function rollsAddedEffect(b: Gen3Machine, user: number): boolean {
  return modBelow(b, 'secondary', 100, addedChance(b, user) + b.rules.switches.addedEffectBonus);
}

/** `Cmd_seteffectwithchance`. The draw is taken even with nothing to add. */
export function rollAddedEffect(b: Gen3Machine, user: number, target: number, dealt: number): void {
  const { added, flags } = b.rules.moves[b.s[Use.AddedBy]];
  b.s[Use.AddedBy] = 0;
  if (added === null || hadNoEffect(b)) return spend(b);
  if (flags & MoveFlag.Certain) return added(b, user, target, true, dealt);
  if (rollsAddedEffect(b, user)) added(b, user, target, addedChance(b, user) >= 100, dealt);
}

function takeRevenge(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  if (has(b, target, Volatile.Grudge) && areFoes(user, target) && s[Use.Move] !== Move.Struggle) {
    // The party's slot is emptied too, even if the move was only borrowed.
    const slot = s[Spot.MoveSlot + user];
    s[Active.Pp + slot * Stride.Active + user] = s[Party.Pp + slot * Stride.Party + memberAt(b, user)] = 0;
    reportActivation(b, user, 'grudge', moveRowIn(b, user, slot).id, target);
  }
  if (!isMarked(b, Mark.DestinyBond)) return;
  unmark(b, Mark.DestinyBond);
  s[Field.Fainted] |= 1 << target;
  reportActivation(b, target, 'destinybond');
  hurt(b, user, s[Active.Hp + user], 'move:destinybond', target);
  checkFaint(b, user);
}

/** Faints a target that has no HP, after its Grudge and Destiny Bond. */
export function checkKnockout(b: Gen3Machine, user: number, target: number): void {
  if (isStanding(b, target) || isAbsent(b, target)) return;
  if (isMarked(b, Mark.CutShort)) return unmark(b, Mark.CutShort);
  if (isStanding(b, user)) takeRevenge(b, user, target);
  checkFaint(b, target);
}

/** The critical draw, the formula and the random factor. */
export function rollHit(b: Gen3Machine, user: number, target: number): Hit {
  const critical = rollCritical(b, user, target);
  return hitFor(rollDamage(b, target, workOutDamage(b, user, target, critical)), critical);
}

/** Deals a hit and announces its result, with no added effect. */
export function landPlainly(b: Gen3Machine, user: number, target: number, hit: Hit): void {
  dealDamage(b, user, target, hit);
  showResult(b);
  checkKnockout(b, user, target);
}

export function land(b: Gen3Machine, user: number, target: number, hit: Hit): void {
  const dealt = dealDamage(b, user, target, hit);
  showResult(b);
  rollAddedEffect(b, user, target, dealt);
  checkKnockout(b, user, target);
}

/** All of a hit that follows accuracy and PP. */
export function strike(b: Gen3Machine, user: number, target: number): void {
  land(b, user, target, rollHit(b, user, target));
}

export function ordinaryHit(b: Gen3Machine, user: number, target: number): void {
  if (connects(b, user, target)) strike(b, user, target);
}
