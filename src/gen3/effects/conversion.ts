// Conversion and Conversion 2.
import { pickFrom, pickWhere } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { currentMove, pastMove } from '../move/current.js';
import { commit, fail } from '../move/messages.js';
import { has, hasType, moveRowIn } from '../state/battler.js';
import { MoveFlag, Volatile } from '../state/flags.js';
import { becomeType } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Type } from '../state/offsets.js';
import type { Mechanic } from '../state/rows.js';

const MOST_TRIES = 1000;

function typeOfMove(b: Gen3Machine, user: number, slot: number): number {
  const { type } = moveRowIn(b, user, slot);
  if (type !== Type.Mystery) return type;
  return hasType(b, user, Type.Ghost) ? Type.Ghost : Type.Normal;
}

function offersNewType(b: Gen3Machine, slot: number, user: number): boolean {
  return moveRowIn(b, user, slot).number !== 0 && !hasType(b, user, typeOfMove(b, user, slot));
}

function conversion(b: Gen3Machine, user: number): void {
  commit(b);
  let slot = 0;
  while (slot < MOVE_SLOTS && !offersNewType(b, slot, user)) slot++;
  if (slot === MOVE_SLOTS) return fail(b);
  slot = pickWhere(b, 'conversion', MOVE_SLOTS, offersNewType, user);
  becomeType(b, user, typeOfMove(b, user, slot), currentMove(b).cause);
}

/** The defending type of a row of the chart as it is stored, or -1 for a blank one. */
function defenderIn(b: Gen3Machine, row: number): number {
  const { stored, size } = b.rules.chart;
  return stored[row] < 0 ? -1 : stored[row] % size;
}

function resistsLastHit(b: Gen3Machine, row: number, user: number): boolean {
  const { stored, size, tenths } = b.rules.chart;
  const cell = stored[row];
  return cell >= 0 && Math.floor(cell / size) === b.s[Active.LastLandedType + user] && tenths[cell] < 10;
}

function isNewResistance(b: Gen3Machine, row: number, user: number): boolean {
  return resistsLastHit(b, row, user) && !hasType(b, user, defenderIn(b, row));
}

function isRow(b: Gen3Machine, row: number): boolean {
  return row < b.rules.chart.stored.length;
}

function firstRow(b: Gen3Machine, user: number, test: typeof resistsLastHit): number {
  for (let row = 0; isRow(b, row); row++) if (test(b, row, user)) return row;
  return -1;
}

/** Draws rows until one suits, or a thousand have not, and returns the last. */
function searchChart(b: Gen3Machine, user: number): number {
  const { anyRow } = b.rules.chart;
  let tries = 0;
  if (firstRow(b, user, isNewResistance) < 0) {
    for (; tries < MOST_TRIES - 1; tries++) pickFrom(b, 'conversion', anyRow);
  }
  const endsSearch = (_: Gen3Machine, row: number): boolean =>
    isRow(b, row) && (isNewResistance(b, row, user) || ++tries >= MOST_TRIES);
  return pickWhere(b, 'conversion', anyRow.answers.length, endsSearch, user);
}

/**
 * If the draws find nothing, it takes the first type that resists, even one that it has. But a slip makes that depend
 * on the last row drawn, whose defending type must not be one of its own.
 */
function conversion2(b: Gen3Machine, user: number): void {
  commit(b);
  const last = pastMove(b, b.s[Active.LastLanded + user]);
  const attacker = Math.max(0, b.s[Active.LastHitBy + user] - 1);
  if (last.number === 0 || (last.flags & MoveFlag.TwoTurn && has(b, attacker, Volatile.Locked))) return fail(b);
  let row = searchChart(b, user);
  if (!isNewResistance(b, row, user))
    row = hasType(b, user, defenderIn(b, row)) ? -1 : firstRow(b, user, resistsLastHit);
  if (row < 0) fail(b);
  else becomeType(b, user, defenderIn(b, row), currentMove(b).cause);
}

export const CONVERSION: Mechanic = { effects: { conversion: { use: conversion }, conversion2: { use: conversion2 } } };
