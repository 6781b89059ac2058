// The AI's reckoning of damage. It sees both Pokémon's true stats, items and abilities, but takes each move at its listed
// power and type, and thinks that Levitate changes nothing.
import { lowestBit } from '../../core/bits.js';
import { laterPick } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { damageIn, keepNote, noteIn, type Matchup } from '../damage/matchup.js';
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

export function wouldKnockOut(b: Gen3Machine, user: number, matchup: Matchup, slot: number, hp: number): boolean {
  const damage = fullDamage(b, matchup, slot);
  if (damage < hp || moveRowIn(b, user, slot).power < 2) return false;
  return afterRoll(damage, ROLLS - 1) >= hp || imagined(b, slot, damage) >= hp;
}

/** In a matchup's note on a move, above a bit for each rival that the rolls could put ahead of it. */
const enum Rivals {
  Close = 15,
  Outclassed = 16,
  Known = 32,
  Unranked = 64,
}

/** Moves that are out of PP or cannot be chosen still count as rivals. */
function rivalsOf(b: Gen3Machine, user: number, matchup: Matchup, slot: number): number {
  if (!isRanked(moveRowIn(b, user, slot))) return Rivals.Unranked;
  const damage = fullDamage(b, matchup, slot);
  const least = afterRoll(damage, ROLLS - 1);
  let rivals = Rivals.Known;
  for (let other = 0; other < MOVE_SLOTS; other++) {
    const rival = damageIn(b, matchup, other);
    if (rival <= least || other === slot || !isRanked(moveRowIn(b, user, other))) continue;
    rivals |= afterRoll(rival, ROLLS - 1) > damage ? Rivals.Outclassed : 1 << other;
  }
  return rivals;
}

function losesOnRolls(b: Gen3Machine, matchup: Matchup, slot: number, closeRivals: number): boolean {
  for (let left = closeRivals; left !== 0; left &= left - 1) {
    const other = lowestBit(left);
    if (imagined(b, other, damageIn(b, matchup, other)) > imagined(b, slot, fullDamage(b, matchup, slot))) return true;
  }
  return false;
}

export function rankOf(b: Gen3Machine, user: number, matchup: Matchup, slot: number): Rank {
  const rivals = noteIn(b, matchup, slot) || keepNote(b, matchup, slot, rivalsOf(b, user, matchup, slot));
  if (rivals === Rivals.Known) return Rank.Strongest;
  if (rivals === Rivals.Unranked) return Rank.Unranked;
  return rivals & Rivals.Outclassed || losesOnRolls(b, matchup, slot, rivals & Rivals.Close)
    ? Rank.Weaker
    : Rank.Strongest;
}
