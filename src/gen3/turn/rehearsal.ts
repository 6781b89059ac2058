// What a move can be expected to do, found by carrying it out on a spare machine with middling luck.
import { detailOf, moveChoice, slotOf, type Choice } from '../../core/choice.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { canAttack, hpToLose, isPlainHit, MiddlingLuck, perTurn, plainHitDamage } from '../damage/estimate.js';
import { clearUse } from '../move/current.js';
import { runAgain, runMove, standingPositions } from '../move/start.js';
import { orPartner } from '../move/targets.js';
import { isDoubles, isStanding, moveRowIn } from '../state/battler.js';
import { Mark, MoveFlag, Target } from '../state/flags.js';
import { forgetOccupant } from '../state/leaving.js';
import { Gen3Machine } from '../state/machine.js';
import { Active, Field, Party, Phase, Spot, Stride, Use } from '../state/offsets.js';
import { loadMember } from '../state/party.js';
import { areFoes, firstFoe, sideOf } from '../state/positions.js';
import type { Gen3Rules } from '../state/rows.js';
import { chooseMove } from './choices.js';

const NEEDS_REHEARSAL = -1;

const luck = new MiddlingLuck();
const spares = new WeakMap<Gen3Rules, Gen3Machine>();

function spareCopy(b: Gen3Machine): Gen3Machine {
  let spare = spares.get(b.rules);
  if (spare === undefined) {
    spares.set(b.rules, (spare = new Gen3Machine(b.engine, b.rules)));
    spare.oracle = luck;
  }
  spare.s.set(b.s);
  return spare;
}

function rehearse(b: Gen3Machine, user: number, slot: number, target: number): void {
  const s = b.s;
  const move = moveRowIn(b, user, slot);
  clearUse(b);
  chooseMove(b, user, slot, target);
  s[Field.ActionNumber] = 0;
  s[Use.User] = user;
  s[Use.Slot] = slot;
  s[Use.Move] = s[Use.Chosen] = move.number;
  s[Use.Target] = move.target === Target.Selected ? s[Spot.MoveTarget + user] : orPartner(b, firstFoe(user));
  s[Use.Standing] = standingPositions(b);
  s[Use.Marks] = Mark.Checked | Mark.Obeys | (move.flags & MoveFlag.TwoTurn ? Mark.Striking : 0);
  if (!isStanding(b, s[Use.Target])) return;
  for (s[Field.Phase] = Phase.Move; s[Field.Phase] === Phase.Move || s[Field.Phase] === Phase.Again;) {
    (s[Field.Phase] === Phase.Move ? runMove : runAgain)(b);
  }
}

/** A spare machine with this party member in the position, as it would be on entering. */
function withMemberOut(b: Gen3Machine, position: number, member: number): Gen3Machine {
  const spare = spareCopy(b);
  forgetOccupant(spare, position, false);
  spare.s[Active.Slot + position] = member;
  spare.s[Field.Absent] &= ~(1 << position);
  loadMember(spare, position);
  return spare;
}

function canAttackFromBench(b: Gen3Machine, member: number, slot: number): boolean {
  const { s, rules } = b;
  const at = slot * Stride.Party + member;
  return s[Party.Hp + member] !== 0 && s[Party.Pp + at] !== 0 && rules.moves[s[Party.Moves + at]].power !== 0;
}

/** What `expectedDamage` gives, always by carrying the move out. The member can use the move. */
export function rehearsedDamage(b: Gen3Machine, position: number, member: number, choice: Choice): number {
  const spare = member === b.s[Active.Slot + position] ? spareCopy(b) : withMemberOut(b, position, member);
  const move = moveRowIn(spare, position, slotOf(choice));
  luck.chance = 1;
  rehearse(spare, position, slotOf(choice), detailOf(choice));
  let lost = 0;
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (p !== position) lost += (hpToLose(b, p) - hpToLose(spare, p)) * (areFoes(p, position) ? 1 : -1);
  }
  return lost * luck.chance * perTurn(b, move);
}

function canAttackAs(b: Gen3Machine, position: number, member: number, slot: number): boolean {
  if (member === b.s[Active.Slot + position]) return canAttack(b, position, slot);
  return canAttackFromBench(b, sideOf(position) * PARTY_SIZE + member, slot);
}

/** The battle itself if the member is out, and otherwise the spare machine with it brought out. */
function fieldWith(b: Gen3Machine, position: number, member: number): Gen3Machine {
  return member === b.s[Active.Slot + position] ? b : withMemberOut(b, position, member);
}

/** The expected damage of the move in a slot, or `NEEDS_REHEARSAL` if it is not a plain hit. */
function workOut(b: Gen3Machine, position: number, slot: number, aim: number): number {
  const move = moveRowIn(b, position, slot);
  const target = isDoubles(b) ? aim : firstFoe(position);
  return target >= 0 && isPlainHit(b, position, target, move)
    ? plainHitDamage(b, position, target, move)
    : NEEDS_REHEARSAL;
}

export function expectedDamage(b: Gen3Machine, position: number, member: number, choice: Choice): number {
  const slot = slotOf(choice);
  if (slot < 0 || !canAttackAs(b, position, member, slot)) return 0;
  const damage = workOut(fieldWith(b, position, member), position, slot, detailOf(choice));
  return damage === NEEDS_REHEARSAL ? rehearsedDamage(b, position, member, choice) : damage;
}

/** The plain hits come first, because a rehearsal overwrites the spare machine that they share. */
export function expectedDamages(
  b: Gen3Machine,
  position: number,
  member: number,
  target: number,
  out: Float64Array,
): void {
  const field = fieldWith(b, position, member);
  for (let slot = 0; slot < MOVE_SLOTS; slot++)
    out[slot] = canAttackAs(b, position, member, slot) ? workOut(field, position, slot, target) : 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++)
    if (out[slot] === NEEDS_REHEARSAL) out[slot] = rehearsedDamage(b, position, member, moveChoice(slot, target));
}
