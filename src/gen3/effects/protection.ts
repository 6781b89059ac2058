// What stops or diverts a move before it starts: Protect, Magic Coat, Snatch, Follow Me, Lightning Rod and Soundproof.
import { drawBelow, spend } from '../../core/chance.js';
import { Ability, Move } from '../data/ids.generated.js';
import { meetsProtect } from '../move/accuracy.js';
import { currentMove, mark, pastMove } from '../move/current.js';
import { announce, commit, fail, failOutright } from '../move/messages.js';
import { payPressure, sparePressure } from '../move/pp.js';
import { followMeUser } from '../move/targets.js';
import { has, hasAbility, isLastAction } from '../state/battler.js';
import { Brief, Mark, MoveFlag, Need, TurnFlag, Volatile } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, SideField, Turn, Use } from '../state/offsets.js';
import { foeSideOf, sideOf } from '../state/positions.js';
import { LONGEST_STREAK } from '../state/ranges.js';
import { reportActivation } from '../state/report.js';
import type { Mechanic, MoveEffect, MoveRow } from '../state/rows.js';
import { Flow, step } from '../state/steps.js';
import { breakOffMove } from '../state/volatiles.js';

/** The highest draw that works, by streak. The cartridge's table has four entries; the rest is the data after it. */
const PROTECT_LIMITS = [65535, 32767, 16383, 8191, 118, 165, 166, 102, 65534, 68, 243, 182];

function keepsStreak(b: Gen3Machine, streak: number): boolean {
  if (isLastAction(b)) {
    spend(b);
    return false;
  }
  const limit = b.rules.hooks.protectLimit?.(streak) ?? PROTECT_LIMITS[Math.min(streak, PROTECT_LIMITS.length - 1)];
  return drawBelow(b, 'protect', limit + 1);
}

function guards(flag: TurnFlag, effect: string): MoveEffect {
  return {
    use(b, user) {
      const s = b.s;
      commit(b);
      const previous = pastMove(b, s[Active.LastResulting + user]).effect;
      const streak = previous === 'protect' || previous === 'endure' ? s[Active.ProtectStreak + user] : 0;
      s[Active.ProtectStreak + user] = 0;
      if (!keepsStreak(b, streak)) return failOutright(b);
      s[Active.ProtectStreak + user] = Math.min(streak + 1, LONGEST_STREAK);
      s[Turn.Flags + user] |= flag;
      reportActivation(b, user, effect);
    },
  };
}

/** Magic Coat and Snatch, which pay for Pressure only when they catch a move. */
function liesInWait(b: Gen3Machine, user: number, flag: TurnFlag): void {
  sparePressure(b, user);
  commit(b);
  if (isLastAction(b)) return fail(b);
  b.s[Turn.Flags + user] |= flag;
  reportActivation(b, user, currentMove(b).effect);
}

function magicCoat(b: Gen3Machine, user: number): void {
  b.s[Use.Target] = user;
  liesInWait(b, user, TurnFlag.MagicCoat);
}

/** The first user announces the move and pays for it. */
function seize(b: Gen3Machine, user: number, taker: number, flag: TurnFlag, move: Move): void {
  payPressure(b, taker, move, Number(hasAbility(b, user, Ability.Pressure)));
  b.s[Turn.Flags + taker] ^= flag;
  commit(b);
  mark(b, Mark.Announced | Mark.Free | Mark.Borrowed);
  reportActivation(b, taker, b.rules.moves[move].id, currentMove(b).id, user);
  b.s[Use.User] = taker;
}

function bounce(b: Gen3Machine, user: number): Flow {
  const target = b.s[Use.Target];
  if ((b.s[Turn.Flags + target] & TurnFlag.MagicCoat) === 0 || (currentMove(b).flags & MoveFlag.MagicCoat) === 0)
    return Flow.Next;
  seize(b, user, target, TurnFlag.MagicCoat, Move.MagicCoat);
  const centre = followMeUser(b, foeSideOf(target));
  b.s[Use.Target] = centre < 0 ? user : centre;
  return Flow.Restart;
}

function snatch(b: Gen3Machine, user: number): Flow {
  const s = b.s;
  if ((currentMove(b).flags & MoveFlag.Snatch) === 0) return Flow.Next;
  for (let i = 0; i < s[Field.Positions]; i++) {
    const thief = s[Turn.Order + i];
    if ((s[Turn.Flags + thief] & TurnFlag.Snatch) === 0) continue;
    seize(b, user, thief, TurnFlag.Snatch, Move.Snatch);
    s[Use.Target] = s[Use.Target] === user ? thief : user;
    s[Use.Marks] ^= Mark.Swapped;
    return Flow.Restart;
  }
  return Flow.Next;
}

function followMe(b: Gen3Machine, user: number): void {
  commit(b);
  b.s[SideField.FollowMe + sideOf(user)] = user + 1;
  reportActivation(b, user, 'followme');
}

function showLightningRod(b: Gen3Machine): void {
  const target = b.s[Use.Target];
  if ((b.s[Turn.Brief + target] & Brief.Redirected) === 0) return;
  b.s[Turn.Brief + target] ^= Brief.Redirected;
  announce(b);
  reportActivation(b, target, 'lightningrod');
}

/** This only marks the move as a miss. An effect that never looks at the result goes ahead. */
function noticeProtect(b: Gen3Machine, user: number): void {
  const target = b.s[Use.Target];
  const isCharging = (currentMove(b).flags & MoveFlag.TwoTurn) !== 0 && !has(b, user, Volatile.Locked);
  if (isCharging || !meetsProtect(b, target)) return;
  breakOffMove(b, user);
  b.s[Active.LastLanded + target] = b.s[Active.LastLandedType + target] = 0;
}

function soundproof(b: Gen3Machine, holder: number, move: MoveRow): boolean {
  if ((move.flags & MoveFlag.Sound) === 0) return false;
  if (has(b, b.s[Use.User], Volatile.Locked)) mark(b, Mark.Free);
  commit(b);
  blockWithAbility(b, holder);
  return true;
}

export const MAGIC_COAT_STEP = step('magicCoat', Need.Guard, 0, bounce);
export const SNATCH_STEP = step('snatch', Need.Guard, 0, snatch);
export const LIGHTNING_ROD_STEP = step('lightningRod', Need.Guard, 0, showLightningRod);
export const PROTECT_STEP = step('protect', Need.Guard, 0, noticeProtect);

export const PROTECTION: Mechanic = {
  effects: {
    protect: guards(TurnFlag.Protected, 'protect'),
    endure: guards(TurnFlag.Endured, 'braced'),
    magiccoat: { use: magicCoat },
    snatch: { use: (b, user) => liesInWait(b, user, TurnFlag.Snatch) },
    followme: { use: followMe },
  },
  abilities: { soundproof: { blocks: soundproof } },
};
