// Moves by which a Pokémon readies itself, or its aim.
import { connects, failsOnSubstitute, hits } from '../move/accuracy.js';
import { currentMove } from '../move/current.js';
import { takeHit } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { has, hasStance, isAbsent, isDoubles, share } from '../state/battler.js';
import { Stance, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Turn, Use } from '../state/offsets.js';
import { allyOf } from '../state/positions.js';
import { reportActivation, reportBlocked } from '../state/report.js';
import type { Mechanic, MoveEffect } from '../state/rows.js';
import { Occasion, step } from '../state/steps.js';
import { clearVolatiles, countOf, endVolatile, startStance, startVolatile, wearOff } from '../state/volatiles.js';

function takesStance(stance: Stance): MoveEffect {
  return {
    use(b, user) {
      commit(b);
      if (hasStance(b, user, stance)) fail(b);
      else startStance(b, user, stance);
    },
  };
}

function substitute(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  const cost = share(b, user, 4);
  if (has(b, user, Volatile.Substitute)) return reportBlocked(b, user, 'effect:substitute');
  if (b.s[Active.Hp + user] <= cost) return reportBlocked(b, user, 'effect:tooweak');
  endVolatile(b, user, Volatile.Bound);
  startVolatile(b, user, Volatile.Substitute, cost);
  takeHit(b, user, target, cost, currentMove(b).cause);
}

function charge(b: Gen3Machine, user: number): void {
  commit(b);
  startVolatile(b, user, Volatile.Charge, 2);
}

function lockOn(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!failsOnSubstitute(b, target) && hits(b, user, target)) startVolatile(b, target, Volatile.LockOn, 2, user);
}

function foresight(b: Gen3Machine, user: number, target: number): void {
  if (connects(b, user, target)) startVolatile(b, target, Volatile.Foresight, 0, user);
}

/** It fails if either of the two has been helped this turn. */
function helpingHand(b: Gen3Machine, user: number): void {
  const s = b.s;
  const ally = allyOf(user);
  commit(b);
  if (!isDoubles(b)) {
    fail(b);
    // The cartridge aims at a partner that does not exist, and so records the failure against the first position.
    s[Use.Target] = 0;
    return;
  }
  s[Use.Target] = ally;
  if (isAbsent(b, ally) || (s[Turn.Flags + user] | s[Turn.Flags + ally]) & TurnFlag.Helped) return fail(b);
  s[Turn.Flags + ally] |= TurnFlag.Helped;
  reportActivation(b, ally, 'helpinghand', undefined, user);
}

function splash(b: Gen3Machine, user: number): void {
  commit(b);
  reportActivation(b, user, 'splash');
}

function clearBrokenSubstitutes(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (countOf(b, p, Volatile.Substitute) === 0) clearVolatiles(b, p, Volatile.Substitute);
  }
}

export const SUBSTITUTE_STEP = step(
  'substitute',
  0,
  Volatile.Substitute,
  clearBrokenSubstitutes,
  Occasion.AfterLastHit | Occasion.FutureAttack,
);
export const LOCK_ON_STEP = step('lockOn', 0, Volatile.LockOn, (b, p) => wearOff(b, p, Volatile.LockOn));
export const CHARGE_STEP = step('charge', 0, Volatile.Charge, (b, p) => wearOff(b, p, Volatile.Charge));

export const READYING: Mechanic = {
  effects: {
    focusenergy: takesStance(Stance.FocusEnergy),
    mudsport: takesStance(Stance.MudSport),
    watersport: takesStance(Stance.WaterSport),
    substitute: { use: substitute },
    charge: { use: charge },
    lockon: { use: lockOn },
    foresight: { use: foresight },
    helpinghand: { use: helpingHand },
    splash: { use: splash },
  },
};
