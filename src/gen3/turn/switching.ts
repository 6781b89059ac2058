// Sending a Pokémon out, and what meets it as it enters.
import type { Cause } from '../../core/events.js';
import { Ability } from '../data/ids.generated.js';
import { currentMove, skipMoveEnd, unmark } from '../move/current.js';
import { checkKnockout } from '../move/hit.js';
import { abilityOf, hasAbility, isGrounded, isLink, isStanding, itemOf, share, unionOf } from '../state/battler.js';
import { Brief, Mark, MoveFlag, Status, TurnFlag, Volatile } from '../state/flags.js';
import { hurt } from '../state/hp.js';
import { forgetOccupant, settleLockOns } from '../state/leaving.js';
import type { Gen3Machine } from '../state/machine.js';
import { Active, Field, Phase, SideField, Turn, Use } from '../state/offsets.js';
import { loadMember } from '../state/party.js';
import { sideOf } from '../state/positions.js';
import { member } from '../state/report.js';
import { cure, statusId } from '../state/status.js';
import { setVolatile } from '../state/volatiles.js';
import { startExperience } from './experience.js';

/** What a Pokémon does as it is withdrawn. */
export function recall(b: Gen3Machine, p: number): void {
  if (hasAbility(b, p, Ability.NaturalCure) && b.s[Active.Status + p] & Status.Any) cure(b, p, 'ability:naturalcure');
}

export function reportEntry(b: Gen3Machine, p: number, cause?: Cause): void {
  const s = b.s;
  b.events?.push({
    type: 'switch',
    ...member(b, p),
    species: b.rules.dex.species.ids[s[Active.Species + p]],
    level: s[Active.Level + p],
    hp: s[Active.Hp + p],
    maxHp: s[Active.MaxHp + p],
    status: statusId(s[Active.Status + p]),
    ...(cause && { cause }),
  });
}

/** Puts the party member in `Turn.Incoming` into the position. If the move in progress is Baton Pass, it is handed on. */
export function sendOut(b: Gen3Machine, p: number, cause?: Cause): void {
  const s = b.s;
  const passing = s[Use.Move] !== 0 && (currentMove(b).flags & MoveFlag.PassesBaton) !== 0;
  forgetOccupant(b, p, passing);
  if (unionOf(b, Active.Volatiles) & Volatile.LockOn) settleLockOns(b, p, passing);
  s[Active.Slot + p] = s[Turn.Incoming + p] - 1;
  s[Turn.Incoming + p] = 0;
  loadMember(b, p);
  s[Field.Absent] &= ~(1 << p);
  s[Field.Fainted] &= ~(1 << p);
  s[Turn.Brief + p] &= ~Brief.HasReplacement;
  s[Use.Move] = s[Use.Result] = 0;
  s[Use.Target] = p;
  if (b.events !== null) reportEntry(b, p, cause);
  if (!isLink(b)) b.rules.solo.onEntry(b, p);
}

/** Returns whether there were any to step on. */
export function stepOnSpikes(b: Gen3Machine, p: number): boolean {
  const layers = b.s[SideField.Spikes + sideOf(p)];
  if (layers === 0 || !isGrounded(b, p)) return false;
  if (!b.rules.switches.spikesKeepDestinyBond) unmark(b, Mark.DestinyBond);
  hurt(b, p, share(b, p, 2 * (5 - layers)), 'move:spikes');
  checkKnockout(b, b.s[Use.User], p);
  return true;
}

export function runEntryAbility(b: Gen3Machine, p: number): boolean {
  const { onEntry } = abilityOf(b, p);
  return onEntry !== null && onEntry(b, p);
}

export function runEntryItem(b: Gen3Machine, p: number): boolean {
  const { onEntry } = itemOf(b, p);
  return onEntry !== null && onEntry(b, p);
}

/** Spikes, the ability and the item of a Pokémon that has just entered. False means that they have set another phase. */
export function entryEffects(b: Gen3Machine, p: number): boolean {
  const s = b.s;
  const spared = SideField.SpikesSpared + sideOf(p);
  const wasSpiked = s[spared] !== 0 || stepOnSpikes(b, p);
  s[spared] = 0;
  if (!isStanding(b, p)) {
    startExperience(b, p, Phase.AfterSpikes);
    return false;
  }
  if (hasAbility(b, p, Ability.Truant)) setVolatile(b, p, Volatile.Loafing);
  while (runEntryAbility(b, p));
  s[Turn.Flags + p] |= TurnFlag.Cancelled;
  if (!runEntryItem(b, p)) return true;
  // A White Herb abandons the rest of Baton Pass, and so leaves the note that Spikes have already struck.
  s[spared] = Number(wasSpiked);
  skipMoveEnd(b);
  return false;
}
