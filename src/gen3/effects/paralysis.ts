// Paralysis.
import { modBelow } from '../../core/chance.js';
import { has, hasStatus, isStanding } from '../battler.js';
import { rowsFor, Tenths } from '../damage/chart.js';
import { Ailment, Mark, MoveFlag, Stance, Volatile } from '../flags.js';
import { hadNoEffect } from '../hp.js';
import type { Emerald } from '../machine.js';
import { addsStatus } from '../move/added.js';
import { failsOnSubstitute } from '../move/aim.js';
import { currentMove, leaveFigure, mark } from '../move/current.js';
import { judgeTypes } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { loseMove } from '../move/stop.js';
import { Flow, step } from '../rules/steps.js';
import type { Mechanic } from '../rules/types.js';
import { Use } from '../state.js';
import { cure } from '../status.js';
import { deliverStatus, hasAlready, isStoppedByAbility, wardsOff } from './status-moves.js';

/** The one kind of status move that obeys the type chart. */
function paralyze(b: Emerald, user: number, target: number): void {
  commit(b);
  if (isStoppedByAbility(b, target, Ailment.Paralysis) || failsOnSubstitute(b, target)) return;
  judgeTypes(b, user, target);
  // Any row of the chart rounds its damage of 0 up to 1.
  if (rowsFor(b, currentMove(b).type, target) !== Tenths.NoRows) leaveFigure(b, 1);
  if (hadNoEffect(b)) fail(b);
  else if (!hasAlready(b, target, Ailment.Paralysis)) deliverStatus(b, user, target, Ailment.Paralysis);
}

function checkParalysis(b: Emerald, user: number): Flow {
  return modBelow(b, 'paralysis', 4, 1) ? loseMove(b, user, 'status:par') : Flow.Next;
}

function readySalts(b: Emerald, _user: number, target: number): void {
  if (has(b, target, Volatile.Substitute)) b.s[Use.AddedBy] = 0;
  else if (hasStatus(b, target, Ailment.Paralysis)) mark(b, Mark.Doubled);
}

function rouse(b: Emerald, user: number, target: number): void {
  if (isStanding(b, target) && hasStatus(b, target, Ailment.Paralysis)) cure(b, target, currentMove(b).cause, user);
}

export const PARALYSIS_CHECK = step('paralysis', Ailment.Paralysis, 0, checkParalysis);

export const PARALYSIS: Mechanic = {
  effects: {
    paralyze: { use: paralyze },
    paralyzehit: { added: addsStatus(Ailment.Paralysis) },
    thunder: { added: addsStatus(Ailment.Paralysis), flags: MoveFlag.Stormy, reaches: Stance.Airborne },
    smellingsalt: { prepare: readySalts, added: rouse, flags: MoveFlag.Certain },
  },
  abilities: { limber: wardsOff(Ailment.Paralysis) },
};
