// The turn's actions, one at a time.
import { Action } from '../../core/choice.js';
import { Head, Outcome } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { clearUse } from '../move/current.js';
import { beginMove } from '../move/start.js';
import { has, hasStatus, isLink, unionOf } from '../state/battler.js';
import { Status, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Phase, SideField, Turn, Use } from '../state/offsets.js';
import { isOnP2 } from '../state/positions.js';
import { reportActivation } from '../state/report.js';
import { breakOffMove, clearVolatiles, endVolatile } from '../state/volatiles.js';
import { drawStruggleTarget } from './choices.js';
import { endTurn } from './end-of-turn.js';
import { orderActions, orderEveryone } from './order.js';
import { beginLeaving } from './switching-moves.js';
import { isPlayedByGame } from '../state/owners.js';

const GUARDS = TurnFlag.Protected | TurnFlag.Endured;

function announceFocusPunches(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    const isReady = !hasStatus(b, p, Status.Sleep) && !has(b, p, Volatile.Loafing);
    if (isReady && b.rules.moves[b.s[Turn.Move + p]].effect === 'focuspunch') reportActivation(b, p, 'focuspunch');
  }
}

function calmRages(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (b.rules.moves[b.s[Turn.Move + p]].effect !== 'rage') endVolatile(b, p, Volatile.Rage);
  }
}

/** `Phase.BeginTurn`, which takes in the first action. */
export function beginTurn(b: Gen3Machine): void {
  const s = b.s;
  if (s[Field.Positions] === 4) for (let p = 0; p < 4; p++) if (!isPlayedByGame(b, p)) drawStruggleTarget(b, p);
  orderActions(b);
  if (b.events !== null && s[Turn.Action + s[Turn.Order]] !== Action.Run) announceFocusPunches(b);
  if (unionOf(b, Active.Volatiles) & Volatile.Rage) calmRages(b);
  runAction(b);
}

function forfeit(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (b.s[Turn.Action + p] !== Action.Run) continue;
    b.events?.push({ type: 'flee', position: POSITIONS[p], escaped: true });
    b.s[Head.Outcome] |= isOnP2(p) ? Outcome.P1 : Outcome.P2;
  }
}

function dropFlinchesAndLocks(b: Gen3Machine): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    clearVolatiles(b, p, Volatile.Flinch);
    if (has(b, p, Volatile.Locked) && hasStatus(b, p, Status.Sleep)) breakOffMove(b, p);
  }
}

/** `HandleEndTurn_ContinueBattle`, which leads straight into the end of the turn. */
function closeActions(b: Gen3Machine): void {
  const s = b.s;
  if (unionOf(b, Turn.Flags) & GUARDS) for (let p = 0; p < s[Field.Positions]; p++) s[Turn.Flags + p] &= ~GUARDS;
  if (unionOf(b, Active.Volatiles) & (Volatile.Flinch | Volatile.Locked)) dropFlinchesAndLocks(b);
  s[SideField.FollowMe] = s[SideField.FollowMe + 1] = 0;
  orderEveryone(b);
  s[Field.Phase] = Phase.EndOfTurn;
  endTurn(b);
}

/** The position whose action is next, passing over those that have none left, or -1. */
function nextActor(b: Gen3Machine): number {
  const s = b.s;
  for (; s[Field.ActionNumber] < s[Field.Positions]; s[Field.ActionNumber]++) {
    const p = s[Turn.Order + s[Field.ActionNumber]];
    const action: Action = s[Turn.Action + p];
    if (action !== Action.None && action !== Action.Pass && (s[Turn.Flags + p] & TurnFlag.Cancelled) === 0) return p;
  }
  return -1;
}

/** `Phase.Action`. Starts the next action, or the end of the turn if none is left. */
export function runAction(b: Gen3Machine): void {
  const s = b.s;
  const p = nextActor(b);
  if (p < 0) return closeActions(b);
  const action: Action = s[Turn.Action + p];
  s[Turn.Flags + p] |= TurnFlag.Cancelled;
  s[Use.User] = p;
  if (action === Action.Move) return beginMove(b, p);
  // Under a pack's order, the one who was to switch may have fainted first, and its reserve have come and gone.
  if (action === Action.Switch) return s[Turn.Incoming + p] === 0 ? endAction(b) : beginLeaving(b);
  s[Field.Phase] = Phase.Faints;
  if (action === Action.Item) b.rules.solo.useItem(b, p);
  else if (isLink(b)) forfeit(b);
  else b.rules.solo.flee(b, p);
}

export function clearBriefFlags(b: Gen3Machine): void {
  const s = b.s;
  s[Turn.Brief] = s[Turn.Brief + 1] = s[Turn.Brief + 2] = s[Turn.Brief + 3] = 0;
  s[Turn.ShellBell] = s[Turn.ShellBell + 1] = s[Turn.ShellBell + 2] = s[Turn.ShellBell + 3] = 0;
}

/** `Phase.EndAction`. Clears what lasts for one action, and moves on to the next. */
export function endAction(b: Gen3Machine): void {
  const s = b.s;
  s[Active.LastLanded + s[Use.User]] = s[Active.LastLandedType + s[Use.User]] = 0;
  clearBriefFlags(b);
  clearUse(b);
  s[Field.ActionNumber]++;
  s[Field.Phase] = Phase.Action;
}
