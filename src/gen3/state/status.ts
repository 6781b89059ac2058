// Giving and curing lasting statuses and confusion.
import { pick } from '../../core/chance.js';
import type { Cause } from '../../core/events.js';
import { evenOdds, hideCount, WEIGHT_BITS } from '../../core/unseen.js';
import type { Status as StatusId } from '../../core/vocabulary.js';
import { Ability } from '../data/ids.generated.js';
import {
  abilityOf,
  has,
  hasAbility,
  hasStatus,
  hasType,
  isStanding,
  memberAt,
  unionOf,
  weatherInEffect,
} from './battler.js';
import { Mark, Status, Volatile } from './flags.js';
import { blockWithAbility } from './holdings.js';
import type { Gen3Machine } from './machine.js';
import { Active, Party, SideField, Type, Use, Weather } from './offsets.js';
import { sideOf } from './positions.js';
import { LONGEST_SLEEP } from './ranges.js';
import { because, member } from './report.js';
import { breakOffMove, drawCount, endVolatile, startVolatile } from './volatiles.js';
import type { EmeraldItemUse } from '../data/types.js';

export const STATUSES: Readonly<Record<StatusId, Status>> = {
  slp: Status.Sleep,
  psn: Status.Poison,
  tox: Status.Toxic,
  brn: Status.Burn,
  frz: Status.Freeze,
  par: Status.Paralysis,
};
export const STATUS_IDS = Object.keys(STATUSES) as StatusId[];

export function statusId(word: number): StatusId | null {
  if ((word & Status.Any) !== 0) for (const id of STATUS_IDS) if (word & STATUSES[id]) return id;
  return null;
}

/** Writes the status to the party, counters and all. Not every change is written. */
export function saveStatus(b: Gen3Machine, p: number): void {
  const s = b.s;
  const member = memberAt(b, p);
  const left = s[Active.Status + p] & Status.Sleep;
  const slept = (s[Party.Status + member] & Status.Sleep) - left;
  s[Party.SleepOdds + member] = left === 0 ? 0 : s[Party.SleepOdds + member] >>> (WEIGHT_BITS * slept);
  s[Party.Status + member] = s[Active.Status + p];
}

function reportStatus(
  b: Gen3Machine,
  type: 'status' | 'cure',
  p: number,
  cause: Cause | undefined,
  source: number,
): void {
  const status = statusId(b.s[Active.Status + p]);
  if (status !== null) b.events?.push({ type, ...member(b, p), status, ...because(p, cause, source) });
}

export function cure(b: Gen3Machine, p: number, cause?: Cause, source = p): void {
  if (b.events !== null) reportStatus(b, 'cure', p, cause, source);
  b.s[Active.Status + p] = 0;
  saveStatus(b, p);
  endVolatile(b, p, Volatile.Nightmare);
}

/** Gives a status, with its counter, that nothing can stop. */
export function setStatus(b: Gen3Machine, p: number, word: number, cause?: Cause, source = p): void {
  b.s[Active.Status + p] = word;
  saveStatus(b, p);
  if (b.events !== null) reportStatus(b, 'status', p, cause, source);
}

/** Puts it to sleep for a number of turns that nobody is told. */
export function fallAsleep(b: Gen3Machine, p: number, cause?: Cause, source = p): void {
  const member = memberAt(b, p);
  const drawn = 2 + pick(b, 'sleep', 4);
  setStatus(b, p, drawn, cause, source);
  const turns = hideCount(b, Party.SleepOdds + member, evenOdds(2, LONGEST_SLEEP), drawn);
  b.s[Active.Status + p] = b.s[Party.Status + member] = turns;
}

export function isKeptAwake(b: Gen3Machine, p: number): boolean {
  return (unionOf(b, Active.Volatiles) & Volatile.Uproar) !== 0 && !hasAbility(b, p, Ability.Soundproof);
}

export function isImmuneByAbility(b: Gen3Machine, p: number, status: Status): boolean {
  return (abilityOf(b, p).wards & status) !== 0;
}

export function isImmuneByType(b: Gen3Machine, p: number, status: Status): boolean {
  if (status & Status.AnyPoison) return hasType(b, p, Type.Poison) || hasType(b, p, Type.Steel);
  if (status === Status.Burn) return hasType(b, p, Type.Fire);
  return status === Status.Freeze && hasType(b, p, Type.Ice);
}

export function isSafeguarded(b: Gen3Machine, p: number): boolean {
  return b.s[SideField.Safeguard + sideOf(p)] !== 0;
}

/** Why a pack bars this status, if one does. */
export function packObjection(b: Gen3Machine, p: number, status: Status, source: number): Cause | null {
  const hook = b.rules.hooks.blocksStatus;
  return hook === null ? null : hook(b, p, status, source);
}

function canTake(b: Gen3Machine, p: number, status: Status, source: number): boolean {
  if (hasStatus(b, p, Status.Any) || isImmuneByAbility(b, p, status) || isImmuneByType(b, p, status)) return false;
  if (status === Status.Sleep && isKeptAwake(b, p)) return false;
  if (status === Status.Freeze && weatherInEffect(b) === Weather.Sun) return false;
  return packObjection(b, p, status, source) === null;
}

function syncMark(status: Status): number {
  if (status & Status.AnyPoison) return Mark.SyncPoison;
  return status === Status.Burn ? Mark.SyncBurn : status === Status.Paralysis ? Mark.SyncParalysis : 0;
}

/**
 * Gives a status unless the Pokémon's type, ability or present status prevents it, and returns whether it did.
 * Substitute, Safeguard and Shield Dust are the caller's business. If it was `sure`, an ability that prevents it is announced.
 */
export function inflict(
  b: Gen3Machine,
  p: number,
  status: Status,
  source: number,
  cause?: Cause,
  sure = false,
): boolean {
  if (!isStanding(b, p)) return false;
  const s = b.s;
  const sync = syncMark(status);
  if (sure && sync !== 0 && isImmuneByAbility(b, p, status)) {
    blockWithAbility(b, p);
    s[Use.Marks] &= ~Mark.ByAbility;
    return false;
  }
  if (!canTake(b, p, status, source)) return false;
  if (sync === 0) breakOffMove(b, p);
  if (status === Status.Sleep) fallAsleep(b, p, cause, source);
  else setStatus(b, p, status, cause, source);
  s[Use.Marks] &= ~Mark.ByAbility;
  if (sync !== 0) s[Use.Marks] = (s[Use.Marks] & ~Mark.Sync) | sync;
  b.rules.hooks.onStatus?.(b, p, status, source);
  return true;
}

export function confuse(b: Gen3Machine, p: number, cause?: Cause, source = p): void {
  if (!isStanding(b, p) || has(b, p, Volatile.Confusion) || hasAbility(b, p, Ability.OwnTempo)) return;
  startVolatile(b, p, Volatile.Confusion, drawCount(b, p, Volatile.Confusion, 'confusion', 2), source, cause);
}

export function statusesCuredBy({ cures = [] }: EmeraldItemUse): number {
  const mask = STATUS_IDS.reduce((union, id) => (cures.includes(id) ? union | STATUSES[id] : union), 0);
  return mask & Status.Poison ? mask | Status.Toxic : mask;
}
