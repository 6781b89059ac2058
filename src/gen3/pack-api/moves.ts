// Builds a move's effect from a pack's functions and the steps that the built-in effects use.
import { charge, noteSecondTurn, release } from '../effects/two-turn.js';
import { connects, hits } from '../move/accuracy.js';
import { currentMove, isMarked } from '../move/current.js';
import { checkKnockout, dealDamage, rollAddedEffect, rollHit } from '../move/hit.js';
import { commit, fail, showResult } from '../move/messages.js';
import { Mark, MoveFlag, Stance, Target } from '../state/flags.js';
import { hadNoEffect } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Use } from '../state/offsets.js';
import type { MoveEffect, MoveRule } from '../state/rows.js';
import { Doing, fighterAt, runAs, wholeFigure } from './handles.js';
import type { EmeraldFighter, EmeraldMoveEffect } from './types.js';

type Part<T> = (user: EmeraldFighter, target: EmeraldFighter) => T;

function runPart<T>(b: Gen3Machine, user: number, target: number, part: Part<T>, doing: Doing): T {
  return runAs(b, user, currentMove(b).cause, (own) => part(own, fighterAt(b, target)), doing);
}

function statusMove(use: Part<boolean>): MoveRule {
  return (b, user, target) => {
    commit(b);
    const needsNoAim = target === user || currentMove(b).target === Target.OpponentsField;
    if ((needsNoAim || hits(b, user, target)) && runPart(b, user, target, use, Doing.Move) === false) fail(b);
  };
}

function attack({ power, onHit }: EmeraldMoveEffect): MoveRule {
  return (b, user, target) => {
    if (!connects(b, user, target)) return;
    if (power) b.s[Use.Power] = wholeFigure(runPart(b, user, target, power, Doing.Move), currentMove(b).cause, 1);
    const dealt = dealDamage(b, user, target, rollHit(b, user, target));
    showResult(b);
    if (onHit && !hadNoEffect(b)) runPart(b, user, target, onHit, Doing.Hit);
    rollAddedEffect(b, user, target, dealt);
    checkKnockout(b, user, target);
  };
}

export function toMoveEffect(effect: EmeraldMoveEffect): MoveEffect {
  const { charges, works, secondary } = effect;
  const carryOut = effect.use ? statusMove(effect.use) : attack(effect);
  const use: MoveRule = (b, user, target) => {
    if (charges) {
      if (!isMarked(b, Mark.Striking)) return charge(b, user, charges === 'vanished' ? Stance.Vanished : 0);
      release(b, user);
    }
    if (!works || runPart(b, user, target, works, Doing.Move)) return carryOut(b, user, target);
    commit(b);
    fail(b);
  };
  return {
    use,
    ...(charges && { prepare: noteSecondTurn, flags: MoveFlag.TwoTurn }),
    ...(secondary && { added: (b, user, target) => runPart(b, user, target, secondary, Doing.AddedEffect) }),
  };
}
