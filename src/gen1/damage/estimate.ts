// Expected damage, for bots, from the same steps that play a move.
import { Action, actionOf, slotOf, type Choice } from '../../core/choice.js';
import { foeOf, has, hpOf, type Gen1Machine } from '../state/machine.js';
import { Active, Damage, Has, type Battler } from '../state/offsets.js';
import { ppLeft } from '../state/pp.js';
import type { Move } from '../state/rows.js';
import { Limit } from '../state/stats.js';
import { typedDamage } from './chart.js';
import { baseDamage, rolledDamage } from './formula.js';
import { critChance, hitChance } from './odds.js';

function averageRolls(damage: number, hits: number, hp: number): number {
  let total = 0;
  for (let roll = 0; roll < Damage.Rolls; roll++) total += Math.min(rolledDamage(damage, roll) * hits, hp);
  return total / Damage.Rolls;
}

/** By damage, filled as it is needed. */
const meanRolls = new Float64Array(Limit.Stat + 1);

/** The mean over the rolls of `hits` equal hits, counting no more than `hp`. */
function meanOverRolls(damage: number, hits: number, hp: number): number {
  if (damage < 2) return Math.min(damage * hits, hp);
  if (damage * hits <= hp) return hits * (meanRolls[damage] ||= averageRolls(damage, 1, damage));
  return rolledDamage(damage, Damage.Rolls - 1) * hits >= hp ? hp : averageRolls(damage, hits, hp);
}

/** The formula's mean damage, critical hits included, for a move that lands `hits` times. */
export function meanDamage(b: Gen1Machine, user: Battler, move: Move, hits: number): number {
  const target = foeOf(user);
  const hp = hpOf(b, target);
  const plain = meanOverRolls(typedDamage(b, user, move, baseDamage(b, user, target, move, false)), hits, hp);
  const critical = meanOverRolls(typedDamage(b, user, move, baseDamage(b, user, target, move, true)), hits, hp);
  return plain + ((critical - plain) * critChance(b, user, move)) / 256;
}

/** What the Pokémon that is out can expect a choice to take from its foe. Damage to a Substitute counts as the foe's. */
export function expectedDamage(b: Gen1Machine, user: Battler, choice: Choice): number {
  if (actionOf(choice) !== Action.Move) return 0;
  const move = b.rules.moves[b.s[user + Active.Moves + slotOf(choice)]];
  const target = foeOf(user);
  if (move.use !== null || ppLeft(b.s[user + Active.Pp], slotOf(choice)) === 0 || hpOf(b, target) === 0) return 0;
  const damage = move.estimate === null ? meanDamage(b, user, move, 1) : move.estimate(b, user, move);
  const most = has(b, target, Has.Substitute) ? b.s[target + Active.SubstituteHp] + 1 : hpOf(b, target);
  return (Math.min(damage, most) * hitChance(b, user, move)) / 256;
}
