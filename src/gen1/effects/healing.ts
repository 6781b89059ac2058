// Moves that restore their user's HP.
import { heal as healBy } from '../state/hp.js';
import { foeOf, hpOf, maxHpOf, type Gen1Machine } from '../state/machine.js';
import { Field, type Battler } from '../state/offsets.js';
import { verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { setStatus } from '../state/status.js';

const REST_TURNS = 2;

/** `HealEffect_` compares only the low bytes, less a borrow, so it also fails when 255 or 511 HP are missing. */
function seemsFull(b: Gen1Machine, user: Battler): boolean {
  const hp = hpOf(b, user);
  const maxHp = maxHpOf(b, user);
  const borrow = hp >> 8 < maxHp >> 8 ? 1 : 0;
  return ((hp - maxHp - borrow) & 255) === 0;
}

function recover(b: Gen1Machine, user: Battler): void {
  if (seemsFull(b, user)) verdict(b, 'fail', user);
  else healBy(b, user, maxHpOf(b, user) >> 1);
}

/** The old status goes, but not its stat penalty or Toxic's counter. */
function sleepAndHeal(b: Gen1Machine, user: Battler, move: Move): void {
  if (seemsFull(b, user)) return verdict(b, 'fail', user);
  setStatus(b, user, REST_TURNS, user, move.cause);
  healBy(b, user, maxHpOf(b, user));
}

export const heal: Effect = { use: recover, onSelf: true, keepsLastDamage: true, role: 'setup' };
export const rest: Effect = { ...heal, use: sleepAndHeal };

/** `DrainHPEffect_`. Counter and Bide then see the HP drained, not the damage dealt. */
function drainHalf(b: Gen1Machine, user: Battler, _move: Move, dealt: number): void {
  const drained = Math.max(dealt >> 1, 1);
  b.s[Field.LastDamage] = drained;
  healBy(b, user, drained, 'effect:drain', foeOf(user));
}

export const drain: Effect = { onHit: drainHalf };
export const dreamEater: Effect = { onHit: drainHalf, needsSleeper: true };
