// Giving and curing lasting statuses and confusion.
import { pick } from '../core/chance.js';
import type { Cause } from '../core/events.js';
import type { Status } from '../core/vocabulary.js';
import {
  abilityOf,
  anyones,
  has,
  hasAbility,
  hasStatus,
  hasType,
  isStanding,
  memberAt,
  weatherInEffect,
} from './battler.js';
import { Ability } from './data/ids.generated.js';
import { Ailment, Mark, Volatile } from './flags.js';
import { blockWithAbility } from './holdings.js';
import type { Emerald } from './machine.js';
import { because, member } from './report.js';
import { Mon, Party, Side, Sky, Type, Use } from './state.js';
import { breakOffMove, endVolatile, startVolatile } from './volatiles.js';

export const AILMENTS: Readonly<Record<Status, Ailment>> = {
  slp: Ailment.Sleep,
  psn: Ailment.Poison,
  tox: Ailment.Toxic,
  brn: Ailment.Burn,
  frz: Ailment.Freeze,
  par: Ailment.Paralysis,
};
export const STATUS_IDS = Object.keys(AILMENTS) as Status[];

export function statusId(word: number): Status | null {
  if ((word & Ailment.Any) !== 0) for (const id of STATUS_IDS) if (word & AILMENTS[id]) return id;
  return null;
}

/** Writes the status to the party, counters and all. Not every change is written. */
export function saveStatus(b: Emerald, p: number): void {
  b.s[Party.Status + memberAt(b, p)] = b.s[Mon.Status + p];
}

function reportStatus(b: Emerald, type: 'status' | 'cure', p: number, cause: Cause | undefined, source: number): void {
  const status = statusId(b.s[Mon.Status + p]);
  if (status !== null) b.events?.push({ type, ...member(b, p), status, ...because(p, cause, source) });
}

export function cure(b: Emerald, p: number, cause?: Cause, source = p): void {
  if (b.events !== null) reportStatus(b, 'cure', p, cause, source);
  b.s[Mon.Status + p] = 0;
  saveStatus(b, p);
  endVolatile(b, p, Volatile.Nightmare);
}

/** Gives a status, with its counter, that nothing can stop. */
export function setStatus(b: Emerald, p: number, word: number, cause?: Cause, source = p): void {
  b.s[Mon.Status + p] = word;
  saveStatus(b, p);
  if (b.events !== null) reportStatus(b, 'status', p, cause, source);
}

export function isKeptAwake(b: Emerald, p: number): boolean {
  return (anyones(b.s, Mon.Volatiles) & Volatile.Uproar) !== 0 && !hasAbility(b, p, Ability.Soundproof);
}

export function isWarded(b: Emerald, p: number, ailment: Ailment): boolean {
  return (abilityOf(b, p).wards & ailment) !== 0;
}

export function isImmuneByType(b: Emerald, p: number, ailment: Ailment): boolean {
  if (ailment & Ailment.AnyPoison) return hasType(b, p, Type.Poison) || hasType(b, p, Type.Steel);
  if (ailment === Ailment.Burn) return hasType(b, p, Type.Fire);
  return ailment === Ailment.Freeze && hasType(b, p, Type.Ice);
}

export function isSafeguarded(b: Emerald, p: number): boolean {
  return b.s[Side.Safeguard + (p & 1)] !== 0;
}

/** Why a pack bars this status, if one does. */
export function packObjection(b: Emerald, p: number, ailment: Ailment, source: number): Cause | null {
  const hook = b.rules.hooks.blocksStatus;
  return hook === null ? null : hook(b, p, ailment, source);
}

function canTake(b: Emerald, p: number, ailment: Ailment, source: number): boolean {
  if (hasStatus(b, p, Ailment.Any) || isWarded(b, p, ailment) || isImmuneByType(b, p, ailment)) return false;
  if (ailment === Ailment.Sleep && isKeptAwake(b, p)) return false;
  if (ailment === Ailment.Freeze && weatherInEffect(b) === Sky.Sun) return false;
  return packObjection(b, p, ailment, source) === null;
}

function syncMark(ailment: Ailment): number {
  if (ailment & Ailment.AnyPoison) return Mark.SyncPoison;
  return ailment === Ailment.Burn ? Mark.SyncBurn : ailment === Ailment.Paralysis ? Mark.SyncParalysis : 0;
}

/**
 * Gives a status unless the Pokémon's type, ability or present status prevents it, and returns whether it did.
 * Substitute, Safeguard and Shield Dust are the caller's business. If it was `sure`, a preventing ability speaks up.
 */
export function inflict(b: Emerald, p: number, ailment: Ailment, source: number, cause?: Cause, sure = false): boolean {
  if (!isStanding(b, p)) return false;
  const s = b.s;
  const sync = syncMark(ailment);
  if (sure && sync !== 0 && isWarded(b, p, ailment)) {
    blockWithAbility(b, p);
    s[Use.Marks] &= ~Mark.ByAbility;
    return false;
  }
  if (!canTake(b, p, ailment, source)) return false;
  if (sync === 0) breakOffMove(b, p);
  setStatus(b, p, ailment === Ailment.Sleep ? 2 + pick(b, 'sleep', 4) : ailment, cause, source);
  s[Use.Marks] &= ~Mark.ByAbility;
  if (sync !== 0) s[Use.Marks] = (s[Use.Marks] & ~Mark.Sync) | sync;
  b.rules.hooks.onStatus?.(b, p, ailment, source);
  return true;
}

export function confuse(b: Emerald, p: number, cause?: Cause, source = p): void {
  if (!isStanding(b, p) || has(b, p, Volatile.Confusion) || hasAbility(b, p, Ability.OwnTempo)) return;
  startVolatile(b, p, Volatile.Confusion, 2 + pick(b, 'confusion', 4), source, cause);
}
