// Moves that use another move.
import { drawTable, pick, pickFrom, pickWhere } from '../../core/chance.js';
import { ALL_SLOTS } from '../../core/menu.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { Move } from '../data/ids.generated.js';
import { addResult, mark } from '../move/current.js';
import { barredMoves, isUsable } from '../move/limits.js';
import { announce, commit, fail } from '../move/messages.js';
import { sparePressure, spendPp } from '../move/pp.js';
import { callMove } from '../move/start.js';
import { hasStatus, moveIn, moveRowIn } from '../state/battler.js';
import { Mark, MoveFlag, Result, Status } from '../state/flags.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Stride, Use } from '../state/offsets.js';
import { sideOf } from '../state/positions.js';
import { reportBlocked } from '../state/report.js';
import type { Mechanic } from '../state/rows.js';

/** Assist scales a byte of its draw, so there is a table for each number of moves that it may have to pick from. */
const ASSIST_TABLES = Array.from({ length: (PARTY_SIZE - 1) * MOVE_SLOTS + 1 }, (_, count) =>
  drawTable(DRAW_RANGE, 256, (draw) => (draw * count) >> 8),
);

/** Only the cartridge's own moves, whatever a pack adds. */
function isCallable(b: Gen3Machine, draw: number): boolean {
  return draw < Move.PsychoBoost && (b.rules.moves[draw + 1].flags & MoveFlag.NoMetronome) === 0;
}

function metronome(b: Gen3Machine, user: number): void {
  announce(b);
  callMove(b, user, 1 + pickWhere(b, 'metronome', 512, isCallable, 0));
}

/** The `index`th move that the user has taken from another position; past the last, minus how many there are. */
function takenMove(b: Gen3Machine, user: number, index: number): number {
  let count = 0;
  for (let from = 0; from < b.s[Field.Positions]; from++) {
    const move = b.s[Active.TakenFrom + from * Stride.Active + user];
    if (move !== 0 && count++ === index) return move;
  }
  return -count;
}

function mirrorMove(b: Gen3Machine, user: number): void {
  announce(b);
  const last = b.s[Active.LastTaken + user];
  if (last !== 0) return callMove(b, user, last);
  const count = -takenMove(b, user, -1);
  if (count !== 0) return callMove(b, user, takenMove(b, user, pick(b, 'mirrorMove', count)));
  sparePressure(b, user);
  spendPp(b);
  addResult(b, Result.Failed);
  reportBlocked(b, user, 'effect:mirrormove');
}

/** Like `takenMove`, over the moves of the user's party that Assist may call. */
function partyMove(b: Gen3Machine, user: number, index: number): number {
  let count = 0;
  for (let member = 0; member < PARTY_SIZE; member++) {
    if (member === b.s[Active.Slot + user]) continue;
    for (let slot = 0; slot < MOVE_SLOTS; slot++) {
      const move = b.s[Party.Moves + slot * Stride.Party + sideOf(user) * PARTY_SIZE + member];
      if (move !== 0 && (b.rules.moves[move].flags & MoveFlag.NoAssist) === 0 && count++ === index) return move;
    }
  }
  return -count;
}

function assist(b: Gen3Machine, user: number): void {
  announce(b);
  const count = -partyMove(b, user, -1);
  if (count !== 0) return callMove(b, user, partyMove(b, user, pickFrom(b, 'assist', ASSIST_TABLES[count])));
  spendPp(b);
  fail(b);
}

/** It may pick a move that has no PP, which then fails. */
function sleepTalk(b: Gen3Machine, user: number): void {
  commit(b);
  if (!hasStatus(b, user, Status.Sleep)) return fail(b);
  mark(b, Mark.Free);
  let barred = barredMoves(b, user);
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    if (moveRowIn(b, user, slot).flags & (MoveFlag.NoSleepTalk | MoveFlag.TwoTurn)) barred |= 1 << slot;
  }
  if (barred === ALL_SLOTS) return fail(b);
  b.s[Use.Slot] = pickWhere(b, 'sleepTalk', MOVE_SLOTS, isUsable, barred);
  callMove(b, user, moveIn(b, user, b.s[Use.Slot]));
}

export const CALLING: Mechanic = {
  effects: {
    metronome: { use: metronome },
    mirrormove: { use: mirrorMove },
    assist: { use: assist },
    sleeptalk: { use: sleepTalk, flags: MoveFlag.WorksAsleep },
  },
};
