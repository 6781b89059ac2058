// The state machine: what each phase runs.
import { finish, Head } from '../../core/machine.js';
import { runAgain, runMove } from '../move/start.js';
import { isLink } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, Phase } from '../state/offsets.js';
import { beginTurn, endAction, runAction } from './actions.js';
import { endTurn } from './end-of-turn.js';
import { handleFaints } from './fainting.js';
import { open } from './opening.js';
import { afterSpikes, askSeconds, replace, sendOutAll, sendOutReplacement } from './replacing.js';
import { leave, passBaton } from './switching-moves.js';

function close(b: Gen3Machine): void {
  if (!isLink(b)) b.rules.solo.close(b);
  finish(b, b.s[Head.Outcome]);
}

function dispatch(b: Gen3Machine, phase: Phase): void {
  switch (phase) {
    case Phase.Opening:
      return open(b);
    case Phase.Decide:
      return b.rules.solo.decide(b);
    case Phase.BeginTurn:
      return beginTurn(b);
    case Phase.Move:
      return runMove(b);
    case Phase.Again:
      return runAgain(b);
    case Phase.Leave:
      return leave(b);
    case Phase.BatonPass:
      return passBaton(b);
    case Phase.Experience:
      return b.rules.solo.giveExperience(b);
    case Phase.AfterSpikes:
      return afterSpikes(b);
    case Phase.Replace:
      return replace(b);
    case Phase.Shift:
      return b.rules.solo.shift(b);
    case Phase.SendOut:
      return sendOutReplacement(b);
    case Phase.AskSeconds:
      return askSeconds(b);
    case Phase.SendOutAll:
      return sendOutAll(b);
    case Phase.EndOfTurn:
      return endTurn(b);
    case Phase.Close:
      return close(b);
  }
}

/** Runs a phase. Handling faints and ending the action follow in the same call, as there is nothing to merge between. */
export function runPhase(b: Gen3Machine): void {
  const s = b.s;
  const phase: Phase = s[Field.Phase];
  if (phase === Phase.Action) runAction(b);
  else dispatch(b, phase);
  if (s[Field.Phase] === Phase.Faints) handleFaints(b);
  if (s[Field.Phase] === Phase.EndAction) endAction(b);
}
