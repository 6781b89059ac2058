// Whom a move goes for.
import { modAtLeast, pickWhere } from '../../core/chance.js';
import { Ability } from '../data/ids.generated.js';
import { hasAbility, isAbsent, isDoubles, isStanding, placeOf } from '../state/battler.js';
import { Brief, Target } from '../state/flags.js';
import { reveal } from '../state/holdings.js';
import type { Gen3Machine } from '../state/machine.js';
import { Field, SideField, Spot, Turn, Type } from '../state/offsets.js';
import { allyOf, areFoes, firstFoe, oppositeOf } from '../state/positions.js';
import type { MoveRow } from '../state/rows.js';

/** The standing Pokémon that draws moves aimed at this side with Follow Me, or -1. */
export function followMeUser(b: Gen3Machine, side: number): number {
  const p = b.s[SideField.FollowMe + side] - 1;
  return p >= 0 && isStanding(b, p) ? p : -1;
}

export function orPartner(b: Gen3Machine, p: number): number {
  return isAbsent(b, p) && isDoubles(b) ? allyOf(p) : p;
}

/** The first position from `from` on that is in play and not the user's, or -1. */
export function nextOther(b: Gen3Machine, user: number, from: number): number {
  for (let p = from; p < b.s[Field.Positions]; p++) if (p !== user && !isAbsent(b, p)) return p;
  return -1;
}

function randomFoe(b: Gen3Machine, user: number): number {
  return orPartner(b, firstFoe(user) + (modAtLeast(b, 'target', 2, 1) ? 0 : 2));
}

function isFoeInPlay(b: Gen3Machine, p: number, user: number): boolean {
  return areFoes(p, user) && !isAbsent(b, p);
}

function drawToRod(b: Gen3Machine, p: number): number {
  reveal(b, p);
  b.s[Turn.Brief + p] |= Brief.Redirected;
  return p;
}

function hasRod(b: Gen3Machine, p: number): boolean {
  return hasAbility(b, p, Ability.LightningRod);
}

/** Draws positions until one is a foe's, even in a single battle. */
export function drawFoe(b: Gen3Machine, user: number, move: MoveRow): number {
  const centre = followMeUser(b, firstFoe(user));
  if (centre >= 0) return centre;
  if (isAbsent(b, orPartner(b, firstFoe(user)))) return firstFoe(user);
  const target = pickWhere(b, 'target', b.s[Field.Positions], isFoeInPlay, user);
  return move.type === Type.Electric && !hasRod(b, target) && hasRod(b, allyOf(target))
    ? drawToRod(b, allyOf(target))
    : target;
}

function targetFor(b: Gen3Machine, user: number, move: MoveRow): number {
  if (move.target === Target.User) return user;
  if (move.target === Target.Selected) return drawFoe(b, user, move);
  if (move.target !== Target.Random) return orPartner(b, firstFoe(user));
  const centre = followMeUser(b, firstFoe(user));
  if (centre >= 0) return centre;
  return isDoubles(b) ? randomFoe(b, user) : firstFoe(user);
}

/** `GetMoveTarget`: a target for a move that the player did not aim, which later turns of that move keep. */
export function pickTarget(b: Gen3Machine, user: number, move: MoveRow): number {
  return (b.s[Spot.MoveTarget + user] = targetFor(b, user, move));
}

/** The foe with Lightning Rod that acts first, or -1. */
function firstRod(b: Gen3Machine, user: number): number {
  const left = firstFoe(user);
  if (!hasRod(b, left + 2)) return hasRod(b, left) ? left : -1;
  return hasRod(b, left) && placeOf(b, left) < placeOf(b, left + 2) ? left : left + 2;
}

/** Where the chosen move goes once Follow Me, Lightning Rod and empty positions are applied. */
export function settleTarget(b: Gen3Machine, user: number, move: MoveRow): number {
  const aimedAt = b.s[Spot.MoveTarget + user];
  if (!isDoubles(b))
    return move.target === Target.Selected && followMeUser(b, oppositeOf(user)) >= 0 ? oppositeOf(user) : aimedAt;

  const centre = followMeUser(b, firstFoe(user));
  if (centre >= 0 && move.target === Target.Selected) return centre;
  const isAttractive = move.type === Type.Electric && (move.power !== 0 || move.target !== Target.User);
  if (isAttractive && b.s[SideField.FollowMe + firstFoe(user)] === 0 && !hasRod(b, aimedAt)) {
    const rod = firstRod(b, user);
    if (rod >= 0) return drawToRod(b, rod);
  }
  if (move.target === Target.Random) return randomFoe(b, user);
  if (!isAbsent(b, aimedAt)) return aimedAt;
  return areFoes(user, aimedAt) ? allyOf(aimedAt) : orPartner(b, oppositeOf(user));
}
