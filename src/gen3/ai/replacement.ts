// `GetMostSuitableMonToSwitchInto`: whom a trainer sends out.
import { lowestBit } from '../../core/bits.js';
import { modAtLeast } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { rowsAgainst, typedDamage, typeResult } from '../damage/chart.js';
import { untypedDamage } from '../damage/matchup.js';
import { isAbsent, isDoubles, scale } from '../state/battler.js';
import { Result } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Stride, Use } from '../state/offsets.js';
import { allyOf } from '../state/positions.js';
import { benched, benchedMove, NOBODY, unclaimedSlots } from './bench.js';
import { Thought } from '../state/ai-offsets.js';

/** A partner too measures against p1a or p1b, which are its own side. */
function foeToFace(b: Gen3Machine): number {
  if (!isDoubles(b)) return 0;
  const foe = modAtLeast(b, 'aiFoe', 4, 2) ? 2 : 0;
  return isAbsent(b, foe) ? allyOf(foe) : foe;
}

/** In tenths, how hard the foe's two types hit this member. A single type counts twice. */
function exposure(b: Gen3Machine, p: number, slot: number, foe: number): number {
  const { type1, type2 } = b.rules.species[benched(b, p, Party.Species, slot)];
  let tenths = 10;
  for (let field = Active.Type1; field <= Active.Type2; field += Stride.Active) {
    const rows = rowsAgainst(b.rules.chart, b.s[field + foe], type1, type2, false);
    tenths = scale(scale(tenths, rows & 0xff, 10), rows >> 8, 10);
  }
  return tenths;
}

function hitsWeakness(b: Gen3Machine, p: number, slot: number, foe: number): boolean {
  for (let moveSlot = 0; moveSlot < MOVE_SLOTS; moveSlot++) {
    const move = benchedMove(b, p, slot, moveSlot);
    if (typeResult(b, foe, move, move.type) & Result.SuperEffective) return true;
  }
  return false;
}

/** Of those with a super-effective move, the one that the foe's types hurt most, not least. */
function bestByType(b: Gen3Machine, p: number, slots: number, foe: number): number {
  let best = NOBODY;
  let most = 0;
  for (let left = slots; left !== 0; left &= left - 1) {
    const slot = lowestBit(left);
    const tenths = exposure(b, p, slot, foe);
    if (tenths <= most || !hitsWeakness(b, p, slot, foe)) continue;
    best = slot;
    most = tenths;
  }
  return best;
}

/** For a screen or a spread move the game counts the trainer's own side in place of the foe's. */
function damageOfMoveInProgress(b: Gen3Machine, p: number, foe: number): number {
  const absent = b.s[Field.Absent];
  b.s[Field.Absent] = isAbsent(b, allyOf(p)) ? 0b1111 : 0;
  const damage = untypedDamage(b, p, foe, b.rules.moves[b.s[Thought.MoveInProgress] || b.s[Use.Move]]);
  b.s[Field.Absent] = absent;
  return damage;
}

/**
 * The one with the move that would do most. But only that move's type counts: the stats and STAB are those of the
 * Pokémon that is leaving, the power is that of the move in progress, and the record is kept in a byte.
 */
function bestByDamage(b: Gen3Machine, p: number, slots: number, foe: number): number {
  const base = damageOfMoveInProgress(b, p, foe);
  let best = NOBODY;
  let most = 0;
  for (let left = slots; left !== 0; left &= left - 1) {
    const slot = lowestBit(left);
    for (let moveSlot = 0; moveSlot < MOVE_SLOTS; moveSlot++) {
      const move = benchedMove(b, p, slot, moveSlot);
      const damage = move.number === 0 || move.power === 1 ? 0 : typedDamage(b, p, foe, move, move.type, base);
      if (damage <= most) continue;
      best = slot;
      most = damage & 0xff;
    }
  }
  return best;
}

/** `NOBODY` only if everyone left is already claimed. */
export function mostSuitable(b: Gen3Machine, p: number): number {
  const foe = foeToFace(b);
  const slots = unclaimedSlots(b, p);
  let slot = bestByType(b, p, slots, foe);
  if (slot === NOBODY) slot = bestByDamage(b, p, slots, foe);
  return slot === NOBODY ? lowestBit(slots) : slot;
}
