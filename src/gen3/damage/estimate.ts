// What an estimate of damage counts. `turn/rehearsal.ts` carries the move out.
import type { Oracle } from '../../core/chance.js';
import { moveRowIn, ppIn, weatherInEffect } from '../state/battler.js';
import { MoveFlag, Volatile } from '../state/flags.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Spot, Weather } from '../state/offsets.js';
import type { MoveRow } from '../state/rows.js';
import { countOf } from '../state/volatiles.js';

/** Lets every move hit, noting its chance, and gives every other question its median answer. */
export class MiddlingLuck implements Oracle {
  chance = 1;

  decide(tag: string, yes: number, total: number): boolean {
    if (tag !== 'hit') return 2 * yes > total;
    this.chance = yes / total;
    return yes !== 0;
  }

  choose(_tag: string, weights: readonly number[]): number {
    let rest = 0;
    for (let i = 0; i < weights.length; i++) rest += weights[i];
    let answer = 0;
    for (rest /= 2; rest >= weights[answer]; answer++) rest -= weights[answer];
    return answer;
  }
}

/** HP, with a Substitute's and less what a Future Sight is to take. */
export function hpToLose(b: Gen3Machine, p: number): number {
  const hp = b.s[Active.Hp + p];
  return Math.max(0, hp - b.s[Spot.FutureDamage + p]) + countOf(b, p, Volatile.Substitute);
}

/** A move that takes two turns to land counts for half. */
export function perTurn(b: Gen3Machine, move: MoveRow): number {
  return move.flags & MoveFlag.TwoTurn && !(move.flags & MoveFlag.Solar && weatherInEffect(b) === Weather.Sun)
    ? 0.5
    : 1;
}

export function canAttack(b: Gen3Machine, p: number, slot: number): boolean {
  return moveRowIn(b, p, slot).power !== 0 && ppIn(b, p, slot) !== 0;
}
