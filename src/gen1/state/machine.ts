import { lowestBit } from '../../core/bits.js';
import type { Choice } from '../../core/choice.js';
import { ask, finish, type Machine, type Outcome, type Stop } from '../../core/machine.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import type { Move, RedRules } from '../rules/rows.js';
import { At, Kind, Mon, Own, Phase, Progress, Side, Status, type Has } from './words.js';

export type RedMachine = Machine<RedRules>;

/** By position. */
export const BOTH_SIDES: readonly Side[] = [Side.P1, Side.P2];

export function foeOf(side: Side): Side {
  return Side.P1 + Side.P2 - side;
}

export function isLink(b: RedMachine): boolean {
  return b.s[At.Kind] === Kind.Link;
}

/** Whether the game plays this side, and so uses its enemy's routines, which differ in small ways from its player's. */
export function isComputer(b: RedMachine, side: Side): boolean {
  return side === Side.P2 && !isLink(b);
}

export function memberAt(side: Side, slot: number): number {
  return side + Own.Party + slot * Mon.Size;
}

export function slotOfMember(side: Side, mon: number): number {
  return (mon - side - Own.Party) / Mon.Size;
}

export function hpOf(b: RedMachine, side: Side): number {
  return b.s[b.s[side + Own.Member] + Mon.Hp];
}

export function maxHpOf(b: RedMachine, side: Side): number {
  return b.s[b.s[side + Own.Member] + Mon.MaxHp];
}

export function levelOf(b: RedMachine, side: Side): number {
  return b.s[b.s[side + Own.Member] + Mon.Level];
}

export function statusOf(b: RedMachine, side: Side): number {
  return b.s[side + Own.Flags] & Status.Any;
}

/** Whether it has any of these effects. */
export function has(b: RedMachine, side: Side, effects: Has): boolean {
  return (b.s[side + Own.Flags] & effects) !== 0;
}

export function hasType(b: RedMachine, side: Side, type: number): boolean {
  return b.s[side + Own.Type1] === type || b.s[side + Own.Type2] === type;
}

export function selectedMove(b: RedMachine, side: Side): Move {
  return b.rules.moves[b.s[side + Own.Selected]];
}

/** The move that the other Game Boy takes this side to have selected: it is told only the cursor's slot. */
export function moveSeenByFoe(b: RedMachine, side: Side): number {
  const selected = b.s[side + Own.Selected];
  if (!isLink(b) || selected === b.rules.struggle.number) return selected;
  return b.s[side + Own.Moves + b.s[side + Own.Cursor]];
}

/** How many moves there are in the four words at `moves`, which never has gaps. */
export function countMoves(b: RedMachine, moves: number): number {
  let count = 0;
  while (count < MOVE_SLOTS && b.s[moves + count] !== 0) count++;
  return count;
}

export function canFight(b: RedMachine, side: Side): boolean {
  return b.s[side + Own.Able] !== 0;
}

/** A bit for each party slot that could be sent out. */
export function reserves(b: RedMachine, side: Side): number {
  return b.s[side + Own.Able] & ~(1 << b.s[side + Own.Slot]);
}

/** The first party slot that could be sent out, or -1. */
export function firstReserve(b: RedMachine, side: Side): number {
  return lowestBit(reserves(b, side));
}

/** The side whose move it is, by the turn's `Progress`. */
export function moverIn(progress: number): Side {
  return progress & Progress.P2Moves ? Side.P2 : Side.P1;
}

export function takeChoice(b: RedMachine, side: Side): Choice {
  const choice = b.s[side + Own.Choice];
  b.s[side + Own.Choice] = 0;
  return choice;
}

/** Stops until the positions in the mask have answered. */
export function waitFor(b: RedMachine, stop: Stop, positions: number): void {
  b.s[At.Phase] = Phase.Waiting;
  ask(b, stop, positions);
}

export function endBattle(b: RedMachine, outcome: Exclude<Outcome, Outcome.None>): void {
  b.s[At.Phase] = Phase.Waiting;
  b.s[At.Progress] = 0;
  finish(b, outcome);
}
