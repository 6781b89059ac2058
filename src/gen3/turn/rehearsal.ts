// What a move can be expected to do, found by carrying it out with middling luck and then putting the battle back.
import { lowestBit } from '../../core/bits.js';
import { detailOf, slotOf, type Choice } from '../../core/choice.js';
import { restoreState, saveState } from '../../core/machine.js';
import { ALL_SLOTS } from '../../core/menu.js';
import { reportTo } from '../../core/runner.js';
import { MOVE_SLOTS } from '../../core/vocabulary.js';
import {
  canAttack,
  hpToLose,
  meetsObstacle,
  MiddlingLuck,
  outlookOf,
  perTurn,
  plainHitDamage,
} from '../damage/estimate.js';
import { matchupOf } from '../damage/matchup.js';
import { clearUse } from '../move/current.js';
import { runAgain, runMove, standingPositions } from '../move/start.js';
import { orPartner } from '../move/targets.js';
import { isDoubles, isStanding, moveRowIn } from '../state/battler.js';
import { Mark, MoveFlag, Target } from '../state/flags.js';
import { forgetOccupant } from '../state/leaving.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Phase, Spot, Use } from '../state/offsets.js';
import { loadMember } from '../state/party.js';
import { areFoes, firstFoe } from '../state/positions.js';
import { Outlook } from '../state/rows.js';
import { chooseMove } from './choices.js';

const luck = new MiddlingLuck();
const scratch = new Float64Array(MOVE_SLOTS);

function carryOut(b: Gen3Machine, user: number, slot: number, target: number): void {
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
    if (s[Field.Phase] === Phase.Move) runMove(b);
    else runAgain(b);
  }
}

/** The HP that the foes have to lose, less the ally's. */
function hpAtStake(b: Gen3Machine, position: number): number {
  let hp = 0;
  for (let p = 0; p < b.s[Field.Positions]; p++) {
    if (p !== position) hp += areFoes(p, position) ? hpToLose(b, p) : -hpToLose(b, p);
  }
  return hp;
}

/** Carries the move out, and returns its expected damage. */
export function rehearse(b: Gen3Machine, position: number, slot: number, aim: number): number {
  const { oracle, knockouts, hitItemsArmed } = b;
  const share = perTurn(b, moveRowIn(b, position, slot));
  const before = hpAtStake(b, position);
  // A pack's code may rehearse another battle's move in the middle of this one.
  const outerChance = luck.chance;
  b.oracle = luck;
  b.knockouts = null;
  luck.chance = 1;
  try {
    carryOut(b, position, slot, aim);
    return (before - hpAtStake(b, position)) * luck.chance * share;
  } finally {
    luck.chance = outerChance;
    b.oracle = oracle;
    b.knockouts = knockouts;
    b.hitItemsArmed = hitItemsArmed;
  }
}

/** Puts a party member in the position as it would be on entering, unless it is there. */
export function bringOut(b: Gen3Machine, position: number, member: number): void {
  if (member === b.s[Active.Slot + position]) return;
  forgetOccupant(b, position, false);
  b.s[Active.Slot + position] = member;
  b.s[Field.Absent] &= ~(1 << position);
  loadMember(b, position);
}

/** Writes the figures that need no rehearsal for the slots in the mask, and returns the slots that do. */
function workOut(b: Gen3Machine, position: number, slots: number, aim: number, out: Float64Array): number {
  const target = isDoubles(b) ? aim : firstFoe(position);
  const isClear = target >= 0 && !meetsObstacle(b, position, target);
  const matchup = isClear ? matchupOf(b, position, target) : 0;
  let unknown = 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    out[slot] = 0;
    if ((slots & (1 << slot)) === 0 || !canAttack(b, position, slot)) continue;
    const outlook = isClear ? outlookOf(b, position, target, moveRowIn(b, position, slot)) : Outlook.Unknown;
    if (outlook === Outlook.PlainHit) out[slot] = plainHitDamage(b, position, target, matchup, slot);
    else if (outlook === Outlook.Unknown) unknown |= 1 << slot;
  }
  return unknown;
}

/** Writes the expected damage of the move slots in the mask. */
function estimateMoves(
  b: Gen3Machine,
  position: number,
  member: number,
  slots: number,
  aim: number,
  out: Float64Array,
): void {
  const isOut = member === b.s[Active.Slot + position];
  let unknown = isOut ? workOut(b, position, slots, aim, out) : 0;
  if (isOut && unknown === 0) return;
  const { events, workings } = b;
  saveState(b);
  reportTo(b, null, null);
  try {
    bringOut(b, position, member);
    if (!isOut) unknown = workOut(b, position, isStanding(b, position) ? slots : 0, aim, out);
    while (unknown !== 0) {
      out[lowestBit(unknown)] = rehearse(b, position, lowestBit(unknown), aim);
      if ((unknown &= unknown - 1) === 0) break;
      restoreState(b, true);
      bringOut(b, position, member);
    }
  } finally {
    reportTo(b, events, workings);
    restoreState(b);
  }
}

export function expectedDamage(b: Gen3Machine, position: number, member: number, choice: Choice): number {
  const slot = slotOf(choice);
  if (slot < 0) return 0;
  estimateMoves(b, position, member, 1 << slot, detailOf(choice), scratch);
  return scratch[slot];
}

export function expectedDamages(
  b: Gen3Machine,
  position: number,
  member: number,
  aim: number,
  out: Float64Array,
): void {
  estimateMoves(b, position, member, ALL_SLOTS, aim, out);
}
