// Abilities that answer a hit or a status.
import { drawTable, modBelow, pickFrom, REDRAW } from '../../core/chance.js';
import { abilityOf, has, hasAbility, hasType, isStanding, itemOf, share } from '../battler.js';
import { Ability, Move } from '../data/ids.generated.js';
import { Ailment, Brief, Mark, MoveFlag, Need, TurnFlag, Volatile } from '../flags.js';
import { becomeType, reveal } from '../holdings.js';
import { checkFaint, hadNoEffect, hurt } from '../hp.js';
import { DRAW_RANGE, type Emerald } from '../machine.js';
import { currentMove, isMarked, mark, moveType, unmark } from '../move/current.js';
import { Occasion, step } from '../rules/steps.js';
import type { Mechanic, Powers } from '../rules/types.js';
import { Turn, Use } from '../state.js';
import { inflict } from '../status.js';

const SPORE_STATUSES = [Ailment.Sleep, Ailment.Poison, Ailment.Paralysis];
const SPORE_TABLE = drawTable(DRAW_RANGE, 4, (remainder) => (remainder === 0 ? REDRAW : remainder - 1));

export function madeContact(b: Emerald, attacker: number): boolean {
  const hitItself = (b.s[Turn.Flags + attacker] & TurnFlag.HitItself) !== 0;
  return (currentMove(b).flags & MoveFlag.Contact) !== 0 && isStanding(b, attacker) && !hitItself;
}

function answerHit(b: Emerald, user: number): void {
  const target = b.s[Use.Target];
  if (hadNoEffect(b) || (b.s[Turn.Brief + target] & Brief.Damaged) === 0) return;
  const byAbility = abilityOf(b, target).onHit;
  if (byAbility !== null && byAbility(b, target, user)) reveal(b, target);
  itemOf(b, target).onHit?.(b, target, user);
}

function afflict(b: Emerald, p: number, ailment: Ailment, holder: number, sure: boolean): void {
  mark(b, Mark.ByAbility);
  inflict(b, p, ailment, holder, abilityOf(b, holder).cause, sure);
}

/** The draw is spent even when the attacker cannot take the status. */
function onContact(tag: string, ailment: Ailment): Powers {
  return {
    onHit(b, holder, attacker) {
      if (!madeContact(b, attacker) || !modBelow(b, tag, 3, 1)) return false;
      afflict(b, attacker, ailment, holder, false);
      return true;
    },
  };
}

function effectSpore(b: Emerald, holder: number, attacker: number): boolean {
  if (!madeContact(b, attacker) || !modBelow(b, 'effectSpore', 10, 1)) return false;
  afflict(b, attacker, SPORE_STATUSES[pickFrom(b, 'sporeStatus', SPORE_TABLE)], holder, false);
  return true;
}

function roughSkin(b: Emerald, holder: number, attacker: number): boolean {
  if (!madeContact(b, attacker)) return false;
  hurt(b, attacker, share(b, attacker, 16), 'ability:roughskin', holder);
  checkFaint(b, attacker);
  return true;
}

function colorChange(b: Emerald, holder: number): boolean {
  const move = currentMove(b);
  const type = moveType(b, move);
  if (move.power === 0 || move.number === Move.Struggle || hasType(b, holder, type) || !isStanding(b, holder))
    return false;
  becomeType(b, holder, type, 'ability:colorchange');
  return true;
}

/** Passes on the status that this move last gave, to whichever of the two. Bad poison goes back as poison. */
function synchronize(b: Emerald, holder: number, other: number, isBlocked: boolean): void {
  if (!isMarked(b, Mark.Sync) || !hasAbility(b, holder, Ability.Synchronize)) return;
  let ailment = isMarked(b, Mark.SyncBurn) ? Ailment.Burn : Ailment.Paralysis;
  if (isMarked(b, Mark.SyncPoison)) ailment = Ailment.Poison;
  unmark(b, Mark.Sync);
  reveal(b, holder);
  if (isBlocked) mark(b, Mark.ByAbility);
  else afflict(b, other, ailment, holder, true);
}

function synchronizeTarget(b: Emerald, user: number): void {
  synchronize(b, b.s[Use.Target], user, false);
}

function synchronizeUser(b: Emerald, user: number): void {
  const target = b.s[Use.Target];
  synchronize(b, user, target, has(b, target, Volatile.Substitute));
}

export const TARGET_SYNCHRONIZE_STEP = step(
  'targetSynchronize',
  Need.Synchronize,
  0,
  synchronizeTarget,
  Occasion.AfterLastHit,
);
export const ON_HIT_STEP = step('onHit', Need.OnHit, 0, answerHit, Occasion.Pursuit);
export const USER_SYNCHRONIZE_STEP = step(
  'userSynchronize',
  Need.Synchronize,
  0,
  synchronizeUser,
  Occasion.AfterLastHit | Occasion.Pursuit,
);

export const CONTACT: Mechanic = {
  abilities: {
    static: onContact('static', Ailment.Paralysis),
    poisonpoint: onContact('poisonPoint', Ailment.Poison),
    flamebody: onContact('flameBody', Ailment.Burn),
    effectspore: { onHit: effectSpore },
    roughskin: { onHit: roughSkin },
    colorchange: { onHit: colorChange },
    synchronize: { traits: Need.Synchronize },
  },
};
