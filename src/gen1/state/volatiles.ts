// Starting and ending volatile effects, with their events.
import type { Cause } from '../../core/events.js';
import { foeOf, type RedMachine } from './machine.js';
import { positionOf, volatilesIn } from './names.js';
import { Has, Own, type Side } from './words.js';

function report(b: RedMachine, type: 'start' | 'end', side: Side, flags: number, cause?: Cause, detail?: string): void {
  for (const { id } of volatilesIn(flags))
    b.events?.push({ type, position: positionOf(side), effect: id, cause, detail });
}

/** Starts those of these effects that it lacks. The caller sets their counters. */
export function start(b: RedMachine, side: Side, effects: Has, cause?: Cause, detail?: string): void {
  if (b.events !== null) report(b, 'start', side, effects & ~b.s[side + Own.Flags], cause, detail);
  b.s[side + Own.Flags] |= effects;
  if (effects & Has.Trapping) b.s[foeOf(side) + Own.Flags] |= Has.Trapped;
}

/** Ends those of these effects that it has, and zeroes what they kept so that equal positions have equal states. */
export function end(b: RedMachine, side: Side, effects: Has, cause?: Cause): void {
  const ending = b.s[side + Own.Flags] & effects;
  if (ending !== 0) forget(b, side, ending, cause);
}

function forget(b: RedMachine, side: Side, ending: number, cause?: Cause): void {
  const s = b.s;
  s[side + Own.Flags] ^= ending;
  if (ending & (Has.Bide | Has.Thrash | Has.Trapping)) s[side + Own.LockedTurns] = 0;
  if (ending & Has.Trapping) s[foeOf(side) + Own.Flags] &= ~Has.Trapped;
  if (ending & Has.Bide) s[side + Own.BideDamage] = 0;
  if (ending & Has.Thrash) s[side + Own.WornAccuracy] = 0;
  if (ending & Has.Confusion) s[side + Own.ConfusionTurns] = 0;
  if (ending & Has.Substitute) s[side + Own.SubstituteHp] = 0;
  if (ending & Has.Toxic) s[side + Own.ToxicTurns] = 0;
  if (ending & Has.Disable) s[side + Own.DisableTurns] = s[side + Own.DisabledSlot] = s[side + Own.DisabledMove] = 0;
  if (b.events !== null) report(b, 'end', side, ending, cause);
}

/** Ends every effect, with no event, as its Pokémon faints or leaves. */
export function clearVolatiles(b: RedMachine, side: Side): void {
  const s = b.s;
  s[side + Own.Flags] &= ~Has.Any;
  s[foeOf(side) + Own.Flags] &= ~Has.Trapped;
  for (let at = side + Own.ConfusionTurns; at < side + Own.Party; at++) s[at] = 0;
}
