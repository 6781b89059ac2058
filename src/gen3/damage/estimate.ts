// What a move can be expected to do. A plain hit is worked out here, and `turn/rehearsal.ts` carries out any other.
import { chanceBelow, type Oracle } from '../../core/chance.js';
import { hasAbility, hasTrait, isDoubles, isStanding, moveRowIn, ppIn, weatherInEffect } from '../state/battler.js';
import { Brief, MoveFlag, Need, Stance, Target, TurnFlag, Volatile } from '../state/flags.js';
import { hasAllowance } from '../state/lesson.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Spot, Turn, Weather } from '../state/offsets.js';
import { areFoes } from '../state/positions.js';
import { Outlook, type MoveRow } from '../state/rows.js';
import { PlayerFlag } from '../state/solo-offsets.js';
import { countOf } from '../state/volatiles.js';
import { absorberOf } from './chart.js';
import { rolledDamage } from './formula.js';
import { damageIn, hasNoEffectIn, type Matchup } from './matchup.js';
import { accuracyOf, isSure } from './odds.js';

/** Lets every move hit, noting its chance, and gives every other question its median answer. */
export class MiddlingLuck implements Oracle {
  chance = 1;

  decide(tag: string, yes: number, total: number): boolean {
    if (tag !== 'hit') return 2 * yes > total;
    this.chance = yes / total;
    return yes !== 0;
  }

  choose(_tag: string, weights: readonly number[]): number {
    let rest = 0;
    for (let i = 0; i < weights.length; i++) rest += weights[i];
    let answer = 0;
    for (rest /= 2; rest >= weights[answer]; answer++) rest -= weights[answer];
    return answer;
  }
}

/** HP, with a Substitute's and less what a Future Sight is to take. */
export function hpToLose(b: Gen3Machine, p: number): number {
  const hp = b.s[Active.Hp + p];
  return Math.max(0, hp - b.s[Spot.FutureDamage + p]) + countOf(b, p, Volatile.Substitute);
}

/** A move that takes two turns to land counts for half. */
export function perTurn(b: Gen3Machine, move: MoveRow): number {
  return move.flags & MoveFlag.TwoTurn && !(move.flags & MoveFlag.Solar && weatherInEffect(b) === Weather.Sun)
    ? 0.5
    : 1;
}

export function canAttack(b: Gen3Machine, p: number, slot: number): boolean {
  return moveRowIn(b, p, slot).power !== 0 && ppIn(b, p, slot) !== 0;
}

/** The answer that `MiddlingLuck` gives for the random factor. */
const MIDDLE_ROLL = 8;
const GUARDS = TurnFlag.Protected | TurnFlag.Endured | TurnFlag.MagicCoat | TurnFlag.Snatch;

/** Is there anything on the field that could stop, divert or soften a hit? */
export function meetsObstacle(b: Gen3Machine, user: number, target: number): boolean {
  const s = b.s;
  const obstacles =
    (s[Active.Volatiles + target] & (Volatile.Substitute | Volatile.LockOn)) |
    (s[Active.Stances + target] & Stance.OutOfReach) |
    (s[Turn.Flags + target] & GUARDS) |
    (s[Turn.Brief + target] & (Brief.FocusBand | Brief.Redirected));
  if (obstacles !== 0 || !areFoes(user, target) || !isStanding(b, user) || !isStanding(b, target)) return true;
  return b.rules.packs.length !== 0 || hasAllowance(b, PlayerFlag.NoMisses);
}

function mayBeAbsorbed(b: Gen3Machine, target: number, { flags, type }: MoveRow): boolean {
  if (flags & MoveFlag.Sound && hasTrait(b, target, Need.BlocksMoves)) return true;
  return hasTrait(b, target, Need.AltersHit) && hasAbility(b, target, absorberOf(type));
}

/** For a move that meets no obstacle. */
export function outlookOf(b: Gen3Machine, user: number, target: number, move: MoveRow): Outlook {
  if ((isDoubles(b) && move.target !== Target.Selected) || mayBeAbsorbed(b, target, move)) return Outlook.Unknown;
  if (move.outlook !== null) return move.outlook(b, user, target);
  return (move.flags & (MoveFlag.Plain | MoveFlag.LeavesOneHp)) === MoveFlag.Plain ? Outlook.PlainHit : Outlook.Unknown;
}

/** The HP that a plain hit takes at the middle roll, times its chance to hit. */
export function plainHitDamage(b: Gen3Machine, user: number, target: number, matchup: Matchup, slot: number): number {
  if (hasNoEffectIn(b, matchup, slot)) return 0;
  const move = moveRowIn(b, user, slot);
  const damage = rolledDamage(b, damageIn(b, matchup, slot), MIDDLE_ROLL);
  const chance = isSure(b, move) ? 1 : chanceBelow(b, 100, accuracyOf(b, user, target, move, move.type));
  return Math.min(damage, hpToLose(b, target)) * chance * perTurn(b, move);
}
