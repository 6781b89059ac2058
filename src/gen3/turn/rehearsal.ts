// What a move can be expected to do, found by carrying it out on a spare machine with middling luck.
import { lowestBit } from '../../core/bits.js';
import { detailOf, moveChoice, slotOf, type Choice } from '../../core/choice.js';
import { MOVE_SLOTS, PARTY_SIZE } from '../../core/vocabulary.js';
import { canAttack, hpToLose, meetsObstacle, MiddlingLuck, outlookOf, perTurn, plainHitDamage } from '../damage/estimate.js';
import { matchupOf, type Matchup } from '../damage/matchup.js';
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
import { Outlook } from '../state/rows.js';
import { chooseMove } from './choices.js';

const NEEDS_REHEARSAL = -1;

const luck = new MiddlingLuck();
let spare: Gen3Machine | null = null;

function spareCopy(b: Gen3Machine): Gen3Machine {
  if (spare?.rules !== b.rules) {
    spare = new Gen3Machine(b.engine, b.rules);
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
  const copy = spareCopy(b);
  forgetOccupant(copy, position, false);
  copy.s[Active.Slot + position] = member;
  copy.s[Field.Absent] &= ~(1 << position);
  loadMember(copy, position);
  return copy;
}

function canAttackFromBench(b: Gen3Machine, member: number, slot: number): boolean {
  const { s, rules } = b;
  const at = slot * Stride.Party + member;
  return s[Party.Hp + member] !== 0 && s[Party.Pp + at] !== 0 && rules.moves[s[Party.Moves + at]].power !== 0;
}

/** What `expectedDamage` gives, always by carrying the move out. The member can use the move. */
export function rehearsedDamage(b: Gen3Machine, position: number, member: number, choice: Choice): number {
  const copy = member === b.s[Active.Slot + position] ? spareCopy(b) : withMemberOut(b, position, member);
  const move = moveRowIn(copy, position, slotOf(choice));
  luck.chance = 1;
  rehearse(copy, position, slotOf(choice), detailOf(choice));
  let lost = 0;
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (p !== position) lost += (hpToLose(b, p) - hpToLose(copy, p)) * (areFoes(p, position) ? 1 : -1);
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

/** The expected damage of the move in a slot, against a target with no obstacle, or `NEEDS_REHEARSAL`. */
function workOut(b: Gen3Machine, position: number, target: number, matchup: Matchup, slot: number): number {
  const outlook = outlookOf(b, position, target, moveRowIn(b, position, slot));
  if (outlook === Outlook.PlainHit) return plainHitDamage(b, position, target, matchup, slot);
  return outlook === Outlook.NoDamage ? 0 : NEEDS_REHEARSAL;
}

/** The one foe at which a move is aimed, or -1 if there is none or something is in the way. */
function clearTarget(b: Gen3Machine, position: number, aim: number): number {
  const target = isDoubles(b) ? aim : firstFoe(position);
  return target < 0 || meetsObstacle(b, position, target) ? -1 : target;
}

export function expectedDamage(b: Gen3Machine, position: number, member: number, choice: Choice): number {
  const slot = slotOf(choice);
  if (slot < 0 || !canAttackAs(b, position, member, slot)) return 0;
  const field = fieldWith(b, position, member);
  const target = clearTarget(field, position, detailOf(choice));
  const damage =
    target < 0 ? NEEDS_REHEARSAL : workOut(field, position, target, matchupOf(field, position, target), slot);
  return damage === NEEDS_REHEARSAL ? rehearsedDamage(b, position, member, choice) : damage;
}

/** The plain hits come first, because a rehearsal overwrites the spare machine that they share. */
export function expectedDamages(
  b: Gen3Machine,
  position: number,
  member: number,
  aim: number,
  out: Float64Array,
): void {
  const field = fieldWith(b, position, member);
  const target = clearTarget(field, position, aim);
  const matchup = target < 0 ? 0 : matchupOf(field, position, target);
  const isFit = field === b || isStanding(field, position);
  let unknown = 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    if (!isFit || !canAttack(field, position, slot)) out[slot] = 0;
    else if (target < 0 || (out[slot] = workOut(field, position, target, matchup, slot)) === NEEDS_REHEARSAL)
      unknown |= 1 << slot;
  }
  for (; unknown !== 0; unknown &= unknown - 1)
    out[lowestBit(unknown)] = rehearsedDamage(b, position, member, moveChoice(lowestBit(unknown), aim));
}
