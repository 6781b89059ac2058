// Filling the position of a Pokémon that has fainted. Each of these phases leads back to `Phase.Faints`.
import { lowestBit } from '../../core/bits.js';
import { ask, Head, Outcome, Stop } from '../../core/machine.js';
import { endHit } from '../move/end.js';
import { isDoubles, isEndOfTurn, isLink } from '../state/battler.js';
import { Brief, TurnFlag } from '../state/flags.js';
import { checkTeams } from '../state/hp.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Faint, Field, Phase, Turn } from '../state/offsets.js';
import { healthySlots, isGameOpponent, isPlayedByGame, ownSlots } from '../state/owners.js';
import { allyOf, oppositeOf, sideOf } from '../state/positions.js';
import { entryEffects, sendOut } from './switching.js';

/** A bit for each party slot that may be picked for the position: its trainer's bench, less the ally's pick. */
export function availableSlots(b: Gen3Machine, p: number): number {
  const s = b.s;
  const slots = healthySlots(b, sideOf(p)) & ~(1 << s[Active.Slot + p]);
  if (!isDoubles(b)) return slots;
  return slots & ownSlots(b, p) & ~(1 << s[Active.Slot + allyOf(p)]) & ~((1 << s[Turn.Incoming + allyOf(p)]) >> 1);
}

export function hasNobodyToSend(b: Gen3Machine, p: number): boolean {
  return availableSlots(b, p) === 0;
}

/** Under late replacement, only in the last stage of the end of the turn. */
export function mayReplaceNow(b: Gen3Machine): boolean {
  const { lateReplacement, endOfTurn } = b.rules;
  return !lateReplacement || (isEndOfTurn(b) && b.s[Field.EndStage] >= endOfTurn.length - 1);
}

function vacate(b: Gen3Machine, p: number): void {
  b.s[Field.Absent] |= 1 << p;
  b.s[Field.Fainted] &= ~(1 << p);
}

function hasReplacement(b: Gen3Machine, p: number): boolean {
  return (b.s[Turn.Brief + p] & Brief.HasReplacement) !== 0;
}

function hasFainted(b: Gen3Machine, p: number): boolean {
  return (b.s[Field.Fainted] & (1 << p)) !== 0;
}

function hasGap(b: Gen3Machine, side: number): boolean {
  return (hasFainted(b, side) && !hasReplacement(b, side)) || (hasFainted(b, side + 2) && !hasReplacement(b, side + 2));
}

/** The position's bit if it is to be asked along with the other side, or 0. */
function enlist(b: Gen3Machine, p: number): number {
  if (hasReplacement(b, p)) return 0;
  if (hasNobodyToSend(b, p)) {
    vacate(b, p);
    return 0;
  }
  b.s[Turn.Brief + p] |= Brief.HasReplacement;
  return 1 << p;
}

function askTogether(b: Gen3Machine, positions: number, then: Phase): void {
  b.s[Field.Phase] = then;
  if (positions !== 0) ask(b, Stop.Replace, positions);
}

function enlistFirst(b: Gen3Machine, side: number): number {
  return enlist(b, hasFainted(b, side) ? side : side + 2);
}

function enlistSecond(b: Gen3Machine, side: number): number {
  return hasFainted(b, side) && hasFainted(b, side + 2) ? enlist(b, side + 2) : 0;
}

/** `Phase.Replace`, for `Faint.Position`. */
export function replace(b: Gen3Machine): void {
  const s = b.s;
  const p = s[Faint.Position];
  s[Field.Phase] = Phase.Faints;
  checkTeams(b);
  if (s[Head.Outcome] !== Outcome.None) return;
  if (!mayReplaceNow(b)) return vacate(b, p);
  if (isLink(b) && hasGap(b, 0) && hasGap(b, 1)) {
    return askTogether(b, enlistFirst(b, 0) | enlistFirst(b, 1), Phase.AskSeconds);
  }
  if (!hasReplacement(b, p) && hasNobodyToSend(b, p)) return vacate(b, p);

  s[Field.Phase] = Phase.SendOut;
  if (hasReplacement(b, p)) return;
  if (!isPlayedByGame(b, p)) return ask(b, Stop.Replace, 1 << p);
  if (!b.rules.switches.aiKeepsCalledOffSwitch) s[Turn.Incoming + p] = 0;
  s[Turn.Incoming + p] = b.rules.solo.replacement(b, p) + 1;
  b.rules.solo.offerShift(b);
}

/** `Phase.AskSeconds`. A side that has lost both of its Pokémon picks a second replacement. */
export function askSeconds(b: Gen3Machine): void {
  askTogether(b, enlistSecond(b, 0) | enlistSecond(b, 1), Phase.SendOutAll);
}

/** `Phase.SendOutAll`. The replacements that were picked together enter in position order. */
export function sendOutAll(b: Gen3Machine): void {
  const s = b.s;
  while (s[Field.Fainted] !== 0) {
    const p = lowestBit(s[Field.Fainted]);
    if (s[Turn.Incoming + p] === 0) vacate(b, p);
    else {
      sendOut(b, p);
      if (!entryEffects(b, p)) return;
    }
  }
  s[Field.Phase] = Phase.Faints;
}

/** Against a wild Pokémon, the player may try once to flee in place of sending out the next. */
function fleeInstead(b: Gen3Machine, p: number): void {
  b.rules.solo.flee(b, p);
  if (b.s[Head.Outcome] !== Outcome.None) b.s[Field.Phase] = Phase.Faints;
  else {
    b.s[Faint.TriedFleeing] = 1;
    ask(b, Stop.Replace, 1 << p);
  }
}

/** `Phase.SendOut`. In a single battle, a replacement calls off what is left of the turn's actions. */
export function sendOutReplacement(b: Gen3Machine): void {
  const s = b.s;
  const p = s[Faint.Position];
  if (s[Turn.Incoming + p] === 0) return fleeInstead(b, p);
  s[Faint.TriedFleeing] = 0;
  sendOut(b, p);
  if (!entryEffects(b, p)) return;
  if (!isDoubles(b)) s[Turn.Flags + oppositeOf(p)] |= TurnFlag.Cancelled;
  s[Field.Phase] = Phase.Faints;
}

/**
 * `Phase.AfterSpikes`. When Spikes knock out a newcomer, the cartridge runs a whole move end for whoever last moved,
 * which can take a King's Rock draw or wipe that Pokémon's last move.
 */
export function afterSpikes(b: Gen3Machine): void {
  // Handing out experience clears the figure that the hit items look at.
  b.hitItemsArmed = !isGameOpponent(b, b.s[Faint.Position]);
  endHit(b);
  replace(b);
}
