// The turn as a loop over phases. Each sets the next, or stops for the players.
import { Action, actionOf, type Choice } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { useCalledMove } from '../effects/called-moves.js';
import { mimicChosenMove } from '../effects/mimic.js';
import { releaseSpentTrap } from '../effects/trapping.js';
import { takeMove } from '../moves/take-move.js';
import { trainerActs } from '../solo/ai-actions.js';
import { foeOf, has, hpOf, type RedMachine } from '../state/machine.js';
import { At, Has, Own, Phase, Progress, Side } from '../state/words.js';
import { beginTurn } from './begin-turn.js';
import { afterForgetPrompt, afterShiftPrompt, handleFaint, sendReplacements } from './fainting.js';
import { awaitTurn } from './menu.js';
import { open } from './opening.js';
import { takeResidualDamage } from './residual.js';

function endTurn(b: RedMachine): void {
  releaseSpentTrap(b, Side.P1);
  releaseSpentTrap(b, Side.P2);
  awaitTurn(b);
}

/** A faint ends the turn, so a knockout spares its dealer that turn's poison. */
function afterMove(b: RedMachine): void {
  const s = b.s;
  const mover: Side = s[At.Mover];
  if (hpOf(b, foeOf(mover)) === 0) return handleFaint(b, foeOf(mover));
  takeResidualDamage(b, mover);
  if (hpOf(b, mover) === 0) return handleFaint(b, mover);
  if (s[At.Progress] & Progress.SecondMove) return endTurn(b);
  s[At.Progress] |= Progress.SecondMove;
  s[At.Mover] = foeOf(mover);
  s[At.Phase] = Phase.Move;
}

function move(b: RedMachine): void {
  const s = b.s;
  const mover: Side = s[At.Mover];
  s[At.Phase] = Phase.AfterMove;
  if ((s[At.Progress] & (mover === Side.P1 ? Progress.P1Busy : Progress.P2Busy)) === 0) {
    if (mover === Side.P1 || !trainerActs(b)) takeMove(b, mover);
  }
  if (s[At.Phase] === Phase.AfterMove) afterMove(b);
}

export function runPhase(b: RedMachine): void {
  switch (b.s[At.Phase]) {
    case Phase.Move:
      return move(b);
    case Phase.BeginTurn:
      return beginTurn(b);
    case Phase.Replace:
      return sendReplacements(b);
    case Phase.CalledMove:
      return useCalledMove(b);
    case Phase.AfterMove:
      return afterMove(b);
    case Phase.Mimic:
      return mimicChosenMove(b);
    case Phase.Forget:
      return afterForgetPrompt(b);
    case Phase.Shift:
      return afterShiftPrompt(b);
    default:
      return open(b);
  }
}

function phaseAfter(stop: Stop): Phase {
  if (stop === Stop.Turn) return Phase.BeginTurn;
  if (stop === Stop.Replace) return Phase.Replace;
  if (stop === Stop.Mimic) return Phase.Mimic;
  return stop === Stop.Shift ? Phase.Shift : Phase.Forget;
}

/** The calculator and tests may make anyone pass, and choose the computer's move. */
function mayBeTold(b: RedMachine, side: Side, choice: Choice): boolean {
  return choice === Action.Pass || (actionOf(choice) === Action.Move && !has(b, side, Has.Committed));
}

export function accept(b: RedMachine, p1: Choice, p2: Choice): void {
  const s = b.s;
  const stop: Stop = s[Head.Stop];
  if (s[Head.Asked] & 1 || (stop === Stop.Turn && mayBeTold(b, Side.P1, p1))) s[Side.P1 + Own.Choice] = p1;
  if (s[Head.Asked] & 2 || (stop === Stop.Turn && mayBeTold(b, Side.P2, p2))) s[Side.P2 + Own.Choice] = p2;
  s[At.Phase] = phaseAfter(stop);
}
