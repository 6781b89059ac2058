// Curse.
import { failsOnSubstitute, reaches } from '../move/accuracy.js';
import { currentMove } from '../move/current.js';
import { takeHit } from '../move/hit.js';
import { commit, fail } from '../move/messages.js';
import { pickTarget } from '../move/targets.js';
import { has, hasType, share, stageOf } from '../state/battler.js';
import { MoveFlag, Volatile } from '../state/flags.js';
import { checkFaint, residualDamageBy } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Stat, Type, Use } from '../state/offsets.js';
import type { Mechanic } from '../state/rows.js';
import { shiftStage, Stage } from '../state/stages.js';
import { step } from '../state/steps.js';
import { startVolatile } from '../state/volatiles.js';

/** A Pokémon that has become a Ghost since it chose Curse finds itself a foe. */
function readyCurse(b: Gen3Machine, user: number, target: number): void {
  if (user === target && hasType(b, user, Type.Ghost)) b.s[Use.Target] = pickTarget(b, user, currentMove(b));
}

function curseSelf(b: Gen3Machine, user: number): void {
  const isStrongest =
    stageOf(b, user, Stat.Attack) === Stage.Highest && stageOf(b, user, Stat.Defense) === Stage.Highest;
  if (isStrongest && stageOf(b, user, Stat.Speed) === Stage.Lowest) return fail(b);
  b.s[Use.Target] = user;
  shiftStage(b, user, Stat.Speed, -1);
  shiftStage(b, user, Stat.Attack, 1);
  shiftStage(b, user, Stat.Defense, 1);
}

function curse(b: Gen3Machine, user: number, target: number): void {
  commit(b);
  if (!hasType(b, user, Type.Ghost)) return curseSelf(b, user);
  if (failsOnSubstitute(b, target) || !reaches(b, user, target)) return;
  if (has(b, target, Volatile.Curse)) return fail(b);
  takeHit(b, user, target, share(b, user, 2), currentMove(b).cause);
  startVolatile(b, target, Volatile.Curse, 0, user);
  checkFaint(b, user);
}

export const CURSE_STEP = step('curse', 0, Volatile.Curse, (b, p) => residualDamageBy(b, p, 4, 'effect:curse'));

export const CURSE: Mechanic = {
  effects: {
    curse: { prepare: readyCurse, use: curse, flags: MoveFlag.AimedByGhosts },
  },
};
