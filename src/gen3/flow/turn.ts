// The turn's actions, one at a time.
import { Action } from '../../core/choice.js';
import { Head, Outcome } from '../../core/machine.js';
import { POSITIONS } from '../../core/vocabulary.js';
import { anyones, has, hasStatus, isLink } from '../battler.js';
import { beginLeaving } from '../effects/switching-moves.js';
import { Ailment, TurnFlag, Volatile } from '../flags.js';
import type { Emerald } from '../machine.js';
import { clearUse } from '../move/current.js';
import { beginMove } from '../move/start.js';
import { reportActivation } from '../report.js';
import { Field, Mon, Phase, Side, Turn, Use } from '../state.js';
import { breakOffMove, clearVolatiles, endVolatile } from '../volatiles.js';
import { endTurn } from './end-of-turn.js';
import { orderActions, orderEveryone } from './order.js';

function announceFocusPunches(b: Emerald): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    const isReady = !hasStatus(b, p, Ailment.Sleep) && !has(b, p, Volatile.Loafing);
    if (isReady && b.rules.moves[b.s[Turn.Move + p]].effect === 'focuspunch') reportActivation(b, p, 'focuspunch');
  }
}

function calmRages(b: Emerald): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (b.rules.moves[b.s[Turn.Move + p]].effect !== 'rage') endVolatile(b, p, Volatile.Rage);
  }
}

/** `Phase.BeginTurn`, which takes in the first action. */
export function beginTurn(b: Emerald): void {
  const s = b.s;
  orderActions(b);
  if (b.events !== null && s[Turn.Action + s[Turn.Order]] !== Action.Run) announceFocusPunches(b);
  if (anyones(s, Mon.Volatiles) & Volatile.Rage) calmRages(b);
  runAction(b);
}

function forfeit(b: Emerald): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (b.s[Turn.Action + p] !== Action.Run) continue;
    b.events?.push({ type: 'flee', position: POSITIONS[p], escaped: true });
    b.s[Head.Outcome] |= p & 1 ? Outcome.P1 : Outcome.P2;
  }
}

function dropFlinchesAndLocks(b: Emerald): void {
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    clearVolatiles(b, p, Volatile.Flinch);
    if (has(b, p, Volatile.Locked) && hasStatus(b, p, Ailment.Sleep)) breakOffMove(b, p);
  }
}

/** `HandleEndTurn_ContinueBattle`, which leads straight into the end of the turn. */
function closeActions(b: Emerald): void {
  const s = b.s;
  for (let p = 0; p < s[Field.Positions]; p++) s[Turn.Flags + p] &= ~(TurnFlag.Protected | TurnFlag.Endured);
  if (anyones(s, Mon.Volatiles) & (Volatile.Flinch | Volatile.Locked)) dropFlinchesAndLocks(b);
  s[Side.FollowMe] = s[Side.FollowMe + 1] = 0;
  orderEveryone(b);
  s[Field.Phase] = Phase.EndOfTurn;
  endTurn(b);
}

/** The position whose action is next, passing over those that have none left, or -1. */
function nextActor(s: Int32Array): number {
  for (; s[Field.ActionNumber] < s[Field.Positions]; s[Field.ActionNumber]++) {
    const p = s[Turn.Order + s[Field.ActionNumber]];
    const action: Action = s[Turn.Action + p];
    if (action !== Action.None && action !== Action.Pass && (s[Turn.Flags + p] & TurnFlag.Cancelled) === 0) return p;
  }
  return -1;
}

/** `Phase.Action`. Starts the next action, or the end of the turn if none is left. */
export function runAction(b: Emerald): void {
  const s = b.s;
  const p = nextActor(s);
  if (p < 0) return closeActions(b);
  const action: Action = s[Turn.Action + p];
  s[Turn.Flags + p] |= TurnFlag.Cancelled;
  s[Use.User] = p;
  if (action === Action.Move) return beginMove(b, p);
  if (action === Action.Switch) return beginLeaving(b);
  s[Field.Phase] = Phase.Faints;
  if (action === Action.Item) b.rules.solo.useItem(b, p);
  else if (isLink(b)) forfeit(b);
  else b.rules.solo.flee(b, p);
}

export function clearBriefFlags(s: Int32Array): void {
  s[Turn.Brief] = s[Turn.Brief + 1] = s[Turn.Brief + 2] = s[Turn.Brief + 3] = 0;
  s[Turn.ShellBell] = s[Turn.ShellBell + 1] = s[Turn.ShellBell + 2] = s[Turn.ShellBell + 3] = 0;
}

/** `Phase.EndAction`. Clears what lasts for one action, and moves on to the next. */
export function endAction(b: Emerald): void {
  const s = b.s;
  s[Mon.LastLanded + s[Use.User]] = s[Mon.LastLandedType + s[Use.User]] = 0;
  clearBriefFlags(s);
  clearUse(b);
  s[Field.ActionNumber]++;
  s[Field.Phase] = Phase.Action;
}
