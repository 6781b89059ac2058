// Every change of HP goes through here, and so is reported.
import type { Cause } from '../../core/events.js';
import { foeOf, has, hpOf, maxHpOf, type RedMachine } from './machine.js';
import { positionOf } from './names.js';
import { activate, member } from './report.js';
import { end } from './volatiles.js';
import { At, Has, Mon, Own, type Side } from './words.js';

function report(b: RedMachine, side: Side, mon: number, after: number, cause?: Cause, source?: Side): void {
  const before = b.s[mon + Mon.Hp];
  if (after === before) return;
  b.events?.push({
    type: after < before ? 'damage' : 'heal',
    ...member(side, mon),
    before,
    after,
    maxHp: b.s[mon + Mon.MaxHp],
    cause,
    source: source === undefined ? undefined : positionOf(source),
  });
}

/** Only the Pokémon that is out can lose HP. */
function markDown(b: RedMachine, side: Side): void {
  b.s[side + Own.Flags] |= Has.NoHp;
  b.s[side + Own.Able] &= ~(1 << b.s[side + Own.Slot]);
}

export function setHp(b: RedMachine, side: Side, mon: number, hp: number, cause?: Cause, source?: Side): void {
  if (b.events !== null) report(b, side, mon, hp, cause, source);
  if (hp === 0) markDown(b, side);
  b.s[mon + Mon.Hp] = hp;
}

/** Takes HP directly, past any Substitute. */
export function hurt(b: RedMachine, side: Side, amount: number, cause?: Cause, source?: Side): void {
  setHp(b, side, b.s[side + Own.Member], Math.max(hpOf(b, side) - amount, 0), cause, source);
}

/** One that is down stays down. */
export function heal(b: RedMachine, side: Side, amount: number, cause?: Cause, source?: Side): void {
  if (has(b, side, Has.NoHp)) return;
  setHp(b, side, b.s[side + Own.Member], Math.min(hpOf(b, side) + amount, maxHpOf(b, side)), cause, source);
}

/** `AttackSubstitute`. It stands at 0 HP, and the last damage is not cut down to what it had. */
function hitSubstitute(b: RedMachine, owner: Side, damage: number): boolean {
  if (!has(b, owner, Has.Substitute)) return false;
  if (damage > b.s[owner + Own.SubstituteHp]) {
    end(b, owner, Has.Substitute);
    return true;
  }
  b.s[owner + Own.SubstituteHp] -= damage;
  activate(b, owner, 'substitute');
  return false;
}

/**
 * Deals the last damage to `victim`, and says whether that broke a Substitute. `ApplyDamageToEnemyPokemon`.
 * An attacker that hurts itself from behind a Substitute hits its foe's Substitute instead, or nothing.
 */
export function dealLastDamage(b: RedMachine, attacker: Side, victim: Side, cause?: Cause): boolean {
  const s = b.s;
  const damage = s[At.LastDamage];
  if (damage === 0) return false;
  if (has(b, victim, Has.Substitute)) return hitSubstitute(b, foeOf(attacker), damage);
  const mon = s[victim + Own.Member];
  const hp = s[mon + Mon.Hp];
  const dealt = Math.min(damage, hp);
  s[At.LastDamage] = dealt;
  setHp(b, victim, mon, hp - dealt, cause);
  return false;
}
