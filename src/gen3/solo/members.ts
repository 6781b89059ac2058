// From a party member to its working copy, for changes that start in the party's record.
import { PARTY_SIZE, POSITIONS, type Position } from '../../core/vocabulary.js';
import type { EmeraldSpeciesData } from '../data/types.js';
import { memberAt } from '../state/battler.js';
import { MemberFlag } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Stat, Stride } from '../state/offsets.js';
import { computedStat } from '../state/party.js';

/** How many members the two parties have room for. */
export const MEMBERS = 2 * PARTY_SIZE;

/** The position where this member stands or lies, or -1 if it is on the bench. */
export function positionOf(b: Gen3Machine, member: number): number {
  for (let p = 0; p < b.s[Field.Positions]; p++) if (memberAt(b, p) === member) return p;
  return -1;
}

export function speciesOf(b: Gen3Machine, member: number): EmeraldSpeciesData {
  return b.rules.dex.species.rows[b.s[Party.Species + member]];
}

/** The fields by which an event names one of the player's party. */
export function whoIs(b: Gen3Machine, slot: number): { position: Position; slot: number } {
  return { position: POSITIONS[Math.max(0, positionOf(b, slot))], slot: slot + 1 };
}

/** Deoxys's stats are worked out from its form whenever they are read, so new EVs count without a new level. */
export function reform(b: Gen3Machine, p: number): void {
  const member = memberAt(b, p);
  if (!b.rules.species[b.s[Party.Species + member]].hasFormStats || b.s[Party.Flags + member] & MemberFlag.TypedStats)
    return;
  for (let stat = Stat.Attack; stat <= Stat.SpDefense; stat++)
    b.s[Active.MaxHp + stat * Stride.Active + p] = computedStat(b, member, stat);
}
