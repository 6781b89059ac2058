// The turn as a loop over phases. Each sets the next, or stops for the players.
import { Action, actionOf, type Choice } from '../../core/choice.js';
import { Head, Stop } from '../../core/machine.js';
import { useCalledMove } from '../effects/called-moves.js';
import { mimicChosenMove } from '../effects/mimic.js';
import { takeResidualDamage } from '../move/end.js';
import { takeMove } from '../move/start.js';
import { foeOf, has, moverIn, type Gen1Machine } from '../state/machine.js';
import { Active, Asked, Battler, Field, Has, Kind, Phase, Progress, SideField, Status } from '../state/offsets.js';
import { awaitTurn } from './end-of-turn.js';
import { afterForgetPrompt, afterShiftPrompt, handleFaint, sendReplacements } from './fainting.js';
import { open } from './opening.js';
import { beginTurn } from './order.js';
import { trainerActs } from './trainer-action.js';

/** The conditions that need work after a move. */
const ACTS_AFTER_MOVE = Status.Poison | Status.Burn | Has.LeechSeed | Has.NoHp;

/** Deals poison's damage and handles a faint, and says whether there was one. After a knockout the mover takes no poison. */
function resolveAfterMove(b: Gen1Machine, mover: Battler): boolean {
  const foe = foeOf(mover);
  if (!has(b, foe, Has.NoHp)) {
    takeResidualDamage(b, mover);
    if (!has(b, mover, Has.NoHp)) b.rules.hooks.afterMove?.(b, mover);
  }
  if (!has(b, foe, Has.NoHp) && !has(b, mover, Has.NoHp)) return false;
  handleFaint(b, has(b, foe, Has.NoHp) ? foe : mover);
  return true;
}

function afterMove(b: Gen1Machine, progress: number): void {
  const s = b.s;
  const mover = moverIn(progress);
  const hasWork = ((s[mover + Active.Flags] & ACTS_AFTER_MOVE) | (s[foeOf(mover) + Active.Flags] & Has.NoHp)) !== 0;
  if ((hasWork || b.rules.hooks.afterMove !== null) && resolveAfterMove(b, mover)) return;
  if (progress & Progress.SecondMove) awaitTurn(b);
  else nextMove(b, progress ^ (Progress.SecondMove | Progress.P2Moves));
}

/** Sets up the next side's move. A side that switched or used an item skips to its poison damage. */
function nextMove(b: Gen1Machine, progress: number): void {
  if (progress & (progress & Progress.P2Moves ? Progress.P2Busy : Progress.P1Busy)) return afterMove(b, progress);
  b.s[Field.Progress] = progress;
  b.s[Field.Phase] = Phase.Move;
}

function move(b: Gen1Machine): void {
  const s = b.s;
  const progress = s[Field.Progress];
  // Naming the side lets the build make its offsets constants.
  if (moverIn(progress) === Battler.P1) takeMove(b, Battler.P1);
  else if (s[Field.Kind] !== Kind.Trainer || !trainerActs(b)) takeMove(b, Battler.P2);
  // Otherwise it has called another move, asked the player something, or ended the battle.
  if (s[Field.Phase] === Phase.Move) afterMove(b, progress);
}

export function runPhase(b: Gen1Machine): void {
  switch (b.s[Field.Phase]) {
    case Phase.Move:
      return move(b);
    case Phase.BeginTurn: {
      const progress = beginTurn(b);
      if (b.s[Head.Stop] !== Stop.End) nextMove(b, progress);
      return;
    }
    case Phase.Replace:
      return sendReplacements(b);
    case Phase.CalledMove:
      return useCalledMove(b);
    case Phase.AfterMove:
      return afterMove(b, b.s[Field.Progress]);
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
function mayBeTold(b: Gen1Machine, side: Battler, choice: Choice): boolean {
  return choice === Action.Pass || (actionOf(choice) === Action.Move && !has(b, side, Has.Committed));
}

export function accept(b: Gen1Machine, p1: Choice, p2: Choice): void {
  const s = b.s;
  const stop: Stop = s[Head.Stop];
  const asked = s[Head.Asked];
  if (asked & Asked.P1 || (stop === Stop.Turn && mayBeTold(b, Battler.P1, p1))) s[Battler.P1 + SideField.Choice] = p1;
  if (asked & Asked.P2 || (stop === Stop.Turn && mayBeTold(b, Battler.P2, p2))) s[Battler.P2 + SideField.Choice] = p2;
  s[Field.Phase] = phaseAfter(stop);
}
