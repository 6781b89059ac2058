// Moves that go on for several turns, or grow with use.
import { spend } from '../../core/chance.js';
import { Ability } from '../data/ids.generated.js';
import { Aim, aim, connects, hits, testImmunity } from '../move/accuracy.js';
import { isExposed } from '../move/added.js';
import { currentMove, isMarked, mark } from '../move/current.js';
import {
  hitFor,
  land,
  landPlainly,
  rollCritical,
  rollDamage,
  spareLastHp,
  strike,
  workOutDamage,
} from '../move/hit.js';
import { announce, commit, fail, showResult } from '../move/messages.js';
import { spendPp } from '../move/pp.js';
import { drawFoe } from '../move/targets.js';
import { has, hasAbility, hasStance, hasStatus, isAbsent, isStanding, stageOf } from '../state/battler.js';
import { Brief, Mark, MoveFlag, Stance, Status, TurnFlag, Volatile } from '../state/flags.js';
import { hadNoEffect } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Spot, Stat, Turn, Use } from '../state/offsets.js';
import { areFoes } from '../state/positions.js';
import { FURY_CUTTER_STEPS, ROLLOUT_TURNS } from '../state/ranges.js';
import { reportActivation } from '../state/report.js';
import { Outlook, type Mechanic } from '../state/rows.js';
import { changeStage, Stage } from '../state/stages.js';
import { confuse, cure } from '../state/status.js';
import { Flow, step } from '../state/steps.js';
import {
  breakOffMove,
  clearVolatiles,
  countDown,
  drawCount,
  endVolatile,
  lockInto,
  setVolatile,
  startVolatile,
} from '../state/volatiles.js';
import { judgeImmunity } from './fixed-damage.js';

function wasInterrupted(b: Gen3Machine, p: number): boolean {
  return (b.s[Turn.Flags + p] & TurnFlag.Interrupted) !== 0;
}

/** Only the first turn pays, but a miss pays on any turn. */
function rampage(b: Gen3Machine, user: number, target: number): void {
  const outcome = aim(b, user, target);
  if (outcome === Aim.Absorbed) return;
  announce(b);
  if (outcome === Aim.Miss || !has(b, user, Volatile.Locked)) spendPp(b);
  if (outcome === Aim.Miss) showResult(b);
  else strike(b, user, target);
}

function startRampage(b: Gen3Machine, user: number): void {
  if (has(b, user, Volatile.Rampage)) return;
  lockInto(b, user, b.s[Use.Move]);
  setVolatile(b, user, Volatile.Rampage, drawCount(b, user, Volatile.Rampage, 'rampage', 2, 2));
  // The cartridge forgets to move on here, and so draws for an added effect a second time.
  spend(b);
}

function tireOfRampage(b: Gen3Machine, p: number): void {
  if (wasInterrupted(b, p)) return breakOffMove(b, p);
  if (countDown(b, p, Volatile.Rampage) !== 0) return;
  const wasLocked = has(b, p, Volatile.Locked);
  clearVolatiles(b, p, Volatile.Rampage | Volatile.Locked);
  if (wasLocked) confuse(b, p, 'effect:fatigue');
}

function startUproar(b: Gen3Machine, user: number): void {
  if (has(b, user, Volatile.Uproar)) return;
  lockInto(b, user, b.s[Use.Move]);
  startVolatile(b, user, Volatile.Uproar, drawCount(b, user, Volatile.Uproar, 'uproar', 2));
}

function keepUpUproar(b: Gen3Machine, p: number): void {
  for (let other = 0; other < b.s[Field.Positions]; other++) {
    if (hasStatus(b, other, Status.Sleep) && !hasAbility(b, other, Ability.Soundproof))
      cure(b, other, 'move:uproar', p);
  }
  if (wasInterrupted(b, p) || countDown(b, p, Volatile.Uproar) === 0) breakOffMove(b, p);
  else reportActivation(b, p, 'uproar');
}

function rollout(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  const move = currentMove(b);
  announce(b);
  if (!has(b, user, Volatile.Locked)) spendPp(b);
  if (aim(b, user, target) === Aim.Absorbed) return;
  testImmunity(b, user, target, move.type);
  if (hadNoEffect(b)) {
    breakOffMove(b, user);
    return showResult(b);
  }
  if (!has(b, user, Volatile.Locked)) {
    s[Active.RolloutTurns + user] = ROLLOUT_TURNS;
    lockInto(b, user, move.number);
  }
  if (--s[Active.RolloutTurns + user] === 0) clearVolatiles(b, user, Volatile.Locked);
  const doublings = ROLLOUT_TURNS - 1 - s[Active.RolloutTurns + user] + Number(hasStance(b, user, Stance.DefenseCurl));
  s[Use.Power] = move.power << doublings;
  strike(b, user, target);
}

/** Using another move in between does not reset it. */
function furyCutter(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  commit(b);
  if (aim(b, user, target) === Aim.Absorbed) return;
  if (!hadNoEffect(b)) {
    if (s[Active.FuryCutter + user] < FURY_CUTTER_STEPS) s[Active.FuryCutter + user]++;
    s[Use.Power] = currentMove(b).power << (s[Active.FuryCutter + user] - 1);
    const critical = rollCritical(b, user, target);
    const damage = workOutDamage(b, user, target, critical);
    if (!hadNoEffect(b)) return land(b, user, target, hitFor(rollDamage(b, target, damage), critical));
  }
  s[Active.FuryCutter + user] = 0;
  showResult(b);
}

function checkBide(b: Gen3Machine, user: number): Flow {
  const s = b.s;
  if (countDown(b, user, Volatile.Bide) !== 0) {
    reportActivation(b, user, 'bide');
    return Flow.Stop;
  }
  endVolatile(b, user, Volatile.Bide);
  mark(b, Mark.Striking);
  if (s[Active.BideDamage + user] === 0) return Flow.Next;
  s[Use.Target] = s[Active.BideTarget + user];
  if (isAbsent(b, s[Use.Target])) s[Use.Target] = s[Spot.MoveTarget + user] = drawFoe(b, user, currentMove(b));
  return Flow.Next;
}

function bide(b: Gen3Machine, user: number, target: number): void {
  const s = b.s;
  const stored = s[Active.BideDamage + user];
  s[Active.BideDamage + user] = s[Active.BideTarget + user] = 0;
  if (!isMarked(b, Mark.Striking)) {
    commit(b);
    lockInto(b, user, s[Use.Move]);
    return startVolatile(b, user, Volatile.Bide, 2);
  }
  clearVolatiles(b, user, Volatile.Locked);
  if (stored === 0) return fail(b);
  if (!hits(b, user, target)) return;
  judgeImmunity(b, user, target);
  landPlainly(b, user, target, hitFor(spareLastHp(b, target, 2 * stored)));
}

/** The cartridge treats the rage as an effect on the target, so a Substitute stops it from starting. */
function rage(b: Gen3Machine, user: number, target: number): void {
  if (!connects(b, user, target)) return;
  if (isExposed(b, target) && !has(b, user, Volatile.Rage)) startVolatile(b, user, Volatile.Rage);
  strike(b, user, target);
}

function buildRage(b: Gen3Machine, user: number): void {
  const target = b.s[Use.Target];
  if (!has(b, target, Volatile.Rage) || !isStanding(b, target) || !areFoes(user, target) || hadNoEffect(b)) return;
  const wasHurt = (b.s[Turn.Brief + target] & Brief.Damaged) !== 0 && currentMove(b).power !== 0;
  if (wasHurt && stageOf(b, target, Stat.Attack) < Stage.Highest) changeStage(b, target, Stat.Attack, 1, 'move:rage');
}

export const BIDE_CHECK = step('bide', 0, Volatile.Bide, checkBide);
export const RAGE_STEP = step('rage', 0, Volatile.Rage, buildRage);
export const UPROAR_STEP = step('uproar', 0, Volatile.Uproar, keepUpUproar);
export const RAMPAGE_STEP = step('rampage', 0, Volatile.Rampage, tireOfRampage);

export const RAMPAGES: Mechanic = {
  effects: {
    rampage: { use: rampage, added: startRampage, flags: MoveFlag.Plain },
    uproar: { use: rampage, added: startUproar, flags: MoveFlag.Plain },
    rollout: {
      use: rollout,
      outlook: (b, user) =>
        has(b, user, Volatile.Locked) || hasStance(b, user, Stance.DefenseCurl) ? Outlook.Unknown : Outlook.PlainHit,
    },
    furycutter: {
      use: furyCutter,
      outlook: (b, user) => (b.s[Active.FuryCutter + user] === 0 ? Outlook.PlainHit : Outlook.Unknown),
    },
    bide: {
      use: bide,
      flags: MoveFlag.TwoTurn,
      outlook: (b, user) => (b.s[Active.BideDamage + user] === 0 ? Outlook.NoDamage : Outlook.Unknown),
    },
    rage: { use: rage, flags: MoveFlag.Plain },
  },
};
