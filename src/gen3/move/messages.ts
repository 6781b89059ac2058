// Announcing a move and what came of it.
import type { Cause } from '../../core/events.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { itemOf } from '../state/battler.js';
import { Mark, Miss, Result } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Use } from '../state/offsets.js';
import { reportActivation, reportBlocked, reportVerdict } from '../state/report.js';
import { addResult, currentMove, isMarked, mark, pastMove } from './current.js';
import { spendPp } from './pp.js';

/** By `Miss`. */
const MISS_CAUSES: readonly Cause[] = [
  'effect:evaded',
  'move:protect',
  'effect:evaded',
  'ability:wonderguard',
  'ability:levitate',
];

function reportMove(b: Gen3Machine): void {
  const move = currentMove(b);
  const chosen = pastMove(b, b.s[Use.Chosen]);
  const isCalled = chosen !== move && chosen.number !== 0;
  const [position, target] = [POSITIONS[b.s[Use.User]], POSITIONS[b.s[Use.Target]]];
  b.events?.push({ type: 'move', position, move: move.id, target, ...(isCalled && { cause: chosen.cause }) });
}

/** Says that the move is used, unless that has been said. */
export function announce(b: Gen3Machine): void {
  if (isMarked(b, Mark.Announced | Mark.Silent)) return;
  mark(b, Mark.Announced);
  if (b.events !== null) reportMove(b);
}

/** Announces the move and pays for it. */
export function commit(b: Gen3Machine): void {
  announce(b);
  spendPp(b);
}

function reportResult(b: Gen3Machine, result: number, target: number): void {
  const miss: Miss = b.s[Use.Miss];
  if (result & Result.Missed && ((result & Result.Immune) === 0 || miss > Miss.Avoided)) {
    return miss === Miss.Plain ? reportVerdict(b, 'miss', target) : reportBlocked(b, target, MISS_CAUSES[miss]);
  }
  if (result & Result.Immune) return reportVerdict(b, 'noeffect', target);
  if (result & Result.OneHitKo) return reportActivation(b, target, 'ohko');
  if (result & Result.Endured) reportActivation(b, target, 'endure');
  else if (result & Result.HungOn) reportActivation(b, target, itemOf(b, target).id);
  if (result & Result.Failed) reportVerdict(b, 'fail', target);
  else if (result & Result.SuperEffective) reportVerdict(b, 'supereffective', target);
  else if (result & Result.Resisted) reportVerdict(b, 'resisted', target);
}

/** `Cmd_resultmessage`. Tells of a miss, a failure or the move's effectiveness. */
export function showResult(b: Gen3Machine): void {
  if (b.events !== null) reportResult(b, b.s[Use.Result], b.s[Use.Target]);
}

/** The move fails. An earlier miss or immunity takes the place of that message. */
export function fail(b: Gen3Machine): void {
  addResult(b, Result.Failed);
  showResult(b);
}

/** The move fails, and says so whatever happened before. */
export function failOutright(b: Gen3Machine): void {
  addResult(b, Result.Failed);
  reportVerdict(b, 'fail', b.s[Use.Target]);
}
