// The start of a turn: the players' choices take effect, the computer picks its move, and the order is settled.
import { drawAtLeast } from '../../core/chance.js';
import { Action, actionOf, slotOf, type Choice } from '../../core/choice.js';
import { Head, Outcome, Stop } from '../../core/machine.js';
import { chooseComputerMove } from '../ai/moves.js';
import { reselectMetronome } from '../effects/called-moves.js';
import { useBagItem } from '../solo/bag.js';
import { tryToRun } from '../solo/escape.js';
import { countMoves, endBattle, foeOf, has, isLink, takeChoice, type Gen1Machine } from '../state/machine.js';
import { positionOf } from '../state/names.js';
import { Active, Battler, Field, Has, NoMove, Progress, SideField, Stat } from '../state/offsets.js';
import { withPpByte } from '../state/pp.js';
import { glitch } from '../state/report.js';
import { sendOut } from './switching.js';

/** `AnyMoveToSelect`. */
function selectStruggle(b: Gen1Machine, side: Battler): void {
  const countsPpUps = has(b, side, Has.Disable) && b.rules.switches.ppUpsPreventStruggle;
  if (countsPpUps && withPpByte(b.s[side + Active.Pp], b.s[side + Active.DisabledSlot] - 1, 0) !== 0) {
    glitch(b, side, 'endless-loop', 'The menu would offer no move, so it struggles.');
  }
  b.s[side + SideField.Selected] = b.rules.struggle.number;
}

/** Settles the move of a side that may not choose one, and says whether it did. A trapped one skips its move. */
function forceMove(b: Gen1Machine, side: Battler): boolean {
  const held = b.s[side + Active.Flags] & (Has.KeptMove | Has.Trapped);
  if (held === Has.Trapped) b.s[side + SideField.Selected] = NoMove.Skip;
  return held !== 0;
}

/** Choosing a move loads it at once, so Counter sees it even if it is never used. */
function selectMove(b: Gen1Machine, side: Battler, slot: number): void {
  const s = b.s;
  const move = s[side + Active.Moves + slot];
  s[side + SideField.Cursor] = slot;
  s[side + SideField.Selected] = move;
  s[side + SideField.Loaded] = b.rules.moves[move].loaded;
}

/** Selects the move that a choice asks for, and says whether it is instead to spend the turn on something else. */
function isBusyAfter(b: Gen1Machine, side: Battler, choice: Choice): boolean {
  if (actionOf(choice) === Action.Move) selectMove(b, side, slotOf(choice));
  else if (choice !== Action.Fight) return choice !== Action.None;
  else if (!forceMove(b, side)) selectStruggle(b, side);
  return false;
}

function switchInLink(b: Gen1Machine, side: Battler, choice: Choice): void {
  if (has(b, side, Has.Trapped)) reselectMetronome(b, foeOf(side));
  sendOut(b, side, slotOf(choice));
}

function forfeit(b: Gen1Machine, p1Runs: boolean, p2Runs: boolean): void {
  if (p1Runs) b.events?.push({ type: 'flee', position: positionOf(Battler.P1), escaped: true });
  if (p2Runs) b.events?.push({ type: 'flee', position: positionOf(Battler.P2), escaped: true });
  endBattle(b, p1Runs && p2Runs ? Outcome.Draw : p1Runs ? Outcome.P2 : Outcome.P1);
}

function beginLinkTurn(b: Gen1Machine, p1: Choice, p2: Choice): void {
  if (actionOf(p1) === Action.Switch) switchInLink(b, Battler.P1, p1);
  if (p1 === Action.Run || p2 === Action.Run) forfeit(b, p1 === Action.Run, p2 === Action.Run);
  else if (actionOf(p2) === Action.Switch) switchInLink(b, Battler.P2, p2);
}

function beginSoloTurn(b: Gen1Machine, choice: Choice, told: Choice): void {
  const s = b.s;
  const action = actionOf(choice);
  if (action === Action.Move || action === Action.Fight) {
    s[Field.RunAttempts] = 0;
    s[Field.MenuSlot] = Math.max(slotOf(choice), 0);
    s[Field.MenuLength] = action === Action.Move ? countMoves(b, Battler.P1 + Active.Moves) + 1 : 1;
  } else if (action === Action.Switch) {
    sendOut(b, Battler.P1, slotOf(choice));
  } else if (action === Action.Item || action === Action.Run) {
    if (action === Action.Item) useBagItem(b, choice);
    else tryToRun(b, s[Battler.P1 + Active.Stats + Stat.Speed]);
    if (s[Head.Stop] === Stop.End) return;
    forceMove(b, Battler.P1);
  }
  const isHeld = told !== Action.None || has(b, Battler.P2, Has.Committed) || forceMove(b, Battler.P2);
  if (!isHeld) chooseComputerMove(b);
}

/** It goes by the selected moves even for a side that switched or used an item, and draws for a tie even then. */
export function p2MovesFirst(b: Gen1Machine): boolean {
  const { s } = b;
  const { priorities } = b.rules;
  const lead =
    priorities[s[Battler.P1 + SideField.Selected]] - priorities[s[Battler.P2 + SideField.Selected]] ||
    s[Battler.P1 + Active.Stats + Stat.Speed] - s[Battler.P2 + Active.Stats + Stat.Speed];
  return lead < 0 || (lead === 0 && drawAtLeast(b, 'speedTie', 128));
}

/** `MainInBattleLoop`, up to the first move. Returns the turn's `Progress`, which means nothing if the battle is over. */
export function beginTurn(b: Gen1Machine): number {
  const p1 = takeChoice(b, Battler.P1);
  const p2 = takeChoice(b, Battler.P2);
  let progress = isBusyAfter(b, Battler.P1, p1) ? Progress.P1Busy : 0;
  if (isBusyAfter(b, Battler.P2, p2)) progress |= Progress.P2Busy;
  if (!isLink(b)) {
    if (p2 !== Action.None) progress |= Progress.ComputerTold;
    beginSoloTurn(b, p1, p2);
  } else if (progress !== 0) {
    beginLinkTurn(b, p1, p2);
  }
  return b.s[Head.Stop] !== Stop.End && p2MovesFirst(b) ? progress | Progress.P2Moves : progress;
}
