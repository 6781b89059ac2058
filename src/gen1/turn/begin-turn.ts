// The start of a turn: the players' choices take effect, the computer picks its move, and the order is settled.
import { drawAtLeast } from '../../core/chance.js';
import { Action, actionOf, slotOf, type Choice } from '../../core/choice.js';
import { Head, Outcome, Stop } from '../../core/machine.js';
import { reselectMetronome } from '../effects/called-moves.js';
import { chooseComputerMove } from '../solo/ai-moves.js';
import { useBagItem } from '../solo/bag.js';
import { tryToRun } from '../solo/escape.js';
import {
  countMoves,
  endBattle,
  foeOf,
  has,
  isLink,
  selectedMove,
  takeChoice,
  type RedMachine,
} from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { withPpByte } from '../state/pp.js';
import { glitch } from '../state/report.js';
import { At, Has, NoMove, Own, Progress, Side, Stat } from '../state/words.js';
import { sendOut } from './switching.js';

/** `AnyMoveToSelect` can see PP where no move has any: under Disable, it counts PP Ups too. */
function selectStruggle(b: RedMachine, side: Side): void {
  if (has(b, side, Has.Disable) && withPpByte(b.s[side + Own.Pp], b.s[side + Own.DisabledSlot] - 1, 0) !== 0) {
    glitch(b, side, 'endless-loop', 'The menu would offer no move, so it struggles.');
  }
  b.s[side + Own.Selected] = b.rules.struggle.number;
}

/** Settles the move of a side that may not choose one, and says whether it did. A trapped one skips its move. */
function holdToItsMove(b: RedMachine, side: Side): boolean {
  if (has(b, side, Has.KeptMove)) return true;
  if (!has(b, side, Has.Trapped)) return false;
  b.s[side + Own.Selected] = NoMove.Skip;
  return true;
}

/** Pointing at a move loads it at once, which is what Counter sees if it is never used. */
function selectMove(b: RedMachine, side: Side, choice: Choice): void {
  const s = b.s;
  if (actionOf(choice) === Action.Move) {
    const move = s[side + Own.Moves + slotOf(choice)];
    s[side + Own.Cursor] = slotOf(choice);
    s[side + Own.Selected] = move;
    s[side + Own.Loaded] = b.rules.moves[move].loaded;
  } else if (choice === Action.Fight) {
    if (!holdToItsMove(b, side)) selectStruggle(b, side);
  } else if (choice !== Action.None) {
    s[At.Progress] |= side === Side.P1 ? Progress.P1Busy : Progress.P2Busy;
  }
}

function switchInLink(b: RedMachine, side: Side, choice: Choice): void {
  if (has(b, side, Has.Trapped)) reselectMetronome(b, foeOf(side));
  sendOut(b, side, slotOf(choice));
}

function forfeit(b: RedMachine, p1Runs: boolean, p2Runs: boolean): void {
  if (p1Runs) b.events?.push({ type: 'flee', position: positionOf(Side.P1), escaped: true });
  if (p2Runs) b.events?.push({ type: 'flee', position: positionOf(Side.P2), escaped: true });
  endBattle(b, p1Runs && p2Runs ? Outcome.Draw : p1Runs ? Outcome.P2 : Outcome.P1);
}

function beginLinkTurn(b: RedMachine, p1: Choice, p2: Choice): void {
  if (actionOf(p1) === Action.Switch) switchInLink(b, Side.P1, p1);
  if (p1 === Action.Run || p2 === Action.Run) forfeit(b, p1 === Action.Run, p2 === Action.Run);
  else if (actionOf(p2) === Action.Switch) switchInLink(b, Side.P2, p2);
}

function beginSoloTurn(b: RedMachine, choice: Choice, told: Choice): void {
  const s = b.s;
  const action = actionOf(choice);
  if (action === Action.Move || action === Action.Fight) {
    s[At.RunAttempts] = 0;
    s[At.MenuSlot] = Math.max(slotOf(choice), 0);
    s[At.MenuLength] = action === Action.Move ? countMoves(b, Side.P1 + Own.Moves) + 1 : 1;
  } else if (action === Action.Switch) {
    sendOut(b, Side.P1, slotOf(choice));
  } else if (action === Action.Item || action === Action.Run) {
    if (action === Action.Item) useBagItem(b, choice);
    else tryToRun(b, s[Side.P1 + Own.Stats + Stat.Speed]);
    if (s[Head.Stop] === Stop.End) return;
    holdToItsMove(b, Side.P1);
  }
  if (told !== Action.None) s[At.Progress] |= Progress.ComputerTold;
  else if (!has(b, Side.P2, Has.Committed) && !holdToItsMove(b, Side.P2)) chooseComputerMove(b);
}

/** It goes by the selected moves even for a side that switched or used an item, and draws for a tie even then. */
function p2MovesFirst(b: RedMachine): boolean {
  const lead =
    selectedMove(b, Side.P1).priority - selectedMove(b, Side.P2).priority ||
    b.s[Side.P1 + Own.Stats + Stat.Speed] - b.s[Side.P2 + Own.Stats + Stat.Speed];
  return lead < 0 || (lead === 0 && drawAtLeast(b, 'speedTie', 128));
}

/** `MainInBattleLoop`, up to the first move. Returns whether the battle goes on. */
export function beginTurn(b: RedMachine): boolean {
  const p1 = takeChoice(b, Side.P1);
  const p2 = takeChoice(b, Side.P2);
  selectMove(b, Side.P1, p1);
  selectMove(b, Side.P2, p2);
  if (isLink(b)) beginLinkTurn(b, p1, p2);
  else beginSoloTurn(b, p1, p2);
  if (b.s[Head.Stop] === Stop.End) return false;
  if (p2MovesFirst(b)) b.s[At.Progress] |= Progress.P2Moves;
  return true;
}
