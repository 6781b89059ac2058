// Runs the checks that can stop a move. `build/sequences.ts` lists them.
import { memberAt, unionOf } from '../state/battler.js';
import { Brief, Mark, MemberFlag, Need, Status, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Kind, Party, Stride, Turn, Use } from '../state/offsets.js';
import { diagonalOf, oppositeOf } from '../state/positions.js';
import { Flow, stillApplies } from '../state/steps.js';
import { endMoveHere } from './stop.js';

/** The user's volatiles, with a foe's Imprison in place of its own. */
function volatilesToCheck(b: Gen3Machine, user: number): number {
  const s = b.s;
  const foes = s[Active.Volatiles + oppositeOf(user)] | s[Active.Volatiles + diagonalOf(user)];
  return (s[Active.Volatiles + user] & ~Volatile.Imprison) | (foes & Volatile.Imprison);
}

function checkNeeds(b: Gen3Machine, user: number): number {
  return Need.Always | (b.s[Active.Status + user] & Status.Any);
}

function passesChecks(b: Gen3Machine, user: number): boolean {
  const list = b.rules.beforeMove;
  let due = list.due(checkNeeds(b, user), volatilesToCheck(b, user));
  for (; due !== 0; due &= due - 1) {
    const check = list.first(due);
    const applies = stillApplies(check, checkNeeds(b, user), volatilesToCheck(b, user));
    if (applies && check.run(b, user) === Flow.Stop) return false;
  }
  return true;
}

function interceptionNeeds(b: Gen3Machine): number {
  const s = b.s;
  const target = s[Use.Target];
  const guards = unionOf(b, Turn.Flags) & (TurnFlag.Protected | TurnFlag.MagicCoat | TurnFlag.Snatch);
  let needs = Need.Always | s[Active.Traits + target];
  if ((guards | (s[Turn.Brief + target] & Brief.Redirected)) !== 0) needs |= Need.Guard;
  if (s[Active.Pp + s[Use.Slot] * Stride.Active + s[Use.User]] === 0) needs |= Need.NoPp;
  const mayDisobey =
    s[Field.Kind] !== Kind.Link &&
    s[Party.Flags + memberAt(b, s[Use.User])] & (MemberFlag.Traded | MemberFlag.Disobedient);
  return mayDisobey ? needs | Need.Obedience : needs;
}

function passesInterceptions(b: Gen3Machine, needs: number): boolean {
  const s = b.s;
  const list = b.rules.interceptions;
  for (let due = list.due(needs, 0); due !== 0; due &= due - 1) {
    const flow = list.first(due).run(b, s[Use.User]);
    if (flow === Flow.Stop) return false;
    if (flow !== Flow.Restart) continue;
    s[Use.Marks] |= Mark.Obeys;
    return passesInterceptions(b, interceptionNeeds(b));
  }
  return true;
}

/** `Cmd_attackcanceler`. The checks run once for a move, and the interceptions for each target. */
export function mayProceed(b: Gen3Machine, user: number): boolean {
  const { s, rules } = b;
  const marks = s[Use.Marks];
  if (s[Active.Hp + user] === 0 && (marks & Mark.Silent) === 0) {
    endMoveHere(b);
    return false;
  }
  if ((marks & Mark.Checked) === 0) {
    s[Use.Marks] = marks | Mark.Checked;
    if (rules.beforeMove.hasDue(checkNeeds(b, user), volatilesToCheck(b, user)) && !passesChecks(b, user)) return false;
  }
  const needs = interceptionNeeds(b);
  if (rules.interceptions.hasDue(needs, 0) && !passesInterceptions(b, needs)) return false;
  s[Use.Marks] = (s[Use.Marks] & ~Mark.Borrowed) | Mark.Obeys;
  return true;
}
