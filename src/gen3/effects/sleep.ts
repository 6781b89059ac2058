// Sleep, and the moves that cause it or need it.
import { runsOut, WEIGHT_BITS } from '../../core/unseen.js';
import { Ability } from '../data/ids.generated.js';
import { failsOnSubstitute, hits, reaches } from '../move/accuracy.js';
import { armHitItems, currentMove, mark } from '../move/current.js';
import { strike } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { has, hasAbility, hasStatus, isAtFullHp, isStanding, memberAt } from '../state/battler.js';
import { Mark, MoveFlag, Status, Volatile } from '../state/flags.js';
import { blockWithAbility } from '../state/holdings.js';
import { heal, residualDamageBy } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Party } from '../state/offsets.js';
import { oppositeOf } from '../state/positions.js';
import { reportBlocked, reportCant } from '../state/report.js';
import { Outlook, type Mechanic } from '../state/rows.js';
import {
  cure,
  fallAsleep,
  isImmuneByAbility,
  isKeptAwake,
  packObjection,
  saveStatus,
  setStatus,
} from '../state/status.js';
import { Flow, step } from '../state/steps.js';
import { breakOffMove, countDown, endVolatile, startVolatile } from '../state/volatiles.js';
import { flinch } from './flinching.js';
import { isStoppedBySafeguard } from './screens.js';
import { deliverStatus, hasAlready, wardsOff } from './status-moves.js';

const REST_COUNTER = 3;

function checkSleep(b: Gen3Machine, user: number): Flow {
  const s = b.s;
  const member = memberAt(b, user);
  const count = s[Active.Status + user] & Status.Sleep;
  const turns = hasAbility(b, user, Ability.EarlyBird) ? 2 : 1;
  // The odds are of the party's counter, which can be some turns behind.
  const behind = WEIGHT_BITS * ((s[Party.Status + member] & Status.Sleep) - count);
  const odds = s[Party.SleepOdds + member] >>> behind;
  const isRoused = isKeptAwake(b, user);
  if (isRoused || runsOut(b, count, odds, turns)) {
    cure(b, user, isRoused ? 'move:uproar' : undefined);
    return Flow.Next;
  }
  s[Active.Status + user] = count - turns;
  s[Party.SleepOdds + member] = (odds >>> (WEIGHT_BITS * turns)) << (behind + WEIGHT_BITS * turns);
  // A turn spent on Snore or Sleep Talk is not written to the party.
  if (currentMove(b).flags & MoveFlag.WorksAsleep) return Flow.Next;
  saveStatus(b, user);
  reportCant(b, user, 'status:slp');
  mark(b, Mark.Unable);
  return Flow.Stop;
}

/** Says so if an Uproar or its ability keeps the Pokémon awake. */
function staysAwake(b: Gen3Machine, p: number): boolean {
  if (isKeptAwake(b, p)) reportBlocked(b, p, 'move:uproar');
  else if (isImmuneByAbility(b, p, Status.Sleep)) blockWithAbility(b, p);
  else return false;
  return true;
}

function putToSleep(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target) || hasAlready(b, target, Status.Sleep) || staysAwake(b, target)) return;
  deliverStatus(b, user, target, Status.Sleep);
}

function rest(b: Gen3Machine, user: number): void {
  commit(b);
  if (hasAlready(b, user, Status.Sleep) || staysAwake(b, user)) return;
  armHitItems(b, -b.s[Active.MaxHp + user]);
  if (isAtFullHp(b, user)) return reportBlocked(b, user, 'effect:fullhp');
  cure(b, user, 'move:rest');
  setStatus(b, user, REST_COUNTER, 'move:rest');
  b.rules.hooks.onStatus?.(b, user, Status.Sleep, user);
  heal(b, user, b.s[Active.MaxHp + user], 'move:rest');
}

function snore(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!hasStatus(b, user, Status.Sleep)) fail(b);
  else if (hits(b, user, target)) strike(b, user, target);
}

function yawn(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (isImmuneByAbility(b, target, Status.Sleep)) return blockWithAbility(b, target);
  if (failsOnSubstitute(b, target) || isStoppedBySafeguard(b, target) || !reaches(b, user, target)) return;
  if (isKeptAwake(b, target) || has(b, target, Volatile.Yawn) || hasStatus(b, target, Status.Any)) return fail(b);
  startVolatile(b, target, Volatile.Yawn, 2, user);
}

/** Unlike any other way of falling asleep, this one is not stopped by a Safeguard raised since. */
function dozeOff(b: Gen3Machine, p: number): void {
  if (countDown(b, p, Volatile.Yawn) !== 0) return;
  endVolatile(b, p, Volatile.Yawn);
  if (hasStatus(b, p, Status.Any) || isImmuneByAbility(b, p, Status.Sleep) || isKeptAwake(b, p)) return;
  if (packObjection(b, p, Status.Sleep, oppositeOf(p)) !== null) return;
  breakOffMove(b, p);
  fallAsleep(b, p, 'move:yawn');
  b.rules.hooks.onStatus?.(b, p, Status.Sleep, oppositeOf(p));
}

/** It takes no notice of Protect, or of a target that is out of reach. */
function nightmare(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target)) return;
  if (has(b, target, Volatile.Nightmare) || !hasStatus(b, target, Status.Sleep)) return fail(b);
  startVolatile(b, target, Volatile.Nightmare, 0, user);
}

function sufferNightmare(b: Gen3Machine, p: number): void {
  if (!hasStatus(b, p, Status.Sleep)) endVolatile(b, p, Volatile.Nightmare);
  else if (isStanding(b, p)) residualDamageBy(b, p, 4, 'effect:nightmare');
}

export const SLEEP_CHECK = step('sleep', Status.Sleep, 0, checkSleep);
export const NIGHTMARE_STEP = step('nightmare', 0, Volatile.Nightmare, sufferNightmare);
export const YAWN_STEP = step('yawn', 0, Volatile.Yawn, dozeOff);

export const SLEEP: Mechanic = {
  effects: {
    sleep: { use: putToSleep },
    rest: { use: rest },
    snore: {
      use: snore,
      added: flinch,
      flags: MoveFlag.WorksAsleep,
      outlook: (b, user) => (hasStatus(b, user, Status.Sleep) ? Outlook.PlainHit : Outlook.NoDamage),
    },
    yawn: { use: yawn },
    nightmare: { use: nightmare },
  },
  abilities: { insomnia: wardsOff(Status.Sleep), vitalspirit: wardsOff(Status.Sleep) },
};
