// `ShouldSwitch`: when a trainer withdraws a Pokémon that could fight on. Each reason gives a party slot, or `NOBODY`.
import { lowestBit } from '../../core/bits.js';
import { modAtLeast, modBelow } from '../../core/chance.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { absorberOf } from '../damage/chart.js';
import { Ability, Move } from '../data/ids.generated.js';
import { pastMove } from '../move/current.js';
import {
  has,
  hasAbility,
  hasStatus,
  hasType,
  holderOf,
  isAbsent,
  isDoubles,
  moveRowIn,
  stageOf,
} from '../state/battler.js';
import { Need, Result, Status, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Stat, Type } from '../state/offsets.js';
import { healthySlots, ownSlots } from '../state/owners.js';
import { firstFoe, sideOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { countOf } from '../state/volatiles.js';
import { benched, benchedMove, claimedBy, NOBODY, partnerOrSelf, seemsClaimedBy, unclaimedSlots } from './bench.js';
import { mostSuitable } from './replacement.js';

/** `AI_TypeCalc`: `Result` flags of an attack by a species' own types, whatever has since changed them. */
function resultOnSpecies(b: Gen3Machine, move: MoveRow, species: number, ability: Ability): number {
  if (move.number === Move.Struggle) return 0;
  if (ability === Ability.Levitate && move.type === Type.Ground) return Result.Immune;
  const result = b.rules.species[species].results[move.type];
  const isGuarded = ability === Ability.WonderGuard && (result & Result.SuperEffective) === 0;
  return isGuarded ? result | Result.Immune : result;
}

function isSuperEffective(b: Gen3Machine, move: MoveRow, foe: number): boolean {
  if (move.power === 0) return false;
  return (resultOnSpecies(b, move, b.s[Active.Species + foe], b.s[Active.Ability + foe]) & Result.SuperEffective) !== 0;
}

/** How many super-effective moves it has, counted once for each foe. */
function threatCount(b: Gen3Machine, p: number): number {
  let count = 0;
  for (let foe = firstFoe(p); foe < b.s[Field.Positions]; foe += 2) {
    if (isAbsent(b, foe)) continue;
    const { results } = b.rules.species[b.s[Active.Species + foe]];
    for (let slot = 0; slot < MOVE_SLOTS; slot++) {
      const move = moveRowIn(b, p, slot);
      if (results[move.type] & Result.SuperEffective && isSuperEffective(b, move, foe)) count++;
    }
  }
  return count;
}

/** Each of a member's super-effective moves is one more chance, of `yes` in `total`, that it is sent for. */
function isSentFor(b: Gen3Machine, p: number, slot: number, foe: number, yes: number, total: number): boolean {
  for (let moveSlot = 0; moveSlot < MOVE_SLOTS; moveSlot++) {
    if (isSuperEffective(b, benchedMove(b, p, slot, moveSlot), foe) && modBelow(b, 'aiSwitch', total, yes)) return true;
  }
  return false;
}

function coinFlip(b: Gen3Machine): boolean {
  return modAtLeast(b, 'aiSwitch', 2, 1);
}

function lastLanded(b: Gen3Machine, p: number): MoveRow {
  return pastMove(b, b.s[Active.LastLanded + p]);
}

/** It thinks that Arena Trap holds the airborne too, and that its own Magnet Pull holds it. */
function feelsTrapped(b: Gen3Machine, p: number): boolean {
  if (has(b, p, Volatile.Bound | Volatile.Trapped | Volatile.Ingrain)) return true;
  if ((b.s[Field.Traits] & Need.Traps) === 0) return false;
  for (let foe = firstFoe(p); foe < b.s[Field.Positions]; foe += 2) {
    if (hasAbility(b, foe, Ability.ShadowTag) || hasAbility(b, foe, Ability.ArenaTrap)) return true;
  }
  return hasType(b, p, Type.Steel) && holderOf(b, Ability.MagnetPull) >= 0;
}

function toBeatWonderGuard(b: Gen3Machine, p: number, slots: number): number {
  for (let left = slots; left !== 0; left &= left - 1)
    if (isSentFor(b, p, lowestBit(left), 0, 2, 3)) return lowestBit(left);
  return NOBODY;
}

function toAbsorbLastHit(b: Gen3Machine, p: number, slots: number): number {
  const { power, type } = lastLanded(b, p);
  const absorber = power === 0 ? Ability.None : absorberOf(type);
  if (absorber === Ability.None || hasAbility(b, p, absorber)) return NOBODY;
  for (let left = slots; left !== 0; left &= left - 1) {
    if (benched(b, p, Party.Ability, lowestBit(left)) === absorber && coinFlip(b)) return lowestBit(left);
  }
  return NOBODY;
}

/** A member on which the last hit would have had this `Result`, and which can hit back super-effectively. */
function toWithstandLastHit(b: Gen3Machine, p: number, result: Result, oneIn: number): number {
  const move = lastLanded(b, p);
  const attacker = b.s[Active.LastHitBy + p] - 1;
  if (attacker < 0) return NOBODY;
  const unclaimed = healthySlots(b, sideOf(p)) & ownSlots(b, p) & ~claimedBy(b, partnerOrSelf(b, p));
  let passedOver = p;
  for (let left = unclaimed; left !== 0; left &= left - 1) {
    const slot = lowestBit(left);
    const taken = resultOnSpecies(b, move, benched(b, p, Party.Species, slot), benched(b, p, Party.Ability, slot));
    if ((taken & result) === 0 || seemsClaimedBy(b, sideOf(p), slot, passedOver)) continue;
    if (isSentFor(b, p, slot, attacker, 1, oneIn)) return slot;
    // From here on the game passes over the attacker's slot number in place of its own Pokémon's, which in a double
    // battle can then be sent for to replace itself.
    passedOver = attacker;
  }
  return NOBODY;
}

function toCounterLastHit(b: Gen3Machine, p: number, immuneOneIn: number, resistantOneIn: number): number {
  if (lastLanded(b, p).power === 0) return NOBODY;
  const immune = toWithstandLastHit(b, p, Result.Immune, immuneOneIn);
  return immune !== NOBODY ? immune : toWithstandLastHit(b, p, Result.Resisted, resistantOneIn);
}

function toCureSleep(b: Gen3Machine, p: number): number {
  const s = b.s;
  if (!hasStatus(b, p, Status.Sleep) || !hasAbility(b, p, Ability.NaturalCure)) return NOBODY;
  if (s[Active.Hp + p] < s[Active.MaxHp + p] >> 1) return NOBODY;
  const last = s[Active.LastLanded + p];
  const isMisread = last === Move.Unavailable && b.rules.switches.aiMisreadsLostMove;
  if ((last <= 0 && coinFlip(b)) || (lastLanded(b, p).power === 0 && !isMisread && coinFlip(b)))
    return mostSuitable(b, p);
  const counter = toCounterLastHit(b, p, 1, 1);
  return counter === NOBODY && coinFlip(b) ? mostSuitable(b, p) : counter;
}

/** Each super-effective move is overlooked one time in ten. */
function seesThreat(b: Gen3Machine, threats: number): boolean {
  for (let i = 0; i < threats; i++) if (!modBelow(b, 'aiOverlooks', 10, 1)) return true;
  return false;
}

function isBoosted(b: Gen3Machine, p: number): boolean {
  let raised = 0;
  for (let stat = Stat.Attack; stat <= Stat.Evasion; stat++) raised += Math.max(0, stageOf(b, p, stat));
  return raised > 3;
}

/** The party slot to switch to, or `NOBODY` to stay in. */
export function voluntarySwitch(b: Gen3Machine, p: number): number {
  const slots = unclaimedSlots(b, p);
  if (slots === 0 || feelsTrapped(b, p)) return NOBODY;
  if (has(b, p, Volatile.PerishSong) && countOf(b, p, Volatile.PerishSong) === 0) return mostSuitable(b, p);
  const threats = threatCount(b, p);
  let slot = NOBODY;
  if (threats === 0 && !isDoubles(b) && hasAbility(b, 0, Ability.WonderGuard)) slot = toBeatWonderGuard(b, p, slots);
  if (slot === NOBODY && (threats === 0 || modBelow(b, 'aiWavers', 3, 1))) slot = toAbsorbLastHit(b, p, slots);
  if (slot === NOBODY) slot = toCureSleep(b, p);
  if (slot !== NOBODY || seesThreat(b, threats) || lastLanded(b, p).power === 0) return slot;
  return isBoosted(b, p) ? NOBODY : toCounterLastHit(b, p, 2, 3);
}
