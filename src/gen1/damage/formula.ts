// The steps of the damage formula. None changes the state or takes a draw, so bots and the calculator share them.
import { foeOf, has, isComputer, levelOf, type Gen1Machine } from '../state/machine.js';
import { Active, Damage, Has, Party, SideField, type Battler, type Stat } from '../state/offsets.js';
import { glitch } from '../state/report.js';
import type { Move } from '../state/rows.js';
import { statFor } from '../state/stats.js';
import { explainBase, explainScaling, explainStats } from './workings.js';

/** The stat that a critical hit uses: the party's, even after Transform. `GetEnemyMonStat` rebuilds the computer's. */
function unmodifiedStat(b: Gen1Machine, side: Battler, stat: Stat): number {
  const s = b.s;
  if (!has(b, side, Has.Transform) || !isComputer(b, side)) return s[s[side + SideField.Member] + Party.Stats + stat];
  return statFor(b.rules.species[s[side + Active.Species]], stat, s[side + Active.CopiedDvs], 0, levelOf(b, side));
}

function insteadOfZero(b: Gen1Machine, user: Battler): number {
  glitch(b, user, 'division-by-zero', 'The defending stat was scaled down to 0, so it counts as 1.');
  return 1;
}

/**
 * Damage before types and the roll. `GetDamageVarsForPlayerAttack`, `CalculateDamage`.
 * The screen that counts is the foe's, even when a confused user is its own `target`.
 */
export function baseDamage(b: Gen1Machine, user: Battler, target: Battler, move: Move, critical: boolean): number {
  const { attackStat, defenseStat } = move;
  const screened = !critical && has(b, foeOf(user), move.screen);
  let attack = critical ? unmodifiedStat(b, user, attackStat) : b.s[user + Active.Stats + attackStat];
  let defense = critical ? unmodifiedStat(b, target, defenseStat) : b.s[target + Active.Stats + defenseStat];
  if (screened) defense *= 2;
  if (b.workings !== null) explainStats(b, move, attack, defense, critical, screened);

  // Both must fit a byte. Quartering is not enough past 1023, where a stat wraps round.
  if ((attack | defense) > 255) {
    attack = (attack >> 2 || 1) & 255;
    defense = (defense >> 2) & 255;
    if (b.workings !== null) explainScaling(b, attack, defense);
  }
  if (move.halvesDefense) defense = defense >> 1 || 1;
  if (defense === 0) defense = insteadOfZero(b, user);

  const level = levelOf(b, user) * (critical ? 2 : 1);
  const force = ((((2 * level) / 5) | 0) + 2) * move.power * attack;
  const damage = Math.min((force / (defense * 50)) | 0, Damage.MostBase) + 2;
  if (b.workings !== null) explainBase(b, move, level, attack, defense, damage);
  return damage;
}

/** Damage after one of the 39 rolls, of which 0 is the best. */
export function rolledDamage(damage: number, roll: number): number {
  return ((damage * (Damage.BestRoll - roll)) / Damage.BestRoll) | 0;
}
