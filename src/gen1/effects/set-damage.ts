// Attacks that set their own damage, with no critical hit, STAB, chart or roll. `ApplyAttackToEnemyPokemon`.
import { pickWhere } from '../../core/chance.js';
import { hitTest } from '../move/accuracy.js';
import { foeOf, hpOf, isComputer, isLink, levelOf, type Gen1Machine } from '../state/machine.js';
import type { Battler } from '../state/offsets.js';
import { glitch } from '../state/report.js';
import { hitFor, Strike, type Effect, type Move, type MoveStep } from '../state/rows.js';
import { isBelow } from './shared.js';

export function dealing(damage: MoveStep<number>, estimate = damage): Effect {
  const aim = (b: Gen1Machine, user: Battler, move: Move): Strike => {
    if (!hitTest(b, user, move)) return Strike.Miss;
    const amount = damage(b, user, move);
    b.workings?.push({ step: 'fixed', value: amount, detail: 'set by the move, whatever the types' });
    return hitFor(amount);
  };
  return { aim, estimate, role: 'reliable' };
}

export const fixedDamage: Effect = { ...dealing((_b, _user, move) => move.amount), needs: ['amount'] };
export const levelDamage = dealing(levelOf);
export const superFang = dealing((b, user) => hpOf(b, foeOf(user)) >> 1 || 1);

function psywaveLimit(b: Gen1Machine, user: Battler): number {
  return levelOf(b, user) + (levelOf(b, user) >> 1);
}

function isPositiveBelow(_b: Gen1Machine, draw: number, limit: number): boolean {
  return draw > 0 && draw < limit;
}

/** The computer can deal 0; a player draws again. */
function drawPsywave(b: Gen1Machine, user: Battler): number {
  const limit = psywaveLimit(b, user);
  if (limit === 1 && !isComputer(b, user)) {
    glitch(b, user, 'endless-loop', 'No draw suits Psywave at level 1, so it deals 1.');
    return 1;
  }
  const damage = pickWhere(b, 'psywave', 256, isBelow, limit);
  if (damage > 0 || isComputer(b, user)) return damage;
  if (isLink(b)) glitch(b, user, 'desync', 'Psywave drew 0, and draws again.');
  return pickWhere(b, 'psywave', 256, isPositiveBelow, limit);
}

export const psywave = dealing(drawPsywave, (b, user) => psywaveLimit(b, user) / 2);
