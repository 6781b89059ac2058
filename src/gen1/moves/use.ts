// Using a move: loading it, charging, announcing it and paying for it.
import type { Cause } from '../../core/events.js';
import type { Move } from '../rules/rows.js';
import { foeOf, type RedMachine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { spendPp } from '../state/pp.js';
import { start } from '../state/volatiles.js';
import { At, Has, Own, type Loaded, type Side } from '../state/words.js';
import { attack } from './attack.js';

/** Records what the side has begun to do, as Counter will see it. */
export function load(b: RedMachine, user: Side, loaded: Loaded): void {
  b.s[user + Own.Loaded] = loaded;
  b.s[user + Own.Begun] = loaded;
}

function report(b: RedMachine, user: Side, move: Move, cause?: Cause): void {
  const target = move.onSelf ? null : positionOf(foeOf(user));
  b.events?.push({ type: 'move', position: positionOf(user), move: move.id, target, cause });
}

export function announce(b: RedMachine, user: Side, move: Move, cause?: Cause): void {
  b.s[user + Own.LastUsed] = move.number;
  if (b.events !== null) report(b, user, move, cause);
}

/** `PlayerCanExecuteMove`. Announces a move, pays for it and runs its effect. */
export function perform(b: RedMachine, user: Side, move: Move, cause?: Cause): void {
  announce(b, user, move, cause);
  if (move !== b.rules.struggle) spendPp(b, user);
  if (move.use === null) {
    move.begin?.(b, user, move);
    attack(b, user, move);
  } else {
    if (!move.keepsLastDamage) b.s[At.LastDamage] = 0;
    move.use(b, user, move);
  }
}

/** `ChargeEffect`. The move is announced and paid for next turn. */
function charge(b: RedMachine, user: Side, move: Move): void {
  b.events?.push({ type: 'prepare', position: positionOf(user), move: move.id });
  start(b, user, move.charges === 'hidden' ? Has.Charging | Has.Invulnerable : Has.Charging, undefined, move.id);
}

/** Begins a move afresh. `cause` is the move that called it, if any did. */
export function useMove(b: RedMachine, user: Side, move: Move, cause?: Cause): void {
  load(b, user, move.loaded);
  if (move.charges === null) perform(b, user, move, cause);
  else charge(b, user, move);
}
