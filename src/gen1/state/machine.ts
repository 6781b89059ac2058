import { lowestBit } from '../../core/bits.js';
import type { Choice } from '../../core/choice.js';
import type { Engine } from '../../core/engine.js';
import { ask, finish, Machine, type Outcome, type Stop } from '../../core/machine.js';
import { Runner } from '../../core/runner.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { Active, Battler, Field, Kind, Party, Phase, Progress, SideField, Status, type Has } from './offsets.js';
import type { Gen1Rules, Move } from './rows.js';

const RUNNER = new Runner();

export class Gen1Machine extends Machine<Gen1Rules> {
  constructor(engine: Engine, rules: Gen1Rules) {
    super(engine, rules, RUNNER, 8);
  }
}

/** By position. */
export const BOTH_SIDES: readonly Battler[] = [Battler.P1, Battler.P2];

/** A side or a position, by its number. */
export function sideAt(index: number): Battler {
  return index === 0 ? Battler.P1 : Battler.P2;
}

export function indexOfSide(side: Battler): number {
  return side === Battler.P1 ? 0 : 1;
}

export function foeOf(side: Battler): Battler {
  return Battler.P1 + Battler.P2 - side;
}

export function isLink(b: Gen1Machine): boolean {
  return b.s[Field.Kind] === Kind.Link;
}

/** Whether the game plays this side, and so uses its enemy's routines, which differ in small ways from its player's. */
export function isComputer(b: Gen1Machine, side: Battler): boolean {
  return side === Battler.P2 && !isLink(b);
}

export function memberAt(side: Battler, slot: number): number {
  return side + Active.End + slot * Party.Size;
}

export function slotOfMember(side: Battler, mon: number): number {
  return (mon - side - Active.End) / Party.Size;
}

export function hpOf(b: Gen1Machine, side: Battler): number {
  return b.s[b.s[side + SideField.Member] + Party.Hp];
}

export function maxHpOf(b: Gen1Machine, side: Battler): number {
  return b.s[b.s[side + SideField.Member] + Party.MaxHp];
}

export function levelOf(b: Gen1Machine, side: Battler): number {
  return b.s[b.s[side + SideField.Member] + Party.Level];
}

export function statusOf(b: Gen1Machine, side: Battler): number {
  return b.s[side + Active.Flags] & Status.Any;
}

/** Whether it has any of these effects. */
export function has(b: Gen1Machine, side: Battler, effects: Has): boolean {
  return (b.s[side + Active.Flags] & effects) !== 0;
}

export function hasType(b: Gen1Machine, side: Battler, type: number): boolean {
  return b.s[side + Active.Type1] === type || b.s[side + Active.Type2] === type;
}

/** Its two types in sixteen bits, for a key. */
export function typePair(b: Gen1Machine, side: Battler): number {
  return (b.s[side + Active.Type1] << 8) | b.s[side + Active.Type2];
}

export function selectedMove(b: Gen1Machine, side: Battler): Move {
  return b.rules.moves[b.s[side + SideField.Selected]];
}

/** The move that the other Game Boy takes this side to have selected: it is told only the cursor's slot. */
export function moveSeenByFoe(b: Gen1Machine, side: Battler): number {
  const selected = b.s[side + SideField.Selected];
  if (!isLink(b) || selected === b.rules.struggle.number) return selected;
  return b.s[side + Active.Moves + b.s[side + SideField.Cursor]];
}

/** How many moves there are in the four words at `moves`, which never has gaps. */
export function countMoves(b: Gen1Machine, moves: number): number {
  let count = 0;
  while (count < MOVE_SLOTS && b.s[moves + count] !== 0) count++;
  return count;
}

export function canFight(b: Gen1Machine, side: Battler): boolean {
  return b.s[side + SideField.Able] !== 0;
}

/** A bit for each party slot that could be sent out. */
export function reserves(b: Gen1Machine, side: Battler): number {
  return b.s[side + SideField.Able] & ~(1 << b.s[side + SideField.Slot]);
}

/** The first party slot that could be sent out, or -1. */
export function firstReserve(b: Gen1Machine, side: Battler): number {
  return lowestBit(reserves(b, side));
}

/** The side whose move it is, by the turn's `Progress`. */
export function moverIn(progress: number): Battler {
  return progress & Progress.P2Moves ? Battler.P2 : Battler.P1;
}

export function takeChoice(b: Gen1Machine, side: Battler): Choice {
  const choice = b.s[side + SideField.Choice];
  b.s[side + SideField.Choice] = 0;
  return choice;
}

/** Stops until the positions in the mask have answered. */
export function waitFor(b: Gen1Machine, stop: Stop, positions: number): void {
  b.s[Field.Phase] = Phase.Waiting;
  ask(b, stop, positions);
}

export function endBattle(b: Gen1Machine, outcome: Exclude<Outcome, Outcome.None>): void {
  b.s[Field.Phase] = Phase.Waiting;
  b.s[Field.Progress] = 0;
  finish(b, outcome);
}
