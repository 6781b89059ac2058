// At Mimic's menu, the only prompt in the middle of a turn: the move that the computer has chosen and not yet used.
import { Head, Stop } from '../../core/machine.js';
import { chooseComputerMove } from '../ai/moves.js';
import { has, type Gen1Machine } from '../state/machine.js';
import { Asked, Battler, Field, Has, Progress, SideField } from '../state/offsets.js';
import { p2MovesFirst } from './order.js';

/** How often to choose before a move that would have come first is let through. */
const TRIES = 64;

export function unseenMoves(b: Gen1Machine): number {
  const isDue = (b.s[Field.Progress] & (Progress.SecondMove | Progress.P2Busy | Progress.ComputerTold)) === 0;
  const isHeld = has(b, Battler.P2, Has.Committed | Has.KeptMove | Has.Trapped);
  return b.s[Head.Stop] === Stop.Mimic && isDue && !isHeld ? Asked.P2 : 0;
}

export function chooseMovesAgain(b: Gen1Machine): void {
  const loaded = b.s[Battler.P2 + SideField.Loaded];
  for (let tries = 0; tries === 0 || (tries < TRIES && p2MovesFirst(b)); tries++) chooseComputerMove(b);
  b.s[Battler.P2 + SideField.Loaded] = loaded;
}
