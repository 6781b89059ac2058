// What a move can be expected to do, found by carrying it out on a spare machine with middling luck.
import type { Oracle } from '../../core/chance.js';
import { detailOf, slotOf, type Choice } from '../../core/choice.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { areFoes, isStanding, moveRowIn, ppIn, weatherInEffect } from '../battler.js';
import { Mark, MoveFlag, Target, Volatile } from '../flags.js';
import { chooseMove } from '../flow/choices.js';
import { forgetOccupant } from '../leaving.js';
import { Emerald } from '../machine.js';
import { clearUse } from '../move/current.js';
import { runAgain, runMove, standingPositions } from '../move/start.js';
import { firstFoe, orPartner } from '../move/targets.js';
import { loadMember } from '../party.js';
import type { MoveRow, Rules } from '../rules/types.js';
import { Field, Mon, Party, Phase, Sky, Spot, Use } from '../state.js';
import { countOf } from '../volatiles.js';

/** Lets every move hit, noting its chance, and gives every other question its median answer. */
class MiddlingLuck implements Oracle {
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

const luck = new MiddlingLuck();
const spares = new WeakMap<Rules, Emerald>();

function spareCopy(b: Emerald): Emerald {
  let spare = spares.get(b.rules);
  if (spare === undefined) {
    spares.set(b.rules, (spare = new Emerald(b.engine, b.rules)));
    spare.oracle = luck;
  }
  spare.s.set(b.s);
  return spare;
}

function rehearse(b: Emerald, user: number, slot: number, target: number): void {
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

/** HP, with a Substitute's and less what a Future Sight is to take. */
function hpToLose(b: Emerald, p: number): number {
  const hp = b.s[Mon.Hp + p];
  return Math.max(0, hp - b.s[Spot.FutureDamage + p]) + countOf(b, p, Volatile.Substitute);
}

/** A move that takes two turns to land counts for half. */
function perTurn(b: Emerald, move: MoveRow): number {
  return move.flags & MoveFlag.TwoTurn && !(move.flags & MoveFlag.Solar && weatherInEffect(b) === Sky.Sun) ? 0.5 : 1;
}

function canAttack(b: Emerald, p: number, slot: number): boolean {
  return moveRowIn(b, p, slot).power !== 0 && ppIn(b, p, slot) !== 0;
}

export function expectedDamage(b: Emerald, position: number, member: number, choice: Choice): number {
  const slot = slotOf(choice);
  const isOut = member === b.s[Mon.Slot + position];
  if (slot < 0 || (isOut && !canAttack(b, position, slot))) return 0;
  const spare = spareCopy(b);
  const s = spare.s;
  if (!isOut) {
    if (s[Party.Hp + (position & 1) * PARTY_SIZE + member] === 0) return 0;
    forgetOccupant(spare, position, false);
    s[Mon.Slot + position] = member;
    s[Field.Absent] &= ~(1 << position);
    loadMember(spare, position);
    if (!canAttack(spare, position, slot)) return 0;
  }
  const move = moveRowIn(spare, position, slot);
  luck.chance = 1;
  rehearse(spare, position, slot, detailOf(choice));
  let lost = 0;
  for (let p = 0; p < s[Field.Positions]; p++) {
    if (p !== position) lost += (hpToLose(b, p) - hpToLose(spare, p)) * (areFoes(p, position) ? 1 : -1);
  }
  return lost * luck.chance * perTurn(b, move);
}
