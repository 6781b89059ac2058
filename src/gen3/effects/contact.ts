// Abilities that answer a hit or a status.
import { drawTable, modBelow, pickFrom, REDRAW } from '../../core/chance.js';
import { Ability, Move } from '../data/ids.generated.js';
import { addsStatus } from '../move/added.js';
import { currentMove, isMarked, mark, moveType, unmark } from '../move/current.js';
import { rollsAddedEffect } from '../move/hit.js';
import { abilityOf, has, hasAbility, hasType, isStanding, itemOf, share } from '../state/battler.js';
import { Brief, Mark, MoveFlag, Need, Status, TurnFlag, Volatile } from '../state/flags.js';
import { becomeType, reveal } from '../state/holdings.js';
import { checkFaint, hadNoEffect, hurt } from '../state/hp.js';
import { DRAW_RANGE, type Gen3Machine } from '../state/machine.js';
import { Turn, Use } from '../state/offsets.js';
import type { Mechanic, Powers } from '../state/rows.js';
import { inflict } from '../state/status.js';
import { Occasion, step } from '../state/steps.js';

const SPORE_STATUSES = [Status.Sleep, Status.Poison, Status.Paralysis];
const SPORE_TABLE = drawTable(DRAW_RANGE, 4, (remainder) => (remainder === 0 ? REDRAW : remainder - 1));

export function madeContact(b: Gen3Machine, attacker: number): boolean {
  const hitItself = (b.s[Turn.Flags + attacker] & TurnFlag.HitItself) !== 0;
  return (currentMove(b).flags & MoveFlag.Contact) !== 0 && isStanding(b, attacker) && !hitItself;
}

function answerHit(b: Gen3Machine, user: number): void {
  const target = b.s[Use.Target];
  if (hadNoEffect(b) || (b.s[Turn.Brief + target] & Brief.Damaged) === 0) return;
  const byAbility = abilityOf(b, target).onHit;
  if (byAbility !== null && byAbility(b, target, user)) reveal(b, target);
  itemOf(b, target).onHit?.(b, target, user);
}

function afflict(b: Gen3Machine, p: number, status: Status, holder: number, sure: boolean): void {
  mark(b, Mark.ByAbility);
  inflict(b, p, status, holder, abilityOf(b, holder).cause, sure);
}

const ECHOES = [
  [Status.Poison, Mark.EchoPoison],
  [Status.Burn, Mark.EchoBurn],
  [Status.Paralysis, Mark.EchoParalysis],
  [Status.Sleep, Mark.EchoSleep],
] as const;

function afflictOnContact(b: Gen3Machine, attacker: number, status: Status, holder: number): void {
  afflict(b, attacker, status, holder, false);
  if (!b.rules.switches.contactStatusComesBack || b.s[Use.HitsLeft] === 0) return;
  for (const [each, echo] of ECHOES) if (each === status) mark(b, echo);
}

/** After a move's last hit, the status that the hit set off stands in for the move's added effect. */
export function rollEcho(b: Gen3Machine, user: number, target: number): void {
  for (const [status, echo] of ECHOES) {
    if (isMarked(b, echo) && rollsAddedEffect(b, user) && !hadNoEffect(b))
      addsStatus(status)(b, user, target, false, 0);
  }
  unmark(b, Mark.Echo);
}

/** The draw is spent even when the attacker cannot take the status. */
function onContact(tag: string, status: Status): Powers {
  return {
    onHit(b, holder, attacker) {
      if (!madeContact(b, attacker) || !modBelow(b, tag, 3, 1)) return false;
      afflictOnContact(b, attacker, status, holder);
      return true;
    },
  };
}

function effectSpore(b: Gen3Machine, holder: number, attacker: number): boolean {
  if (!madeContact(b, attacker) || !modBelow(b, 'effectSpore', 10, 1)) return false;
  afflictOnContact(b, attacker, SPORE_STATUSES[pickFrom(b, 'sporeStatus', SPORE_TABLE)], holder);
  return true;
}

function roughSkin(b: Gen3Machine, holder: number, attacker: number): boolean {
  if (!madeContact(b, attacker)) return false;
  hurt(b, attacker, share(b, attacker, 16), 'ability:roughskin', holder);
  checkFaint(b, attacker);
  return true;
}

function colorChange(b: Gen3Machine, holder: number): boolean {
  const move = currentMove(b);
  const type = moveType(b, move);
  if (move.power === 0 || move.number === Move.Struggle || hasType(b, holder, type) || !isStanding(b, holder))
    return false;
  becomeType(b, holder, type, 'ability:colorchange');
  return true;
}

/** Passes on the status that this move last gave, to whichever of the two. Bad poison goes back as poison. */
function synchronize(b: Gen3Machine, holder: number, other: number, isBlocked: boolean): void {
  if (!isMarked(b, Mark.Sync) || !hasAbility(b, holder, Ability.Synchronize)) return;
  let status = isMarked(b, Mark.SyncBurn) ? Status.Burn : Status.Paralysis;
  if (isMarked(b, Mark.SyncPoison)) status = Status.Poison;
  unmark(b, Mark.Sync);
  reveal(b, holder);
  if (isBlocked) mark(b, Mark.ByAbility);
  else afflict(b, other, status, holder, true);
}

function synchronizeTarget(b: Gen3Machine, user: number): void {
  synchronize(b, b.s[Use.Target], user, false);
}

function synchronizeUser(b: Gen3Machine, user: number): void {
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
    static: onContact('static', Status.Paralysis),
    poisonpoint: onContact('poisonPoint', Status.Poison),
    flamebody: onContact('flameBody', Status.Burn),
    effectspore: { onHit: effectSpore },
    roughskin: { onHit: roughSkin },
    colorchange: { onHit: colorChange },
    synchronize: { traits: Need.Synchronize },
  },
};
