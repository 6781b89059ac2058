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
  areFoes,
  has,
  hasAbility,
  isAbsent,
  isEndOfTurn,
  isStanding,
  itemOf,
  memberAt,
  moveRowIn,
} from '../state/battler.js';
import { Brief, Mark, Miss, MoveFlag, Result, TurnFlag, Volatile } from '../state/flags.js';
import { checkFaint, hadNoEffect, hurt, setHp } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Spot, Stride, Turn, Use } from '../state/offsets.js';
import { reportActivation, reportVerdict } from '../state/report.js';
import type { MoveRow } from '../state/rows.js';
import { countOf, setCount } from '../state/volatiles.js';
import { connects, meetImmunity, missByAbility } from './accuracy.js';
import { addResult, currentMove, isMarked, moveType, unmark } from './current.js';
import { showResult } from './messages.js';

export function rollCritical(b: Gen3Machine, user: number, target: number): void {
  const odds = criticalOdds(b, user, target, currentMove(b));
  b.critical = odds !== 0 && modBelow(b, 'crit', odds, 1);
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

/** STAB and the chart, on `b.damage` and on the result. Struggle skips both. */
export function applyTypes(b: Gen3Machine, user: number, target: number, move: MoveRow, type: number): void {
  if (move.number === Move.Struggle) return;
  const rows = rowsOrLift(b, type, target);
  b.damage = withTypes(b, user, target, type, b.damage, rows);
  judgeRows(b, user, target, move, rows);
}

/** The formula, STAB and the chart, into `b.damage`. */
export function workOutDamage(b: Gen3Machine, user: number, target: number): void {
  const move = currentMove(b);
  const type = moveType(b, move);
  const power = b.s[Use.Power] || move.power;
  const base = baseDamage(b, user, target, move, power, type, b.critical ? Blow.Critical : Blow.Ordinary);
  b.damage = boostedDamage(b, user, move, base, b.critical, isMarked(b, Mark.Doubled));
  applyTypes(b, user, target, move, type);
}

/** Once a Focus Band's draw comes up, it holds for the rest of the action. */
export function rollFocusBand(b: Gen3Machine, target: number): void {
  const item = itemOf(b, target);
  if (item.hold === 'focusband' && modBelow(b, 'focusBand', 100, item.amount))
    b.s[Turn.Brief + target] |= Brief.FocusBand;
}

/** If Endure or a Focus Band holds, sets the damage to leave 1 HP. */
export function hangsOn(b: Gen3Machine, target: number): boolean {
  const endures = (b.s[Turn.Flags + target] & TurnFlag.Endured) !== 0;
  if (!endures && (b.s[Turn.Brief + target] & Brief.FocusBand) === 0) return false;
  addResult(b, endures ? Result.Endured : Result.HungOn);
  b.damage = b.s[Active.Hp + target] - 1;
  return true;
}

/** `Cmd_adjustsetdamage`: Focus Band, Endure and False Swipe. */
export function spareLastHp(b: Gen3Machine, target: number, holdsBack: boolean): void {
  rollFocusBand(b, target);
  const hp = b.s[Active.Hp + target];
  if (b.damage < hp || has(b, target, Volatile.Substitute)) return;
  if (!hangsOn(b, target) && holdsBack) b.damage = hp - 1;
}

/** The draw is taken even against an immune target. */
export function applyRoll(b: Gen3Machine): void {
  if (b.damage === 0 || b.s[Use.Result] & Result.Immune) spend(b);
  else b.damage = rolledDamage(b, b.damage, pick(b, 'roll', 16));
}

function applyFinalModifiers(b: Gen3Machine, target: number): void {
  const type = moveType(b, currentMove(b));
  const ability = abilityOf(b, target);
  const item = itemOf(b, target);
  if (ability.finalDamage !== null)
    b.damage = modified(b, 'final', ability, ability.finalDamage, target, b.damage, type);
  if (item.finalDamage !== null) b.damage = modified(b, 'final', item, item.finalDamage, target, b.damage, type);
}

/** `Cmd_adjustnormaldamage`. The random factor, then whatever leaves the target 1 HP. */
export function rollDamage(b: Gen3Machine, target: number): void {
  applyRoll(b);
  if (b.rules.changesFinalDamage) applyFinalModifiers(b, target);
  spareLastHp(b, target, (currentMove(b).flags & MoveFlag.LeavesOneHp) !== 0);
}

export function storeForBide(b: Gen3Machine, p: number, from: number, damage: number): void {
  if (!has(b, p, Volatile.Bide)) return;
  b.s[Active.BideDamage + p] += damage;
  b.s[Active.BideTarget + p] = from;
}

function rememberHit(b: Gen3Machine, p: number, from: number): void {
  const s = b.s;
  const move = currentMove(b);
  const special = isSpecial(b, isMarked(b, Mark.CountsAsListed) ? move.type : moveType(b, move));
  const took = special ? Brief.TookSpecial : Brief.TookPhysical;
  s[(special ? Turn.Special : Turn.Physical) + p] = b.dealt;
  s[(special ? Turn.SpecialBy : Turn.PhysicalBy) + p] = from;
  s[Turn.Brief + p] = b.dealt === 0 ? s[Turn.Brief + p] & ~took : s[Turn.Brief + p] | took;
  if (s[Turn.ShellBell + p] === 0) s[Turn.ShellBell + p] = b.dealt;
}

/** Takes HP as a hit does, so that Counter, Bide and contact abilities notice. A move's cost to its user counts too. */
export function takeHit(b: Gen3Machine, p: number, from: number, damage: number, cause?: Cause, source = p): void {
  b.damage = damage;
  if (hadNoEffect(b)) return;
  const hp = b.s[Active.Hp + p];
  if (!isEndOfTurn(b)) storeForBide(b, p, from, damage);
  b.dealt = Math.min(hp, damage);
  setHp(b, p, hp - damage, cause, source);
  rememberHit(b, p, from);
}

function hitSubstitute(b: Gen3Machine, target: number, hp: number): void {
  b.dealt = Math.min(hp, b.damage);
  if (b.s[Turn.ShellBell + target] === 0) b.s[Turn.ShellBell + target] = b.dealt;
  setCount(b, target, Volatile.Substitute, hp - b.dealt);
  reportActivation(b, target, 'substitute', b.dealt);
  if (b.dealt === hp) b.events?.push({ type: 'end', position: POSITIONS[target], effect: 'substitute' });
}

/** Deals `b.damage` to the target or its Substitute, and says if the hit was critical. */
export function dealDamage(b: Gen3Machine, user: number, target: number, cause?: Cause): void {
  if (hadNoEffect(b)) return;
  noted(b, 'damage', b.damage, POSITIONS[target]);
  const substitute = countOf(b, target, Volatile.Substitute);
  if (substitute !== 0) hitSubstitute(b, target, substitute);
  else takeHit(b, target, user, b.damage, cause);
  if (b.critical) reportVerdict(b, 'crit', target);
}

/** `Cmd_seteffectwithchance`. The draw is taken even with nothing to add. */
export function rollAddedEffect(b: Gen3Machine, user: number, target: number): void {
  const { added, flags } = b.rules.moves[b.s[Use.AddedBy]];
  b.s[Use.AddedBy] = 0;
  if (added === null || hadNoEffect(b)) return spend(b);
  if (flags & MoveFlag.Certain) return added(b, user, target, true);
  const chance = currentMove(b).chance * (hasAbility(b, user, Ability.SereneGrace) ? 2 : 1);
  if (modBelow(b, 'secondary', 100, chance)) added(b, user, target, chance >= 100);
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
  b.damage = s[Active.Hp + user];
  hurt(b, user, b.damage, 'move:destinybond', target);
  checkFaint(b, user);
}

/** Faints a target that has no HP, after its Grudge and Destiny Bond. */
export function checkKnockout(b: Gen3Machine, user: number, target: number): void {
  if (isStanding(b, target) || isAbsent(b, target)) return;
  if (isStanding(b, user)) takeRevenge(b, user, target);
  checkFaint(b, target);
}

/** The critical draw, the formula and the random factor. */
export function rollHit(b: Gen3Machine, user: number, target: number): void {
  rollCritical(b, user, target);
  workOutDamage(b, user, target);
  rollDamage(b, target);
}

/** Deals the damage and tells of it, with no added effect. */
export function landPlainly(b: Gen3Machine, user: number, target: number): void {
  dealDamage(b, user, target);
  showResult(b);
  checkKnockout(b, user, target);
}

export function land(b: Gen3Machine, user: number, target: number): void {
  dealDamage(b, user, target);
  showResult(b);
  rollAddedEffect(b, user, target);
  checkKnockout(b, user, target);
}

/** All of a hit that follows accuracy and PP. */
export function strike(b: Gen3Machine, user: number, target: number): void {
  rollHit(b, user, target);
  land(b, user, target);
}

export function ordinaryHit(b: Gen3Machine, user: number, target: number): void {
  if (connects(b, user, target)) strike(b, user, target);
}
