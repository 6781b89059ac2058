// From a party member to its working copy, for changes that start in the party's record.
import { PARTY_SIZE, POSITIONS, type Position } from '../../core/vocabulary.js';
import { memberAt } from '../battler.js';
import type { EmeraldSpeciesData } from '../data/types.js';
import { MemberFlag } from '../flags.js';
import type { Emerald } from '../machine.js';
import { computedStat } from '../party.js';
import { Field, Mon, Party, Stat, Stride } from '../state.js';

/** How many members the two parties have room for. */
export const MEMBERS = 2 * PARTY_SIZE;

/** The position where this member stands or lies, or -1 if it is on the bench. */
export function positionOf(b: Emerald, member: number): number {
  for (let p = 0; p < b.s[Field.Positions]; p++) if (memberAt(b, p) === member) return p;
  return -1;
}

export function speciesOf(b: Emerald, member: number): EmeraldSpeciesData {
  return b.rules.dex.species.rows[b.s[Party.Species + member]];
}

/** The fields by which an event names one of the player's party. */
export function whoIs(b: Emerald, slot: number): { position: Position; slot: number } {
  return { position: POSITIONS[Math.max(0, positionOf(b, slot))], slot: slot + 1 };
}

/** Deoxys's stats are worked out from its form whenever they are read, so new EVs count without a new level. */
export function reform(b: Emerald, p: number): void {
  const member = memberAt(b, p);
  if (!speciesOf(b, member).tableStats || b.s[Party.Flags + member] & MemberFlag.TypedStats) return;
  for (let stat = Stat.Attack; stat <= Stat.SpDefense; stat++)
    b.s[Mon.MaxHp + stat * Stride.Mon + p] = computedStat(b, member, stat);
}
