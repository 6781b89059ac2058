// What protects a side for five turns, Brick Break, and Spikes.
import { connects, testImmunity } from '../move/accuracy.js';
import { currentMove, skipMoveEnd } from '../move/current.js';
import { land, rollHit } from '../move/hit.js';
import { commit, fail, failOutright } from '../move/messages.js';
import { sparePressure } from '../move/pp.js';
import { Need, Result } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { SideField, Use } from '../state/offsets.js';
import { foeSideOf, sideOf } from '../state/positions.js';
import { MOST_SPIKES, SCREEN_TURNS, SIDE_TIMERS } from '../state/ranges.js';
import { reportBlocked, reportSide } from '../state/report.js';
import type { Mechanic, MoveEffect } from '../state/rows.js';
import { isSafeguarded } from '../state/status.js';
import { step, type Step } from '../state/steps.js';

type TimerId = keyof typeof SIDE_TIMERS;

function raises(id: TimerId): MoveEffect {
  const timer = SIDE_TIMERS[id];
  return {
    use(b, user) {
      commit(b);
      if (b.s[timer + sideOf(user)] !== 0) return failOutright(b);
      b.s[timer + sideOf(user)] = SCREEN_TURNS;
      reportSide(b, 'fieldstart', sideOf(user), id);
    },
  };
}

function runsOut(name: string, id: TimerId): Step {
  const timer = SIDE_TIMERS[id];
  return step(name, Need.SideTimer, 0, (b) => {
    for (let side = 0; side < 2; side++) {
      if (b.s[timer + side] !== 0 && --b.s[timer + side] === 0) reportSide(b, 'fieldend', side, id);
    }
  });
}

/** Safeguard ends the move without its move end, so the move goes into nobody's history. */
export function isStoppedBySafeguard(b: Gen3Machine, target: number): boolean {
  if (!isSafeguarded(b, target)) return false;
  reportBlocked(b, target, 'move:safeguard');
  skipMoveEnd(b);
  return true;
}

function shatter(b: Gen3Machine, side: number, id: TimerId): boolean {
  if (b.s[SIDE_TIMERS[id] + side] === 0) return false;
  b.s[SIDE_TIMERS[id] + side] = 0;
  reportSide(b, 'fieldend', side, id, currentMove(b).cause);
  return true;
}

/** It breaks the foes' screens even when it is aimed at an ally, or at a Ghost. */
function brickBreak(b: Gen3Machine, user: number, target: number): void {
  if (!connects(b, user, target)) return;
  const side = foeSideOf(user);
  const brokeReflect = shatter(b, side, 'reflect');
  const brokeAny = shatter(b, side, 'lightscreen') || brokeReflect;
  const hit = rollHit(b, user, target);
  if (brokeAny) b.s[Use.Result] &= ~(Result.Missed | Result.Immune);
  testImmunity(b, user, target, currentMove(b).type);
  land(b, user, target, hit);
}

function spikes(b: Gen3Machine, user: number): void {
  const side = foeSideOf(user);
  const isFull = b.s[SideField.Spikes + side] === MOST_SPIKES;
  if (isFull) sparePressure(b, user);
  commit(b);
  if (isFull) return fail(b);
  b.s[SideField.Spikes + side]++;
  reportSide(b, 'fieldstart', side, 'spikes');
}

export const SCREEN_STEPS = [
  runsOut('reflect', 'reflect'),
  runsOut('lightScreen', 'lightscreen'),
  runsOut('mist', 'mist'),
  runsOut('safeguard', 'safeguard'),
];

export const SCREENS: Mechanic = {
  effects: {
    reflect: raises('reflect'),
    lightscreen: raises('lightscreen'),
    mist: raises('mist'),
    safeguard: raises('safeguard'),
    brickbreak: { use: brickBreak },
    spikes: { use: spikes },
  },
};
