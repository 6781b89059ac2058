// Starting and ending volatile effects, with their events.
import type { Cause } from '../../core/events.js';
import { foeOf, type Gen1Machine } from './machine.js';
import { positionOf, volatilesIn } from './names.js';
import { Active, Has, type Battler } from './offsets.js';

function report(
  b: Gen1Machine,
  type: 'start' | 'end',
  side: Battler,
  flags: number,
  cause?: Cause,
  detail?: string,
): void {
  for (const { id } of volatilesIn(flags))
    b.events?.push({ type, position: positionOf(side), effect: id, cause, detail });
}

/** Starts those of these effects that it lacks. The caller sets their counters. */
export function start(b: Gen1Machine, side: Battler, effects: Has, cause?: Cause, detail?: string): void {
  if (b.events !== null) report(b, 'start', side, effects & ~b.s[side + Active.Flags], cause, detail);
  b.s[side + Active.Flags] |= effects;
  if (effects & Has.Trapping) b.s[foeOf(side) + Active.Flags] |= Has.Trapped;
}

/** Ends those of these effects that it has, and zeroes what they kept so that equal positions have equal states. */
export function end(b: Gen1Machine, side: Battler, effects: Has, cause?: Cause): void {
  const ending = b.s[side + Active.Flags] & effects;
  if (ending !== 0) forget(b, side, ending, cause);
}

function forget(b: Gen1Machine, side: Battler, ending: number, cause?: Cause): void {
  const s = b.s;
  s[side + Active.Flags] ^= ending;
  if (ending & (Has.Bide | Has.Thrash | Has.Trapping)) {
    s[side + Active.LockedTurns] = 0;
    s[side + Active.BideOdds] = s[side + Active.ThrashOdds] = s[side + Active.TrapOdds] = 0;
  }
  if (ending & Has.Trapping) s[foeOf(side) + Active.Flags] &= ~Has.Trapped;
  if (ending & Has.Bide) s[side + Active.BideDamage] = 0;
  if (ending & Has.Thrash) s[side + Active.LockedAccuracy] = 0;
  if (ending & Has.Confusion) s[side + Active.ConfusionTurns] = s[side + Active.ConfusionOdds] = 0;
  if (ending & Has.Substitute) s[side + Active.SubstituteHp] = 0;
  if (ending & Has.Toxic) s[side + Active.ToxicTurns] = 0;
  if (ending & Has.Disable) {
    s[side + Active.DisableTurns] = s[side + Active.DisableOdds] = 0;
    s[side + Active.DisabledSlot] = s[side + Active.DisabledMove] = 0;
  }
  if (b.events !== null) report(b, 'end', side, ending, cause);
}

/** Ends every effect, with no event, as its Pokémon faints or leaves. */
export function clearVolatiles(b: Gen1Machine, side: Battler): void {
  const s = b.s;
  s[side + Active.Flags] &= ~Has.Any;
  s[foeOf(side) + Active.Flags] &= ~Has.Trapped;
  for (let at = side + Active.Counters; at < side + Active.End; at++) s[at] = 0;
}
