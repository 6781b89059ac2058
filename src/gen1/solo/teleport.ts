// Teleport, Roar and Whirlwind, which end a wild battle and do nothing in any other. `SwitchAndTeleportEffect`.
import { pickWhere } from '../../core/chance.js';
import { isBelow } from '../effects/shared.js';
import { foeOf, levelOf, type Gen1Machine } from '../state/machine.js';
import { Field, Kind, type Battler } from '../state/offsets.js';
import { blocked, verdict } from '../state/report.js';
import type { Effect, Move } from '../state/rows.js';
import { escape } from './escape.js';

function endsTheBattle(b: Gen1Machine, user: Battler): boolean {
  if (b.s[Field.Kind] !== Kind.Wild) return false;
  const level = levelOf(b, user);
  const foeLevel = levelOf(b, foeOf(user));
  return level >= foeLevel || pickWhere(b, 'teleport', 256, isBelow, level + foeLevel + 1) >= foeLevel >> 2;
}

function teleportAway(b: Gen1Machine, user: Battler, move: Move): void {
  if (endsTheBattle(b, user)) escape(b, user, move.cause);
  else verdict(b, 'fail', user);
}

function scareAway(b: Gen1Machine, user: Battler, move: Move): void {
  if (endsTheBattle(b, user)) escape(b, foeOf(user), move.cause);
  else blocked(b, foeOf(user));
}

export const teleport: Effect = { use: teleportAway, onSelf: true, keepsLastDamage: true };
export const roar: Effect = { use: scareAway, keepsLastDamage: true };
