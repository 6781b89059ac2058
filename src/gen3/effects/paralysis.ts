// Paralysis.
import { modBelow } from '../../core/chance.js';
import { rowsFor, Tenths } from '../damage/chart.js';
import { failsOnSubstitute } from '../move/accuracy.js';
import { addsStatus } from '../move/added.js';
import { armHitItems, currentMove, mark } from '../move/current.js';
import { judgeTypes } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { loseMove } from '../move/stop.js';
import { has, hasStatus, isStanding } from '../state/battler.js';
import { Mark, MoveFlag, Stance, Status, Volatile } from '../state/flags.js';
import { hadNoEffect } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Use } from '../state/offsets.js';
import type { Mechanic } from '../state/rows.js';
import { cure } from '../state/status.js';
import { Flow, step } from '../state/steps.js';
import { deliverStatus, hasAlready, isStoppedByAbility, wardsOff } from './status-moves.js';

/** The one kind of status move that obeys the type chart. */
function paralyze(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (isStoppedByAbility(b, target, Status.Paralysis) || failsOnSubstitute(b, target)) return;
  judgeTypes(b, user, target);
  // Any row of the chart rounds its damage of 0 up to 1.
  if (rowsFor(b, currentMove(b).type, target) !== Tenths.NoRows) armHitItems(b, 1);
  if (hadNoEffect(b)) fail(b);
  else if (!hasAlready(b, target, Status.Paralysis)) deliverStatus(b, user, target, Status.Paralysis);
}

function checkParalysis(b: Gen3Machine, user: number): Flow {
  return modBelow(b, 'paralysis', 4, 1) ? loseMove(b, user, 'status:par') : Flow.Next;
}

function readySalts(b: Gen3Machine, _user: number, target: number): void {
  if (has(b, target, Volatile.Substitute)) b.s[Use.AddedBy] = 0;
  else if (hasStatus(b, target, Status.Paralysis)) mark(b, Mark.Doubled);
}

function rouse(b: Gen3Machine, user: number, target: number): void {
  if (isStanding(b, target) && hasStatus(b, target, Status.Paralysis)) cure(b, target, currentMove(b).cause, user);
}

export const PARALYSIS_CHECK = step('paralysis', Status.Paralysis, 0, checkParalysis);

export const PARALYSIS: Mechanic = {
  effects: {
    paralyze: { use: paralyze },
    paralyzehit: { added: addsStatus(Status.Paralysis) },
    thunder: { added: addsStatus(Status.Paralysis), flags: MoveFlag.Stormy, reaches: Stance.Airborne },
    smellingsalt: { prepare: readySalts, added: rouse, flags: MoveFlag.Certain },
  },
  abilities: { limber: wardsOff(Status.Paralysis) },
};
