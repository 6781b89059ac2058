// Every change of HP goes through here, and so is reported.
import type { Cause } from '../../core/events.js';
import {
  foeOf,
  has,
  hpOf,
  indexOfSide,
  maxHpOf,
  moverIn,
  selectedMove,
  slotOfMember,
  type Gen1Machine,
} from './machine.js';
import { positionOf } from './names.js';
import { Active, Field, Has, Party, SideField, type Battler } from './offsets.js';
import { activate } from './report.js';
import { end } from './volatiles.js';

function report(b: Gen1Machine, side: Battler, mon: number, after: number, cause?: Cause, source?: Battler): void {
  const before = b.s[mon + Party.Hp];
  if (after === before) return;
  b.events?.push({
    type: after < before ? 'damage' : 'heal',
    position: positionOf(side),
    slot: slotOfMember(side, mon) + 1,
    before,
    after,
    maxHp: b.s[mon + Party.MaxHp],
    cause,
    source: source === undefined ? undefined : positionOf(source),
  });
}

function reportKnockout(b: Gen1Machine, side: Battler, cause?: Cause): void {
  const mover = moverIn(b.s[Field.Progress]);
  const move = selectedMove(b, mover).cause;
  const attacker = cause === undefined || cause === move ? indexOfSide(mover) : -1;
  b.knockouts?.onKnockout(b, indexOfSide(side), attacker, cause ?? move);
}

/** Only the Pokémon that is out can lose HP. */
function markDown(b: Gen1Machine, side: Battler, cause?: Cause): void {
  if (b.knockouts !== null && !has(b, side, Has.NoHp)) reportKnockout(b, side, cause);
  b.s[side + Active.Flags] |= Has.NoHp;
  b.s[side + SideField.Able] &= ~(1 << b.s[side + SideField.Slot]);
}

export function setHp(b: Gen1Machine, side: Battler, mon: number, hp: number, cause?: Cause, source?: Battler): void {
  if (b.events !== null) report(b, side, mon, hp, cause, source);
  if (hp === 0) markDown(b, side, cause);
  b.s[mon + Party.Hp] = hp;
}

/** Takes HP directly, past any Substitute. */
export function hurt(b: Gen1Machine, side: Battler, amount: number, cause?: Cause, source?: Battler): void {
  setHp(b, side, b.s[side + SideField.Member], Math.max(hpOf(b, side) - amount, 0), cause, source);
}

/** One that is down stays down. */
export function heal(b: Gen1Machine, side: Battler, amount: number, cause?: Cause, source?: Battler): void {
  if (has(b, side, Has.NoHp)) return;
  setHp(b, side, b.s[side + SideField.Member], Math.min(hpOf(b, side) + amount, maxHpOf(b, side)), cause, source);
}

/** What `dealDamage` returns for a hit that breaks a Substitute. */
export const BROKE_SUBSTITUTE = -1;

/** `AttackSubstitute`. A Substitute survives at exactly 0 HP. */
function hitSubstitute(b: Gen1Machine, owner: Battler, damage: number): number {
  if (!has(b, owner, Has.Substitute)) return damage;
  if (damage > b.s[owner + Active.SubstituteHp]) {
    end(b, owner, Has.Substitute);
    return BROKE_SUBSTITUTE;
  }
  b.s[owner + Active.SubstituteHp] -= damage;
  activate(b, owner, 'substitute');
  return damage;
}

/**
 * Deals damage and records it for Counter, Bide and Wrap. Returns what it dealt, which is cut to the victim's HP but not
 * to a Substitute's. An attacker that hurts itself from behind a Substitute hits its foe's Substitute instead, or
 * nothing. `ApplyDamageToEnemyPokemon`.
 */
export function dealDamage(b: Gen1Machine, attacker: Battler, victim: Battler, damage: number, cause?: Cause): number {
  const s = b.s;
  if (damage === 0 || has(b, victim, Has.Substitute)) {
    s[Field.LastDamage] = damage;
    return damage === 0 ? 0 : hitSubstitute(b, foeOf(attacker), damage);
  }
  const mon = s[victim + SideField.Member];
  const hp = s[mon + Party.Hp];
  const dealt = Math.min(damage, hp);
  s[Field.LastDamage] = dealt;
  setHp(b, victim, mon, hp - dealt, cause);
  return dealt;
}
