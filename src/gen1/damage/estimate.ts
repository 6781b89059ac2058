// Expected damage, for bots, from the same steps that play a move.
import { NOT_KEPT } from '../../core/memo.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import { foeOf, has, hpOf, levelOf, typePair, type Gen1Machine } from '../state/machine.js';
import { Active, Damage, Has, Party, SideField, Battler } from '../state/offsets.js';
import { slotsWithPp } from '../state/pp.js';
import type { Move } from '../state/rows.js';
import { typedDamage } from './chart.js';
import { baseDamage } from './formula.js';
import { critChance, hitChance, isPlainlyAimed } from './odds.js';
import { OVERKILL, sumOverRolls } from './rolls.js';

/** A move's figures in one word: its plain damage before the roll, its critical damage, and the chance of that. */
const enum Figures {
  DamageBits = 11,
  DamageMask = (1 << DamageBits) - 1,
  ChanceShift = 2 * DamageBits,
}

function formulaDamage(b: Gen1Machine, user: Battler, move: Move, critical: boolean): number {
  return Math.min(typedDamage(b, user, move, baseDamage(b, user, foeOf(user), move, critical)), OVERKILL);
}

function figuresOf(b: Gen1Machine, user: Battler, move: Move): number {
  const damages = formulaDamage(b, user, move, false) | (formulaDamage(b, user, move, true) << Figures.DamageBits);
  return damages | (critChance(b, user, move) << Figures.ChanceShift);
}

/**
 * The part of a key to `figuresOf` that is the same for all moves, or `NOT_KEPT` if it can read more than a key holds:
 * after Transform, or with a pack's critical hits.
 */
function pairingKey(b: Gen1Machine, user: Battler): number {
  const s = b.s;
  const own = s[user + Active.Flags];
  const foe = s[foeOf(user) + Active.Flags];
  if ((own | foe) & Has.Transform || b.rules.hooks.critChance !== null) return NOT_KEPT;
  const effects = (own & Has.FocusEnergy ? 1 : 0) | (foe & Has.Reflect ? 2 : 0) | (foe & Has.LightScreen ? 4 : 0);
  return (s[user + Active.Species] << 10) | (levelOf(b, user) << 3) | effects;
}

function keptFigures(b: Gen1Machine, user: Battler, move: Move, pairing: number, types: number): number {
  if (pairing === NOT_KEPT) return figuresOf(b, user, move);
  const s = b.s;
  const target = foeOf(user);
  const memo = b.rules.damageMemo;
  const attack = (pairing << 11) | move.number;
  const stats = (s[user + Active.Stats + move.attackStat] << 16) | s[target + Active.Stats + move.defenseStat];
  const partyStats =
    (s[s[user + SideField.Member] + Party.Stats + move.attackStat] << 16) |
    s[s[target + SideField.Member] + Party.Stats + move.defenseStat];
  const kept = memo.get(attack, types, stats, partyStats);
  return kept === NOT_KEPT ? memo.keep(attack, types, stats, partyStats, figuresOf(b, user, move)) : kept;
}

/** Each roll under each draw for a critical hit. */
const OUTCOMES = 256 * Damage.Rolls;

/** The damage of all `OUTCOMES` together. */
function totalDamage(figures: number, hits: number, hp: number): number {
  const chance = figures >> Figures.ChanceShift;
  const plain = sumOverRolls(figures & Figures.DamageMask, hits, hp);
  const critical = sumOverRolls((figures >> Figures.DamageBits) & Figures.DamageMask, hits, hp);
  return plain * (256 - chance) + critical * chance;
}

/** The formula's mean damage, critical hits included, for a move that lands `hits` times. */
export function meanDamage(b: Gen1Machine, user: Battler, move: Move, hits: number): number {
  return totalDamage(figuresOf(b, user, move), hits, hpOf(b, foeOf(user))) / OUTCOMES;
}

function estimateFor(b: Gen1Machine, user: Battler, out: Float64Array): void {
  const s = b.s;
  const target = foeOf(user);
  const hp = hpOf(b, target);
  const most = has(b, target, Has.Substitute) ? s[target + Active.SubstituteHp] + 1 : hp;
  const usable = hp === 0 ? 0 : slotsWithPp(s[user + Active.Pp]);
  const pairing = pairingKey(b, user);
  const types = (typePair(b, user) << 16) | typePair(b, target);
  const isPlain = isPlainlyAimed(b, user);
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const move = b.rules.moves[s[user + Active.Moves + slot]];
    if (move.use !== null || (usable & (1 << slot)) === 0) {
      out[slot] = 0;
      continue;
    }
    const damage =
      move.estimate === null
        ? totalDamage(keptFigures(b, user, move, pairing, types), 1, hp) / OUTCOMES
        : move.estimate(b, user, move);
    const chance = (isPlain && move.plainAccuracy) || hitChance(b, user, move);
    out[slot] = ((damage < most ? damage : most) * chance) / 256;
  }
}

// The build makes a copy of `estimateFor` for each side.
function estimateP1(b: Gen1Machine, out: Float64Array): void {
  estimateFor(b, Battler.P1, out);
}

function estimateP2(b: Gen1Machine, out: Float64Array): void {
  estimateFor(b, Battler.P2, out);
}

/** What the Pokémon that is out can expect each move to take from its foe. Damage to a Substitute counts as the foe's. */
export function estimateMoves(b: Gen1Machine, user: Battler, out: Float64Array): void {
  if (user === Battler.P1) estimateP1(b, out);
  else estimateP2(b, out);
}
