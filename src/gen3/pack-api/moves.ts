// Builds a move's effect from a pack's functions and the steps that the built-in effects use.
import { packCheck } from '../../core/check.js';
import { ON_HIT_STEP } from '../effects/contact.js';
import { charge, noteSecondTurn, release } from '../effects/two-turn.js';
import { connects, hits } from '../move/accuracy.js';
import { currentMove, isMarked, mark } from '../move/current.js';
import { checkKnockout, dealDamage, rollAddedEffect, rollHit } from '../move/hit.js';
import { commit, fail, showResult } from '../move/messages.js';
import { isStanding } from '../state/battler.js';
import { Brief, Mark, MoveFlag, Stance, Target } from '../state/flags.js';
import { hadNoEffect } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Turn, Use } from '../state/offsets.js';
import type { MoveEffect, MoveRule } from '../state/rows.js';
import { forceOut } from '../turn/switching-moves.js';
import { arenaOf, Doing, fighterAt, returnedFigure, runAs } from './handles.js';
import { settleItem } from './items.js';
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

function attack({ power, onHit, drawsSecondary = true }: EmeraldMoveEffect): MoveRule {
  return (b, user, target) => {
    if (!connects(b, user, target)) return;
    if (power)
      b.s[Use.Power] = returnedFigure(runPart(b, user, target, power, Doing.Move), currentMove(b).cause, 'power', 1);
    const dealt = dealDamage(b, user, target, rollHit(b, user, target));
    showResult(b);
    if (onHit && !hadNoEffect(b)) runPart(b, user, target, (own, foe) => onHit(own, foe, dealt), Doing.Hit);
    if (drawsSecondary) rollAddedEffect(b, user, target, dealt);
    checkKnockout(b, user, target);
  };
}

/** The target answers a hit before it goes, so that the newcomer does not. */
function driveOut(b: Gen3Machine, user: number, target: number): void {
  if (!isStanding(b, target)) return;
  ON_HIT_STEP.run(b, user);
  b.s[Turn.Brief + target] &= ~Brief.Damaged;
  settleItem(b, user);
  if (isStanding(b, user) && isStanding(b, target)) forceOut(b, target);
}

export function toMoveEffect(effect: EmeraldMoveEffect): MoveEffect {
  const { charges, isStopped, works, secondary, drawsSecondary = true } = effect;
  if (!packCheck.boolean(drawsSecondary, 'drawsSecondary') && secondary)
    packCheck.fail('drawsSecondary', 'An effect with a `secondary` needs the draw for it.');
  const carryOut = effect.use ? statusMove(effect.use) : attack(effect);
  const use: MoveRule = (b, user, target) => {
    if (charges) {
      if (!isMarked(b, Mark.Striking)) return charge(b, user, charges === 'vanished' ? Stance.Vanished : 0);
      release(b, user);
    }
    const arena = arenaOf(b);
    arena.isForcingOut = false;
    if (isStopped) {
      // Its message follows the move's announcement, and the steps below must not pay for the move again.
      commit(b);
      if (runPart(b, user, target, isStopped, Doing.Move)) return;
      mark(b, Mark.Free);
    }
    if (!works || runPart(b, user, target, works, Doing.Move)) carryOut(b, user, target);
    else {
      commit(b);
      fail(b);
    }
    if (arena.isForcingOut) driveOut(b, user, target);
  };
  return {
    use,
    ...(charges && { prepare: noteSecondTurn, flags: MoveFlag.TwoTurn }),
    ...(secondary && { added: (b, user, target) => runPart(b, user, target, secondary, Doing.AddedEffect) }),
  };
}
