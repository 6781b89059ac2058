// What is forgotten when a Pokémon faints or another takes its place.
import { has, unionOf } from './battler.js';
import { clearCustomEffects } from './custom.js';
import { Stance, Volatile } from './flags.js';
import type { Gen3Machine } from './machine.js';
import { Active, Field, Stat, Stride } from './offsets.js';
import { allyOf, areFoes, diagonalOf, oppositeOf } from './positions.js';
import { clearVolatiles, endVolatile, setCount, sourceOf } from './volatiles.js';

const enum PassedOn {
  Volatiles = Volatile.Confusion |
    Volatile.Substitute |
    Volatile.Trapped |
    Volatile.Curse |
    Volatile.LeechSeed |
    Volatile.LockOn |
    Volatile.PerishSong |
    Volatile.Ingrain,
  Stances = Stance.FocusEnergy | Stance.MudSport | Stance.WaterSport,
}

function release(b: Gen3Machine, other: number, volatile: Volatile, from: number): void {
  if (has(b, other, volatile) && sourceOf(b, other, volatile) === from) endVolatile(b, other, volatile);
}

function releaseAll(b: Gen3Machine, p: number, passing: boolean): void {
  for (let other = 0; other < b.s[Field.Positions]; other++) {
    release(b, other, Volatile.Infatuation, p);
    release(b, other, Volatile.Bound, p);
    if (!passing) release(b, other, Volatile.Trapped, p);
  }
}

/** Zeroes a position's word in five fields in a row. A switch clears dozens, and a loop for each doubles its cost. */
function clearFive(b: Gen3Machine, at: number): void {
  const s = b.s;
  s[at] = s[at + Stride.Active] = s[at + 2 * Stride.Active] = s[at + 3 * Stride.Active] = s[at + 4 * Stride.Active] = 0;
}

function clearStages(b: Gen3Machine, p: number): void {
  const s = b.s;
  clearFive(b, Active.Stages + p);
  s[Active.Stages + (Stat.Accuracy - 1) * Stride.Active + p] = s[
    Active.Stages + (Stat.Evasion - 1) * Stride.Active + p
  ] = 0;
}

/** Clears what a Pokémon leaves in its position, but for what Baton Pass hands on, and frees those that it held. */
export function forgetOccupant(b: Gen3Machine, p: number, passing: boolean): void {
  const s = b.s;
  if (s[Active.Volatiles + p] !== 0) clearVolatiles(b, p, passing ? ~PassedOn.Volatiles : Volatile.All);
  s[Active.Stances + p] &= passing ? PassedOn.Stances : 0;
  if (!passing) clearStages(b, p);
  for (let at = Active.LockedMove + p; at < Active.End; at += 5 * Stride.Active) clearFive(b, at);
  s[Active.Freshness + p] = 2;
  if (b.rules.custom.length !== 0) clearCustomEffects(b, p);

  const taken = Active.TakenFrom + p * Stride.Active;
  s[taken] = s[taken + 1] = s[taken + 2] = s[taken + 3] = 0;
  s[Active.LastTaken + oppositeOf(p)] = s[Active.LastTaken + diagonalOf(p)] = 0;
  if (b.rules.switches.leavingWipesAllysLastTaken) s[Active.LastTaken + allyOf(p)] = 0;
  if (unionOf(b, Active.Volatiles) & Volatile.Sourced) releaseAll(b, p, passing);
}

/** A Lock-On outlasts its user's faint, and ends only as the next one enters. Baton Pass renews it. */
export function settleLockOns(b: Gen3Machine, p: number, passing: boolean): void {
  for (let other = 0; other < b.s[Field.Positions]; other++) {
    if (!has(b, other, Volatile.LockOn) || sourceOf(b, other, Volatile.LockOn) !== p) continue;
    if (!passing) endVolatile(b, other, Volatile.LockOn);
    else if (areFoes(p, other)) setCount(b, other, Volatile.LockOn, 2);
  }
}
