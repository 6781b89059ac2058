// The AI's reckoning of damage. It sees both Pokémon's true stats, items and abilities, but takes each move at its listed
// power and type, and thinks that Levitate changes nothing.
import { lowestBit } from '../../core/bits.js';
import { laterPick } from '../../core/chance.js';
import { ALL_SLOTS } from '../../core/menu.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { damageIn, keepNote, noteIn, PROBE, probeIn, type Matchup } from '../damage/matchup.js';
import { Thought } from '../state/ai-offsets.js';
import { moveRowIn, scale } from '../state/battler.js';
import { MoveFlag } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import type { MoveRow } from '../state/rows.js';

/** How a move's damage compares with that of its user's others, in the cartridge's numbering. */
export const enum Rank {
  /** It has no listed power, or a drawback that keeps it out of the comparison. */
  Unranked,
  Weaker,
  Strongest,
}

// prettier-ignore
const DRAWBACKS = new Set([
  'explosion', 'dreameater', 'razorwind', 'skyattack', 'recharge', 'skullbash', 'solarbeam', 'spitup', 'focuspunch',
  'superpower', 'eruption', 'overheat',
]);
const ROLLS = 16;

export function countsForRank({ power, effect }: { readonly power: number; readonly effect: string }): boolean {
  return power > 1 && !DRAWBACKS.has(effect);
}

export function isRanked(move: MoveRow): boolean {
  return (move.flags & MoveFlag.Ranked) !== 0;
}

/** At the best roll, and at least 1. */
function fullDamage(b: Gen3Machine, matchup: Matchup, slot: number): number {
  return damageIn(b, matchup, slot) || 1;
}

function afterRoll(damage: number, roll: number): number {
  return scale(damage, 100 - roll, 100) || 1;
}

/** Each move has one imagined roll for the decision. It is read only where it could matter, to keep exact odds cheap. */
function imagined(b: Gen3Machine, slot: number, damage: number): number {
  return afterRoll(damage, laterPick(b, Thought.Rolls + slot, 'aiRoll', ROLLS));
}

/** By what `PROBE` comes to. The AI recognises only the results that it has a name for. */
const MULTIPLIERS = new Float64Array(256).fill(1);
for (const multiplier of [0, 0.25, 0.5, 2, 4])
  MULTIPLIERS[PROBE * multiplier] = MULTIPLIERS[1.5 * PROBE * multiplier] = multiplier;

/** The chart's multiplier. An immunity goes unnoticed, as 1, if the target's other type has a later row. */
export function multiplierOf(b: Gen3Machine, matchup: Matchup, slot: number): number {
  return MULTIPLIERS[probeIn(b, matchup, slot)];
}

/** What the AI works out once for a matchup: a mask of move slots for each `Finding`. */
export type Survey = number;

/** Where each mask lies in a `Survey`. */
export const enum Finding {
  HasPower = 0,
  Ranked = 4,
  /** Another move is stronger whatever the rolls. */
  Outclassed = 8,
  /** Another move is stronger on some rolls. */
  Rivalled = 12,
  Immune = 16,
  Fourfold = 20,
  End = 24,
}

export function slotsFound(survey: Survey, finding: Finding): number {
  return (survey >> finding) & ALL_SLOTS;
}

/** The ranked moves that the rolls could put ahead of this one, even those that are out of PP or cannot be chosen. */
function rivalsOf(b: Gen3Machine, matchup: Matchup, slot: number, ranked: number): number {
  const least = afterRoll(fullDamage(b, matchup, slot), ROLLS - 1);
  let rivals = 0;
  for (let other = 0; other < MOVE_SLOTS; other++) if (damageIn(b, matchup, other) > least) rivals |= 1 << other;
  return rivals & ranked & ~(1 << slot);
}

function takeSurvey(b: Gen3Machine, user: number, matchup: Matchup): Survey {
  let survey = 1 << Finding.End;
  let strongest = 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const move = moveRowIn(b, user, slot);
    const multiplier = multiplierOf(b, matchup, slot);
    if (move.power > 1) survey |= 1 << (Finding.HasPower + slot);
    if (multiplier === 0) survey |= 1 << (Finding.Immune + slot);
    if (multiplier === 4) survey |= 1 << (Finding.Fourfold + slot);
    if (!isRanked(move)) continue;
    survey |= 1 << (Finding.Ranked + slot);
    strongest = Math.max(strongest, damageIn(b, matchup, slot));
  }
  const ranked = slotsFound(survey, Finding.Ranked);
  for (let left = ranked; left !== 0; left &= left - 1) {
    const slot = lowestBit(left);
    if (afterRoll(strongest, ROLLS - 1) > fullDamage(b, matchup, slot)) survey |= 1 << (Finding.Outclassed + slot);
    else if (rivalsOf(b, matchup, slot, ranked) !== 0) survey |= 1 << (Finding.Rivalled + slot);
  }
  return survey;
}

export function surveyOf(b: Gen3Machine, user: number, matchup: Matchup): Survey {
  return noteIn(b, matchup) || keepNote(b, matchup, takeSurvey(b, user, matchup));
}

/** Those of the slots, which have a listed power, whose moves would take this much HP. */
export function lethalAmong(b: Gen3Machine, matchup: Matchup, slots: number, hp: number): number {
  let lethal = 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const damage = damageIn(b, matchup, slot);
    if ((damage < hp && hp > 1) || (slots & (1 << slot)) === 0) continue;
    if (afterRoll(damage, ROLLS - 1) >= hp || imagined(b, slot, damage) >= hp) lethal |= 1 << slot;
  }
  return lethal;
}

function losesOnRolls(b: Gen3Machine, matchup: Matchup, slot: number, ranked: number): boolean {
  for (let left = rivalsOf(b, matchup, slot, ranked); left !== 0; left &= left - 1) {
    const other = lowestBit(left);
    if (imagined(b, other, damageIn(b, matchup, other)) > imagined(b, slot, fullDamage(b, matchup, slot))) return true;
  }
  return false;
}

/** Those of the slots whose rank is `Rank.Weaker`. */
export function weakerAmong(b: Gen3Machine, matchup: Matchup, survey: Survey, slots: number): number {
  let weaker = slots & slotsFound(survey, Finding.Outclassed);
  for (let left = slots & slotsFound(survey, Finding.Rivalled); left !== 0; left &= left - 1)
    if (losesOnRolls(b, matchup, lowestBit(left), slotsFound(survey, Finding.Ranked))) weaker |= left & -left;
  return weaker;
}

/** A move's rank, given those that are weaker. */
export function rankOf(survey: Survey, weaker: number, slot: number): Rank {
  return ((survey >> (Finding.Ranked + slot)) & 1) * Rank.Strongest - ((weaker >> slot) & 1);
}
