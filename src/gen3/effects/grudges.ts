// Destiny Bond and Grudge. `checkKnockout` in `move/hit.ts` takes their revenge.
import { has } from '../battler.js';
import { Volatile } from '../flags.js';
import type { Emerald } from '../machine.js';
import { commit, fail } from '../move/messages.js';
import { step } from '../rules/steps.js';
import type { Mechanic } from '../rules/types.js';
import { endVolatile, startVolatile } from '../volatiles.js';

function destinyBond(b: Emerald, user: number): void {
  commit(b);
  startVolatile(b, user, Volatile.DestinyBond);
}

function grudge(b: Emerald, user: number): void {
  commit(b);
  if (has(b, user, Volatile.Grudge)) fail(b);
  else startVolatile(b, user, Volatile.Grudge);
}

export function dropGrudges(b: Emerald, user: number): void {
  endVolatile(b, user, Volatile.DestinyBond);
  endVolatile(b, user, Volatile.Grudge);
}

export const GRUDGES_LAPSE = step('lapse', 0, Volatile.DestinyBond | Volatile.Grudge, dropGrudges);

export const GRUDGES: Mechanic = { effects: { destinybond: { use: destinyBond }, grudge: { use: grudge } } };
