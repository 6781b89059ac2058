// Sleep, and the moves that cause it or need it.
import { pick } from '../../core/chance.js';
import { has, hasAbility, hasStatus, isAtFullHp, isStanding } from '../battler.js';
import { Ability } from '../data/ids.generated.js';
import { Ailment, Mark, MoveFlag, Volatile } from '../flags.js';
import { blockWithAbility } from '../holdings.js';
import { heal, wearDownBy } from '../hp.js';
import type { Emerald } from '../machine.js';
import { failsOnSubstitute, hits, reaches } from '../move/aim.js';
import { currentMove, leaveFigure, mark } from '../move/current.js';
import { strike } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { reportBlocked, reportCant } from '../report.js';
import { Flow, step } from '../rules/steps.js';
import type { Mechanic } from '../rules/types.js';
import { Mon } from '../state.js';
import { cure, isKeptAwake, isWarded, packObjection, saveStatus, setStatus } from '../status.js';
import { breakOffMove, countDown, endVolatile, startVolatile } from '../volatiles.js';
import { flinch } from './flinching.js';
import { isStoppedBySafeguard } from './screens.js';
import { deliverStatus, hasAlready, wardsOff } from './status-moves.js';

const REST_COUNTER = 3;

function checkSleep(b: Emerald, user: number): Flow {
  const left = (b.s[Mon.Status + user] & Ailment.Sleep) - (hasAbility(b, user, Ability.EarlyBird) ? 2 : 1);
  const isRoused = isKeptAwake(b, user);
  if (isRoused || left <= 0) {
    cure(b, user, isRoused ? 'move:uproar' : undefined);
    return Flow.Next;
  }
  b.s[Mon.Status + user] = left;
  // A turn spent on Snore or Sleep Talk is not written to the party.
  if (currentMove(b).flags & MoveFlag.WorksAsleep) return Flow.Next;
  saveStatus(b, user);
  reportCant(b, user, 'status:slp');
  mark(b, Mark.Unable);
  return Flow.Stop;
}

/** Says so if an Uproar or its ability keeps the Pokémon awake. */
function staysAwake(b: Emerald, p: number): boolean {
  if (isKeptAwake(b, p)) reportBlocked(b, p, 'move:uproar');
  else if (isWarded(b, p, Ailment.Sleep)) blockWithAbility(b, p);
  else return false;
  return true;
}

function putToSleep(b: Emerald, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target) || hasAlready(b, target, Ailment.Sleep) || staysAwake(b, target)) return;
  deliverStatus(b, user, target, Ailment.Sleep);
}

function rest(b: Emerald, user: number): void {
  commit(b);
  if (hasAlready(b, user, Ailment.Sleep) || staysAwake(b, user)) return;
  leaveFigure(b, -b.s[Mon.MaxHp + user]);
  if (isAtFullHp(b, user)) return reportBlocked(b, user, 'effect:fullhp');
  cure(b, user, 'move:rest');
  setStatus(b, user, REST_COUNTER, 'move:rest');
  b.rules.hooks.onStatus?.(b, user, Ailment.Sleep, user);
  heal(b, user, b.s[Mon.MaxHp + user], 'move:rest');
}

function snore(b: Emerald, user: number, target: number): void {
  commit(b);
  if (!hasStatus(b, user, Ailment.Sleep)) fail(b);
  else if (hits(b, user, target)) strike(b, user, target);
}

function yawn(b: Emerald, user: number, target: number): void {
  commit(b);
  if (isWarded(b, target, Ailment.Sleep)) return blockWithAbility(b, target);
  if (failsOnSubstitute(b, target) || isStoppedBySafeguard(b, target) || !reaches(b, user, target)) return;
  if (isKeptAwake(b, target) || has(b, target, Volatile.Yawn) || hasStatus(b, target, Ailment.Any)) return fail(b);
  startVolatile(b, target, Volatile.Yawn, 2, user);
}

/** Unlike any other way of falling asleep, this one is not stopped by a Safeguard raised since. */
function dozeOff(b: Emerald, p: number): void {
  if (countDown(b, p, Volatile.Yawn) !== 0) return;
  endVolatile(b, p, Volatile.Yawn);
  if (hasStatus(b, p, Ailment.Any) || isWarded(b, p, Ailment.Sleep) || isKeptAwake(b, p)) return;
  if (packObjection(b, p, Ailment.Sleep, p ^ 1) !== null) return;
  breakOffMove(b, p);
  setStatus(b, p, 2 + pick(b, 'sleep', 4), 'move:yawn');
  b.rules.hooks.onStatus?.(b, p, Ailment.Sleep, p ^ 1);
}

/** It takes no notice of Protect, or of a target that is out of reach. */
function nightmare(b: Emerald, user: number, target: number): void {
  commit(b);
  if (failsOnSubstitute(b, target)) return;
  if (has(b, target, Volatile.Nightmare) || !hasStatus(b, target, Ailment.Sleep)) return fail(b);
  startVolatile(b, target, Volatile.Nightmare, 0, user);
}

function sufferNightmare(b: Emerald, p: number): void {
  if (!hasStatus(b, p, Ailment.Sleep)) endVolatile(b, p, Volatile.Nightmare);
  else if (isStanding(b, p)) wearDownBy(b, p, 4, 'effect:nightmare');
}

export const SLEEP_CHECK = step('sleep', Ailment.Sleep, 0, checkSleep);
export const NIGHTMARE_STEP = step('nightmare', 0, Volatile.Nightmare, sufferNightmare);
export const YAWN_STEP = step('yawn', 0, Volatile.Yawn, dozeOff);

export const SLEEP: Mechanic = {
  effects: {
    sleep: { use: putToSleep },
    rest: { use: rest },
    snore: { use: snore, added: flinch, flags: MoveFlag.WorksAsleep },
    yawn: { use: yawn },
    nightmare: { use: nightmare },
  },
  abilities: { insomnia: wardsOff(Ailment.Sleep), vitalspirit: wardsOff(Ailment.Sleep) },
};
