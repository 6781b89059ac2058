// Destiny Bond and Grudge. `checkKnockout` in `move/hit.ts` takes their revenge.
import { commit, fail } from '../move/messages.js';
import { has } from '../state/battler.js';
import { Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import type { Mechanic } from '../state/rows.js';
import { step } from '../state/steps.js';
import { endVolatile, startVolatile } from '../state/volatiles.js';

function destinyBond(b: Gen3Machine, user: number): void {
  commit(b);
  startVolatile(b, user, Volatile.DestinyBond);
}

function grudge(b: Gen3Machine, user: number): void {
  commit(b);
  if (has(b, user, Volatile.Grudge)) fail(b);
  else startVolatile(b, user, Volatile.Grudge);
}

export function dropGrudges(b: Gen3Machine, user: number): void {
  endVolatile(b, user, Volatile.DestinyBond);
  endVolatile(b, user, Volatile.Grudge);
}

export const GRUDGES_LAPSE = step('lapse', 0, Volatile.DestinyBond | Volatile.Grudge, dropGrudges);

export const DESTINY_BOND: Mechanic = { effects: { destinybond: { use: destinyBond }, grudge: { use: grudge } } };
