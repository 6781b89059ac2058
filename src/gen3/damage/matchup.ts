// What a Pokémon's four moves come to against a target, at their listed power and type. A fight meets the same pairs
// turn after turn, so the figures are kept, under a key that holds everything that the formula and the chart read.
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { hasTrait, isDoubles, moveIn, moveRowIn, stageOf, unionOf } from '../state/battler.js';
import { Need, Result, Stance, Status, TurnFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, SideField, Stat, Turn } from '../state/offsets.js';
import { sideOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';
import { typedDamage, typeResult } from './chart.js';
import { baseDamage, Blow, boostedDamage } from './formula.js';

/** A place in the rule set's `matchups`. It holds good until the next one is looked up. */
export type Matchup = number;

const enum Entry {
  /** After the key, by move slot. */
  Damage = 8,
  /** A byte for each slot. */
  Probes = Damage + 4,
  /** A bit for each slot. */
  NoEffect,
  Note,
  Size = 16,
}

const PLACE_BITS = 14;

/** The AI judges a move's effectiveness by what this much damage comes to after STAB and the chart. */
export const PROBE = 40;

/** A pack's code may read anything, so a rule set with packs keeps nothing. */
export function roomForMatchups(hasPacks: boolean): Int32Array {
  return new Int32Array(hasPacks ? Entry.Size : Entry.Size << PLACE_BITS);
}

/** `AI_CalcDmg`: damage before STAB and the type chart. */
export function untypedDamage(b: Gen3Machine, user: number, target: number, move: MoveRow): number {
  const base = baseDamage(b, user, target, move, move.power, move.type, Blow.Ordinary);
  return boostedDamage(b, user, move, base, false, false);
}

function bestDamage(b: Gen3Machine, user: number, target: number, slot: number): number {
  const move = moveRowIn(b, user, slot);
  return move.power < 2 ? 0 : typedDamage(b, user, target, move, move.type, untypedDamage(b, user, target, move));
}

/** It writes last, because a pack's code may use the same place for another battle. */
function workOut(b: Gen3Machine, user: number, target: number, at: Matchup): Matchup {
  const first = bestDamage(b, user, target, 0);
  const second = bestDamage(b, user, target, 1);
  const third = bestDamage(b, user, target, 2);
  const fourth = bestDamage(b, user, target, 3);
  let probes = 0;
  let noEffect = 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const move = moveRowIn(b, user, slot);
    probes |= (typedDamage(b, user, target, move, move.type, PROBE) & 0xff) << (8 * slot);
    if (typeResult(b, target, move, move.type) & Result.NoEffect) noEffect |= 1 << slot;
  }
  const { matchups } = b.rules;
  matchups[at + Entry.Damage] = first;
  matchups[at + Entry.Damage + 1] = second;
  matchups[at + Entry.Damage + 2] = third;
  matchups[at + Entry.Damage + 3] = fourth;
  matchups[at + Entry.Probes] = probes;
  matchups[at + Entry.NoEffect] = noEffect;
  matchups[at + Entry.Note] = 0;
  return at;
}

/** Its ability, item and types. */
function makeUp(b: Gen3Machine, p: number): number {
  const s = b.s;
  return s[Active.Ability + p] | (s[Active.Item + p] << 7) | (s[Active.Type1 + p] << 16) | (s[Active.Type2 + p] << 21);
}

/** Two of its stats, and the first one's stage. */
function statPair(b: Gen3Machine, p: number, first: Active, second: Active, stat: Stat): number {
  return b.s[first + p] | (b.s[second + p] << 14) | (stageOf(b, p, stat) << 28);
}

/** What an ability may ask of its holder: whether it has a status, and whether it is down to a third of its HP. */
function condition(b: Gen3Machine, p: number): number {
  if (!hasTrait(b, p, Need.AltersDamage)) return 0;
  const { s } = b;
  return (s[Active.Status + p] & Status.Any ? 1 : 0) | (3 * s[Active.Hp + p] <= s[Active.MaxHp + p] ? 2 : 0);
}

/** What bears on the damage besides the two Pokémon's figures. */
function circumstances(b: Gen3Machine, user: number, target: number): number {
  const { s } = b;
  return (
    s[Field.Weather] |
    (s[Field.Traits] & Need.CalmsWeather ? 1 << 3 : 0) |
    (s[SideField.Reflect + sideOf(target)] !== 0 ? 1 << 4 : 0) |
    (s[SideField.LightScreen + sideOf(target)] !== 0 ? 1 << 5 : 0) |
    ((s[Active.Status + user] & Status.Burn) << 2) |
    ((unionOf(b, Active.Stances) & (Stance.MudSport | Stance.WaterSport)) << 4) |
    ((s[Active.Stances + user] & Stance.FlashFire) << 4) |
    (condition(b, user) << 10) |
    (condition(b, target) << 12) |
    (s[Active.Volatiles + user] & Volatile.Charge) |
    ((s[Turn.Flags + user] & TurnFlag.Helped) << 11) |
    (s[Field.Badges] << 16) |
    (s[Active.Volatiles + target] & Volatile.Foresight) |
    (user << 28) |
    (target << 30)
  );
}

/** In a double battle: who is in play, and the abilities, among which Plus looks for Minus. */
function company(b: Gen3Machine): number {
  if (!isDoubles(b)) return 0;
  const { s } = b;
  const abilities =
    s[Active.Ability] | (s[Active.Ability + 1] << 7) | (s[Active.Ability + 2] << 14) | (s[Active.Ability + 3] << 21);
  return ~(abilities | (s[Field.Absent] << 28));
}

function mix(hash: number, word: number): number {
  return Math.imul(((hash << 13) | (hash >>> 19)) ^ word, 0x9e3779b1);
}

export function matchupOf(b: Gen3Machine, user: number, target: number): Matchup {
  const { s } = b;
  const { matchups } = b.rules;
  if (matchups.length === Entry.Size) return workOut(b, user, target, 0);
  const k0 = statPair(b, user, Active.Attack, Active.SpAttack, Stat.Attack);
  const k1 = statPair(b, target, Active.Defense, Active.SpDefense, Stat.Defense);
  const k2 = makeUp(b, user) | (stageOf(b, user, Stat.SpAttack) << 28);
  const k3 = makeUp(b, target) | (stageOf(b, target, Stat.SpDefense) << 28);
  const k4 =
    moveIn(b, user, 0) | (moveIn(b, user, 1) << 9) | (moveIn(b, user, 2) << 18) | (s[Active.Level + user] << 27);
  const k5 =
    moveIn(b, user, 3) |
    (s[Active.Species + user] << 9) |
    (s[Active.Species + target] << 18) |
    ((s[Active.Level + user] >> 5) << 27);
  const k6 = circumstances(b, user, target);
  const k7 = company(b);
  const mixed = mix(mix(mix(mix(mix(k0, k1), k2), k3), k4 + k7), k6);
  const at = (mixed >>> (32 - PLACE_BITS)) * Entry.Size;
  const first = (matchups[at] ^ k0) | (matchups[at + 1] ^ k1) | (matchups[at + 2] ^ k2) | (matchups[at + 3] ^ k3);
  const rest = (matchups[at + 4] ^ k4) | (matchups[at + 5] ^ k5) | (matchups[at + 6] ^ k6) | (matchups[at + 7] ^ k7);
  if ((first | rest) === 0) return at;
  matchups[at] = k0;
  matchups[at + 1] = k1;
  matchups[at + 2] = k2;
  matchups[at + 3] = k3;
  matchups[at + 4] = k4;
  matchups[at + 5] = k5;
  matchups[at + 6] = k6;
  matchups[at + 7] = k7;
  return workOut(b, user, target, at);
}

/** At the best roll, with no critical hit. It is 0 for a move with no listed power, and Levitate changes nothing. */
export function damageIn(b: Gen3Machine, matchup: Matchup, slot: number): number {
  return b.rules.matchups[matchup + Entry.Damage + slot];
}

/** What `PROBE` comes to, in a byte. */
export function probeIn(b: Gen3Machine, matchup: Matchup, slot: number): number {
  return (b.rules.matchups[matchup + Entry.Probes] >> (8 * slot)) & 0xff;
}

/** Do the target's types, Levitate or Wonder Guard stop the move? */
export function hasNoEffectIn(b: Gen3Machine, matchup: Matchup, slot: number): boolean {
  return (b.rules.matchups[matchup + Entry.NoEffect] & (1 << slot)) !== 0;
}

/** What a reader has worked out from the same figures, or 0 if nothing yet. */
export function noteIn(b: Gen3Machine, matchup: Matchup): number {
  return b.rules.matchups[matchup + Entry.Note];
}

export function keepNote(b: Gen3Machine, matchup: Matchup, note: number): number {
  return (b.rules.matchups[matchup + Entry.Note] = note);
}
