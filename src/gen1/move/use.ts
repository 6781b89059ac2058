// Using a move: loading it, charging, announcing it and paying for it.
import type { Cause } from '../../core/events.js';
import { foeOf, type Gen1Machine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { Field, Has, SideField, Battler, type Loaded } from '../state/offsets.js';
import { spendPp } from '../state/pp.js';
import type { Move } from '../state/rows.js';
import { start } from '../state/volatiles.js';
import { attack } from './hit.js';

/** Records what the side has begun to do, as Counter will see it. */
export function load(b: Gen1Machine, user: Battler, loaded: Loaded): void {
  b.s[user + SideField.Loaded] = loaded;
  b.s[user + SideField.Begun] = loaded;
}

function report(b: Gen1Machine, user: Battler, move: Move, cause?: Cause): void {
  const target = move.onSelf ? null : positionOf(foeOf(user));
  b.events?.push({ type: 'move', position: positionOf(user), move: move.id, target, cause });
}

export function announce(b: Gen1Machine, user: Battler, move: Move, cause?: Cause): void {
  b.s[user + SideField.LastUsed] = move.number;
  if (b.events !== null) report(b, user, move, cause);
}

function carryOut(b: Gen1Machine, user: Battler, move: Move, cause?: Cause): void {
  announce(b, user, move, cause);
  if (move !== b.rules.struggle) spendPp(b, user);
  if (move.use === null) {
    move.begin?.(b, user, move);
    attack(b, user, move);
  } else {
    if (!move.keepsLastDamage) b.s[Field.LastDamage] = 0;
    move.use(b, user, move);
  }
}

// The build makes a copy of `carryOut` for each side, in which every offset is a constant.
function performP1(b: Gen1Machine, move: Move, cause?: Cause): void {
  carryOut(b, Battler.P1, move, cause);
}

function performP2(b: Gen1Machine, move: Move, cause?: Cause): void {
  carryOut(b, Battler.P2, move, cause);
}

/** `PlayerCanExecuteMove`. Announces a move, pays for it and runs its effect. */
export function perform(b: Gen1Machine, user: Battler, move: Move, cause?: Cause): void {
  if (user === Battler.P1) performP1(b, move, cause);
  else performP2(b, move, cause);
}

/** `ChargeEffect`. The move is announced and paid for next turn. */
function charge(b: Gen1Machine, user: Battler, move: Move): void {
  b.events?.push({ type: 'prepare', position: positionOf(user), move: move.id });
  start(b, user, move.charges === 'hidden' ? Has.Charging | Has.Invulnerable : Has.Charging, undefined, move.id);
}

/** Begins a move afresh. `cause` is the move that called it, if any did. */
export function useMove(b: Gen1Machine, user: Battler, move: Move, cause?: Cause): void {
  load(b, user, move.loaded);
  if (move.charges === null) perform(b, user, move, cause);
  else charge(b, user, move);
}
