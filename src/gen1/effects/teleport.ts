// Teleport, Roar and Whirlwind, which end a wild battle and do nothing in any other. `SwitchAndTeleportEffect`.
import { pickWhere } from '../../core/chance.js';
import type { Effect, Move } from '../rules/rows.js';
import { escape } from '../solo/escape.js';
import { foeOf, levelOf, type RedMachine } from '../state/machine.js';
import { blocked, verdict } from '../state/report.js';
import { At, Kind, type Side } from '../state/words.js';
import { isBelow } from './shared.js';

function endsTheBattle(b: RedMachine, user: Side): boolean {
  if (b.s[At.Kind] !== Kind.Wild) return false;
  const level = levelOf(b, user);
  const foeLevel = levelOf(b, foeOf(user));
  return level >= foeLevel || pickWhere(b, 'teleport', 256, isBelow, level + foeLevel + 1) >= foeLevel >> 2;
}

function teleportAway(b: RedMachine, user: Side, move: Move): void {
  if (endsTheBattle(b, user)) escape(b, user, move.cause);
  else verdict(b, 'fail', user);
}

function scareAway(b: RedMachine, user: Side, move: Move): void {
  if (endsTheBattle(b, user)) escape(b, foeOf(user), move.cause);
  else blocked(b, foeOf(user));
}

export const teleport: Effect = { use: teleportAway, onSelf: true, keepsLastDamage: true };
export const roar: Effect = { use: scareAway, keepsLastDamage: true };
