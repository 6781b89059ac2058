// The AI's reckoning of damage. It sees both Pokémon's true stats, items and abilities, but takes each move at its listed
// power and type, and thinks that Levitate changes nothing.
import { laterPick } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { typedDamage } from '../damage/chart.js';
import { baseDamage, Blow, boostedDamage } from '../damage/formula.js';
import { Thought } from '../state/ai-offsets.js';
import { moveRowIn, scale } from '../state/battler.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active } from '../state/offsets.js';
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

export function isRanked(move: MoveRow): boolean {
  return move.power > 1 && !DRAWBACKS.has(move.effect);
}

/** `AI_CalcDmg`: damage before STAB and the type chart. */
export function untypedDamage(b: Gen3Machine, user: number, target: number, move: MoveRow): number {
  const base = baseDamage(b, user, target, move, move.power, move.type, Blow.Ordinary);
  return boostedDamage(b, user, move, base, false, false);
}

function fullDamage(b: Gen3Machine, user: number, target: number, slot: number): number {
  const s = b.s;
  if (s[Thought.Estimates + slot] === 0) {
    const move = moveRowIn(b, user, slot);
    s[Thought.Estimates + slot] =
      typedDamage(b, user, target, move, move.type, untypedDamage(b, user, target, move)) + 1;
  }
  return s[Thought.Estimates + slot] - 1;
}

function afterRoll(damage: number, roll: number): number {
  return scale(damage, 100 - roll, 100) || 1;
}

/** Each move has one imagined roll for the decision. It is read only where it could matter, to keep exact odds cheap. */
function imagined(b: Gen3Machine, slot: number, damage: number): number {
  return afterRoll(damage, laterPick(b, Thought.Rolls + slot, 'aiRoll', ROLLS));
}

export function wouldKnockOut(b: Gen3Machine, user: number, target: number, slot: number): boolean {
  if (moveRowIn(b, user, slot).power < 2) return false;
  const damage = fullDamage(b, user, target, slot);
  const hp = b.s[Active.Hp + target];
  return afterRoll(damage, 0) >= hp && (afterRoll(damage, ROLLS - 1) >= hp || imagined(b, slot, damage) >= hp);
}

/** Moves that are out of PP or cannot be chosen still count as rivals. */
export function rankOf(b: Gen3Machine, user: number, target: number, slot: number): Rank {
  if (!isRanked(moveRowIn(b, user, slot))) return Rank.Unranked;
  const damage = fullDamage(b, user, target, slot);
  let closeRivals = 0;
  for (let other = 0; other < MOVE_SLOTS; other++) {
    if (other === slot || !isRanked(moveRowIn(b, user, other))) continue;
    const rival = fullDamage(b, user, target, other);
    if (afterRoll(rival, ROLLS - 1) > afterRoll(damage, 0)) return Rank.Weaker;
    if (afterRoll(rival, 0) > afterRoll(damage, ROLLS - 1)) closeRivals |= 1 << other;
  }
  for (let other = 0; closeRivals >> other !== 0; other++) {
    if ((closeRivals & (1 << other)) === 0) continue;
    if (imagined(b, other, fullDamage(b, user, target, other)) > imagined(b, slot, damage)) return Rank.Weaker;
  }
  return Rank.Strongest;
}
